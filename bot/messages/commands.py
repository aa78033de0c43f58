"""Commands and their arguments."""

import re
from typing import NamedTuple

from telegram import Message

from bot.messages.content import content_of
from bot.storage.units import Unit, length_of
from summarizer.length import Length
from summarizer.text.months import BANGLA_MONTH

LARGEST_COUNT = 99  # a larger number before Bangla words is a year or a sum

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


class BadLengthError(Exception):
    """A length such as 0 or 150%."""


class Command(NamedTuple):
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
    """Split "25% …" or "৩ …" into a length and the rest."""
    words = argument.split()
    if lone := _LONE_LENGTH.fullmatch(" ".join(word for word in words if "/" not in word)):
        return _length(lone), " ".join(word for word in words if "/" in word)
    match = _LENGTH.match(argument)
    if match is None or _opens_the_text(match, argument[match.end() :]):
        return None, argument
    return _length(match), argument[match.end() :]


def _opens_the_text(number: re.Match[str], rest: str) -> bool:
    if number["percent"] or "\n" in number["gap"] or rest[:1].isascii():
        return False
    amount = number["amount"]
    return "." in amount or int(amount) > LARGEST_COUNT or bool(_COUNTED.match(rest))


def _length(number: re.Match[str]) -> Length:
    unit = Unit.PERCENT if number["percent"] else Unit.SENTENCES
    try:
        return length_of(round(float(number["amount"])), unit)
    except ValueError:
        raise BadLengthError from None
