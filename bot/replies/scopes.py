"""Buttons and links in a private chat that are about a group or a channel.

A scope stands before a button's data, as in "c1001234t7/percent:25" or "k98765/fix:42".
"""

import re
from typing import NamedTuple

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bot.replies.markup import Reply

GENERAL_TOPIC = 1  # of a forum; its messages carry no topic, and are sent with none

_SCOPED = re.compile(r"(?:c([0-9]{1,16})(?:t([0-9]{1,10}))?|k([0-9]{1,15}))/(.*)")


class Scope(NamedTuple):
    chat_id: int | None = None  # the group or channel that an admin is setting up
    topic_id: int | None = None
    ticket: int | None = None  # shows that this person was let in from a group

    def around(self, data: str) -> str:
        if self.chat_id:
            return f"c{-self.chat_id}{f't{self.topic_id}' if self.topic_id else ''}/{data}"
        return data if self.ticket is None else f"k{self.ticket}/{data}"


def split_scope(data: str) -> tuple[Scope, str]:
    if not (found := _SCOPED.fullmatch(data)):
        return Scope(), data
    chat, topic, ticket = (number and int(number) for number in found.groups()[:3])
    return Scope(-chat if chat else None, topic or None, ticket or None), found[4]


def in_scope(reply: Reply, scope: Scope) -> Reply:
    if not isinstance(reply.buttons, InlineKeyboardMarkup) or scope == Scope():
        return reply
    return reply._replace(buttons=buttons_in_scope(reply.buttons, scope))


def buttons_in_scope(buttons: InlineKeyboardMarkup, scope: Scope) -> InlineKeyboardMarkup:
    def moved(each: InlineKeyboardButton) -> InlineKeyboardButton:
        return InlineKeyboardButton(each.text, callback_data=scope.around(str(each.callback_data)))

    return InlineKeyboardMarkup([[*map(moved, row)] for row in buttons.inline_keyboard])


def deep_link(username: str, scope: Scope, data: str) -> str:
    """It sends `/start` with a payload, in which Telegram allows only - and _ as marks."""
    payload = scope.around(data).replace("/", "-").replace(":", "_")
    return f"https://t.me/{username}?start={payload}"


def data_in(payload: str) -> str:
    return payload.strip().replace("-", "/").replace("_", ":")
