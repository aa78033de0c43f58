"""Links in a text, and where a written one ends."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

# A danda ends the link unless a slug goes on after it. So does the start of another link.
_BODY = r"(?:(?![,;]https?://)[^\s<>\"“”«»।৷॥\p{So}\u202a-\u202e\u2066-\u2069]|[।৷](?=[-/]))++"
_WITH_SCHEME = regex.compile(rf"https?://{_BODY}", regex.IGNORECASE)
_WITHOUT_SCHEME = regex.compile(_BODY)
_CLOSING_MARKS = ".,;:!?’'|…*\u200b\u200c\u200d\u200e\u200f\ufe0f"
_BRACKETS = {")": "(", "]": "["}


class Link(NamedTuple):
    url: str
    label: str = ""  # the words that show it; none for a link known only from a preview or button


class LinkedText(NamedTuple):
    text: str = ""
    links: tuple[Link, ...] = ()


def plain_content(text: str, marked: Sequence[Link] = ()) -> LinkedText:
    """Text with the links that were marked in it, and those that are only written out.

    Quotes carry no link entities, and Telegram marks no link to a host without a dot.
    """
    shown = {written.url for link in marked for written in written_links(link.label)}
    return LinkedText(text, (*marked, *(w for w in written_links(text) if w.url not in shown)))


def written_links(text: str, *, is_marked: bool = False) -> list[Link]:
    """What Telegram has marked as a link needs no scheme, but may run on into the sentence."""
    found = _WITH_SCHEME.findall(text)
    if is_marked and not _WITH_SCHEME.match(text):
        found = _WITHOUT_SCHEME.findall(text)[:1]
    return [Link(url, url) for url in map(_without_closing_marks, found) if url]


def _without_closing_marks(url: str) -> str:
    unopened = {close: url.count(close) - url.count(open_) for close, open_ in _BRACKETS.items()}
    end = len(url)
    while end and ((last := url[end - 1]) in _CLOSING_MARKS or unopened.get(last, 0) > 0):
        unopened[last] = unopened.get(last, 0) - 1
        end -= 1
    return url[:end]
