"""Fitting text into messages. Whatever is not our own markup goes through `escape`."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from telegram import InlineKeyboardMarkup

from bot.replies.buttons import Row
from bot.utf16 import utf16_length
from summarizer import split_sentences
from summarizer.text.terminal import printable

GAP = "\n\n"

# Unseen in themselves, they would reorder the words and figures after them.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Reply(NamedTuple):
    html: str
    buttons: InlineKeyboardMarkup | None = None


def escape(text: str) -> str:
    return html.escape(printable(_DIRECTIONS.sub("", text)), quote=False)


def plain(text: str, *rows: Row) -> Reply:
    return Reply(escape(text), InlineKeyboardMarkup(rows) if rows else None)


def shorten(text: str, limit: int) -> str:
    """One line of at most `limit` UTF-16 units."""
    line = " ".join(text.split())
    return line if utf16_length(line) <= limit else next(_cut(line, limit - 1)) + "…"


def pack(passages: Iterable[str], first_room: int, room: int) -> list[str]:
    """Fill messages with whole passages. One that no message could hold goes by sentences."""
    bodies: list[list[str]] = [[]]
    left = first_room
    for passage in passages:
        parts = [passage] if utf16_length(passage) <= first_room else split_sentences(passage)
        for piece in (piece for part in parts for piece in _cut(part, first_room)):
            size = utf16_length(piece)
            if size > left:
                bodies.append([])
                left = room
            bodies[-1].append(piece)
            left -= size + len(GAP)
    return [GAP.join(body) for body in bodies]


def _cut(text: str, limit: int) -> Iterator[str]:
    """Pieces of at most `limit` UTF-16 units, cut at a space where there is one."""
    while utf16_length(text) > limit:
        fitting = text.encode("utf-16-le", "ignore")[: 2 * limit].decode("utf-16-le", "ignore")
        end = max(fitting.rfind(" "), fitting.rfind("\n"))
        end = end if end > limit // 2 else len(fitting)
        yield text[:end]
        text = text[end:].lstrip()
    if text:
        yield text
