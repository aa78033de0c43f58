"""Buttons, and the short ASCII data that comes back when one is tapped."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from telegram import InlineKeyboardButton

from bot.replies.wording import Wording

T = TypeVar("T")
Row = list[InlineKeyboardButton]

_DATA = re.compile(r"[a-z]+(?::[0-9]{1,18})*")  # 18 digits fit an integer of SQLite's


class Action(StrEnum):
    """The form of a button's data: a word, then numbers, which its handler takes by these names.

    Buttons outlive a release, so a word and the order of its numbers never change.
    """

    RATE = "rate:extract:stars"
    SHORTER = "shorter:extract"
    LONGER = "longer:extract"
    IN_FULL = "full:extract"
    WHY = "why:extract"
    WHY_PAGE = "whypage:extract:page"
    FIX = "fix:extract"
    FIX_PAGE = "fixpage:extract:owner:page"
    TOGGLE = "toggle:extract:owner:index"
    SAVE = "save:extract:owner"
    CONSENT = "consent:owner:yes"
    FORGET = "forget:owner:yes"
    LANGUAGE = "language:index:in_settings"
    PERCENT = "percent:amount"
    SENTENCES = "sentences:amount"
    AUTOMATIC = "automatic:on"
    ANY_SITE = "anysite"
    SETTINGS = "settings"
    PICK_CHAT = "pickchat"
    PRIVACY = "privacy"
    ASK_TO_FORGET = "askforget"
    DIGEST = "digest"
    STORY = "story:story"
    FOLLOWING = "following:page"
    FOLLOW = "follow:interest:on:page"
    UNFOLLOW = "unfollow:interest"
    TIMES = "times"
    DAILY = "daily:minute"
    DAILY_OFF = "dailyoff"

    @property
    def word(self) -> str:
        return self.partition(":")[0]


# These post nothing in a group. Any other leads from there to the person's private chat.
IN_PUBLIC = frozenset({Action.RATE, Action.SHORTER, Action.LONGER, Action.WHY})
# These stand under a summary, or send a new message. Any other rewrites the message that it is on.
ON_A_SUMMARY = IN_PUBLIC | {Action.FIX, Action.IN_FULL, Action.STORY, Action.DIGEST}


def button(label: str, action: Action, *numbers: int) -> InlineKeyboardButton:
    return InlineKeyboardButton(label, callback_data=data_of(action, *numbers))


def data_of(action: Action, *numbers: int) -> str:
    return ":".join([action.word, *map(str, numbers)])


def ticked(label: str, is_current: bool) -> str:
    return f"✓ {label}" if is_current else label


def parse_data(data: str) -> tuple[Action, dict[str, int]] | None:
    """The action and its numbers by name, or None for data that no button of ours has."""
    word, *numbers = data.split(":")
    for action in Action:
        names = action.split(":")[1:]
        if action.word == word and len(names) == len(numbers) and _DATA.fullmatch(data):
            return action, dict(zip(names, map(int, numbers), strict=True))
    return None


def in_rows(items: Sequence[T], width: int) -> list[list[T]]:
    return [list(items[start : start + width]) for start in range(0, len(items), width)]


def pager(wording: Wording, page: int, pages: int, action: Action, *numbers: int) -> list[Row]:
    """A row that leads to the neighbouring pages, if there are any."""
    neighbours = {"button.previous": page - 1, "button.next": page + 1}
    row = [
        button(wording(key), action, *numbers, neighbour)
        for key, neighbour in neighbours.items()
        if 0 <= neighbour < pages
    ]
    return [row] if row else []
