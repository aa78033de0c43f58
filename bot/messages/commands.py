"""Commands, and the comments that are sent with a forward."""

import re
from typing import NamedTuple

from telegram import Chat, Message

from bot.caps import FEWEST_SENTENCES, FEWEST_WORDS
from bot.messages.content import content_of
from summarizer import split_sentences

SUMMARIZE = ("summarize", "summarise")
GROUPS = (Chat.GROUP, Chat.SUPERGROUP)
LONGEST_COMMENT = 400  # characters

_COMMAND = re.compile(r"/(?P<name>[A-Za-z0-9_]{1,32})(?:@(?P<bot>\w+))?(?:\s+|$)")


class Command(NamedTuple):
    name: str
    bot: str | None
    argument: str
    is_mention: bool = False

    def is_for(self, username: str) -> bool:
        return self.bot is None or self.bot.lower() == username.lower()


def command_in(message: Message) -> Command | None:
    """Captions count too. A forwarded command is someone else's, and is only text."""
    if message.forward_origin:
        return None
    text = content_of(message).text
    match = _COMMAND.match(text)
    if match and not (message.guest_query_id and match["name"].lower() not in SUMMARIZE):
        return Command(match["name"].lower(), match["bot"], text[match.end() :])
    return _call_by_name(message, text)


def _call_by_name(message: Message, text: str) -> Command | None:
    """A mention asks for a summary, but not where a channel only credits the bot."""
    if not message.guest_query_id and (message.chat.type not in GROUPS or "@" not in text):
        return None
    username = message.get_bot().username
    rest, count = re.subn(rf"(?i)(?<![\w@/])@{username}\b[,:]?", " ", text)
    is_called = count or (message.guest_query_id and not is_to_the_bot(message))
    return Command(SUMMARIZE[0], username, rest.strip(), is_mention=True) if is_called else None


def is_comment(message: Message) -> bool:
    """Whether it has nothing to summarize, and so may be about a story that is sent with it."""
    if not message.text or len(message.text) > LONGEST_COMMENT or message.forward_origin:
        return False
    content, command = content_of(message), command_in(message)
    if command:
        is_about_a_story = command.name in SUMMARIZE and not (
            replied_to(message) or message.external_reply or message.quote
        )
    else:
        is_about_a_story = message.chat.type == Chat.PRIVATE
    text = command.argument if command else content.text
    return is_about_a_story and is_no_story(text) and not content.links


def is_no_story(text: str) -> bool:
    if len(text) > LONGEST_COMMENT:
        return False
    return len(text.split()) < FEWEST_WORDS or len(split_sentences(text)) < FEWEST_SENTENCES


def is_to_the_bot(message: Message) -> bool:
    replied = replied_to(message)
    return bool(replied and replied.from_user and replied.from_user.id == message.get_bot().id)


def replied_to(message: Message) -> Message | None:
    replied = message.reply_to_message
    # In a topic, every message "replies" to the notice that opened it.
    return None if replied and replied.forum_topic_created else replied
