"""The kinds of input that can be read: from links, files, the command line and the bot alike."""

import re
from collections.abc import Callable
from typing import NamedTuple

from summarizer.articles import Article
from summarizer.articles.formats import plain_text, web_page
from summarizer.articles.formats.payload import Payload


class InputFormat(NamedTuple):
    read: Callable[[Payload], Article]
    suffixes: tuple[str, ...]
    media_types: tuple[str, ...]
    is_heavy: bool = True  # slow on a large input, so it waits its turn in the readers' pool


TEXT = InputFormat(plain_text.read, (".txt",), ("text/plain",), is_heavy=False)
HTML = InputFormat(
    web_page.read, (".html", ".htm", ".xhtml"), ("text/html", "application/xhtml+xml")
)
FORMATS = (TEXT, HTML)
# A date or a title at the end of a name, as in "খবর 12.03.2025", is no suffix.
_SUFFIX = re.compile(r"\.\d?[a-z][a-z0-9]{0,7}$", re.IGNORECASE)
# A browser writes "saved from" in a comment above the page.
_PAGE_OPENING = re.compile(rb"(?is)(?><[!?][-x].*?>\s*)*<(?:!doctype\s+html|html|head)\b")
_OPENING_BYTES = 1024
_MARKS_AND_SPACE = b"\xef\xbb\xbf\xff\xfe \t\r\n"  # byte-order marks


def find_format(media_type: str | None, name: str = "") -> InputFormat | None:
    """By the suffix of a file's name, or by the media type where there is no suffix."""
    if _SUFFIX.search(name):
        return next((each for each in FORMATS if name.lower().endswith(each.suffixes)), None)
    return next((each for each in FORMATS if media_type in each.media_types), None)


def format_of_file(name: str, data: bytes, media_type: str | None) -> InputFormat:
    """Standard input has no name and no type, and a page's source may be saved as .txt."""
    kind = find_format(media_type, name) or TEXT
    return HTML if kind is TEXT and opens_as_a_page(data) else kind


def opens_as_a_page(data: bytes) -> bool:
    opening = data[:_OPENING_BYTES].replace(b"\0", b"")  # UTF-16 pads its ASCII with these
    return bool(_PAGE_OPENING.match(opening.lstrip(_MARKS_AND_SPACE)))
