"""Buttons, and the short ASCII data that comes back when one is tapped."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from telegram import InlineKeyboardButton

from bot.wording import Wording

T = TypeVar("T")
Row = list[InlineKeyboardButton]

_DATA = re.compile(r"([a-z]+)((?::[0-9]{1,18}){1,4})")


class Action(StrEnum):
    """Buttons outlive a release, so the values never change. After each come its numbers."""

    RATE = "rate"  # extract, stars
    SHORTER = "shorter"  # extract
    LONGER = "longer"  # extract
    WHY = "why"  # extract
    WHY_PAGE = "whypage"  # extract, page
    FIX = "fix"  # extract
    FIX_PAGE = "fixpage"  # extract, owner, page
    TOGGLE = "toggle"  # extract, owner, sentence
    SAVE = "save"  # extract, owner
    CONSENT = "consent"  # owner, yes
    FORGET = "forget"  # owner, yes
    LANGUAGE = "language"  # language, from the settings menu
    PERCENT = "percent"  # amount
    SENTENCES = "sentences"  # amount
    AUTOMATIC = "automatic"  # on


def button(label: str, action: Action, *numbers: int) -> InlineKeyboardButton:
    return InlineKeyboardButton(label, callback_data=":".join([action, *map(str, numbers)]))


def parse_data(data: str | None) -> tuple[str, list[int]]:
    """The action and its numbers; the action is empty for data that no button of ours has."""
    match = _DATA.fullmatch(data or "")
    return (match[1], [int(n) for n in match[2].split(":")[1:]]) if match else ("", [])


def in_rows(items: Sequence[T], width: int) -> list[list[T]]:
    return [list(items[start : start + width]) for start in range(0, len(items), width)]


def pager(words: Wording, page: int, pages: int, action: Action, *numbers: int) -> list[Row]:
    """A row that leads to the neighbouring pages, if there are any."""
    neighbours = {"button.previous": page - 1, "button.next": page + 1}
    row = [
        button(words(key), action, *numbers, neighbour)
        for key, neighbour in neighbours.items()
        if 0 <= neighbour < pages
    ]
    return [row] if row else []
