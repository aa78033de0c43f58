"""Fitting text into messages. Whatever is not our own markup goes through `escape`."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from telegram import InlineKeyboardMarkup, ReplyKeyboardMarkup, ReplyKeyboardRemove

from bot.replies.buttons import Row
from bot.utf16 import utf16_length
from summarizer.text.terminal import printable

GAP = "\n\n"
LONGEST_URL = 2_048

# Unseen in themselves, they would reorder the words and figures after them.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Good enough for where a message ends. The splitter costs too much to run outside a worker.
_STOP = re.compile(r"[।৷?!][’”\"')]{0,3}(?=\s)")
_LINE_END = re.compile(r"\S(?=\n)")


class Reply(NamedTuple):
    html: str
    buttons: InlineKeyboardMarkup | ReplyKeyboardMarkup | ReplyKeyboardRemove | None = None
    leaner: "Reply | None" = None  # with fewer links, should Telegram refuse these


def escape(text: str) -> str:
    return html.escape(printable(_DIRECTIONS.sub("", text)), quote=False)


def linked(markup: str, url: str | None) -> str:
    """As it is, unless the address is one that a tap may open."""
    if not (url and url.startswith(("http://", "https://")) and len(url) <= LONGEST_URL):
        return markup
    target = html.escape(url.replace("'", "%27"))
    return f'<a href="{target}">{markup}</a>'


def plain(text: str, *rows: Row) -> Reply:
    return Reply(escape(text), InlineKeyboardMarkup(rows) if rows else None)


def shorten(text: str, limit: int) -> str:
    """One line of at most `limit` UTF-16 units."""
    line = " ".join(text.split())
    return line if utf16_length(line) <= limit else next(_cut(line, limit - 1)) + "…"


def sentence_ends(text: str) -> list[int]:
    """Where a sentence or a line ends."""
    return sorted({found.end() for rule in (_STOP, _LINE_END) for found in rule.finditer(text)})


def pack(passages: Iterable[str], first_room: int, room: int) -> list[str]:
    """Fill messages with whole passages. One that no message could hold is cut."""
    bodies: list[list[str]] = [[]]
    left = first_room
    for passage in passages:
        for piece in _cut(passage, first_room, at_sentences=True):
            size = utf16_length(piece)
            if size > left:
                bodies.append([])
                left = room
            bodies[-1].append(piece)
            left -= size + len(GAP)
    return [GAP.join(body) for body in bodies]


def _cut(text: str, limit: int, *, at_sentences: bool = False) -> Iterator[str]:
    """Pieces of at most `limit` UTF-16 units, cut at a space where there is one."""
    while utf16_length(start := text[: limit + 1]) > limit:
        fitting = start.encode("utf-16-le", "ignore")[: 2 * limit].decode("utf-16-le", "ignore")
        stops = [stop.end() for stop in _STOP.finditer(fitting)] if at_sentences else []
        space = max(fitting.rfind(" "), fitting.rfind("\n"))
        end = next((at for at in (*stops[-1:], space) if at > limit // 2), len(fitting))
        yield text[:end]
        text = text[end:].lstrip()
    if text:
        yield text
