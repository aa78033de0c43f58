"""Commands and their arguments."""

import re
from dataclasses import dataclass

from telegram import Message

from bot.length import Length, Unit
from bot.messages.content import content_of
from summarizer.text.months import BANGLA_MONTH

_COMMAND = re.compile(r"/(?P<name>[A-Za-z0-9_]{1,32})(?:@(?P<bot>\w+))?(?:\s+|$)")
_LENGTH = re.compile(r"(?P<amount>-?\d{1,6}(?:\.\d+)?)(?P<percent> ?[%％])?(?P<gap>\s+|$)")
# Where there is no text that it could open, a length may be spelled out, or follow a link.
_LONE_LENGTH = re.compile(
    r"(?P<amount>\d{1,6}) ?(?:(?P<percent>[%％]|শতাংশ|percent)|(?:টি|টা)? ?(?:বাক্যে?|sentences?)?)"
)
# In "/summarize ১০ জন নিহত…" the number opens the text, and is not a length.
_COUNTED = re.compile(
    r"(?:জন|টি|টা|বছর|মাস|দিন|সপ্তাহ|ঘণ্টা|মিনিট|সাল|হাজার|লাখ|কোটি|শতাংশ|টাকা|দফা|রান|উইকেট|গোল"
    rf"|নম্বর|নং|জেলা|কেজি|{BANGLA_MONTH})"
    r"(?:ে|ের|র|কে|েও|েই|[\u09df\u09af]\S*)?(?:[\s,]|$)"
)


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    bot: str | None
    argument: str

    def is_for(self, username: str) -> bool:
        return self.bot is None or self.bot.lower() == username.lower()


def command_in(message: Message) -> Command | None:
    """Captions count too. A forwarded command is someone else's, and is only text."""
    return None if message.forward_origin else parse_command(content_of(message).text)


def parse_command(text: str) -> Command | None:
    match = _COMMAND.match(text)
    return Command(match["name"].lower(), match["bot"], text[match.end() :]) if match else None


def take_length(argument: str) -> tuple[Length | None, str]:
    """Split "25% …" or "৩ …" into a length, perhaps not a valid one, and the rest."""
    words = argument.split()
    if lone := _LONE_LENGTH.fullmatch(" ".join(word for word in words if "/" not in word)):
        unit = Unit.PERCENT if lone["percent"] else Unit.SENTENCES
        return Length(int(lone["amount"]), unit), " ".join(word for word in words if "/" in word)
    match = _LENGTH.match(argument)
    if not match:
        return None, argument
    amount, rest = round(float(match["amount"][:12])), argument[match.end() :]
    if match["percent"]:
        return Length(amount, Unit.PERCENT), rest
    runs_on = rest and "\n" not in match["gap"] and not rest[0].isascii()
    if runs_on and (amount > 99 or "." in match["amount"] or _COUNTED.match(rest)):
        return None, argument
    return Length(amount, Unit.SENTENCES), rest
