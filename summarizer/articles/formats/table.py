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


def find_format(media_type: str | None, name: str = "") -> InputFormat | None:
    """By the suffix of a file's name, or by the media type where there is no suffix."""
    if _SUFFIX.search(name):
        return next((each for each in FORMATS if name.lower().endswith(each.suffixes)), None)
    return next((each for each in FORMATS if media_type in each.media_types), None)
