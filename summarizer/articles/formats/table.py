"""The kinds of input that can be read: from links, files, the command line and the bot alike."""

import re
from collections.abc import Callable
from typing import NamedTuple

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.formats import album, pdf, plain_text, web_page, word
from summarizer.articles.formats.parts import Parts
from summarizer.articles.formats.payload import Payload


class InputFormat(NamedTuple):
    read: Callable[[Payload], Article | Parts]
    suffixes: tuple[str, ...]
    media_types: tuple[str, ...]
    signature: bytes | None = None  # a pattern that its files open with; text has none
    is_heavy: bool = True  # slow on a large input, so it waits its turn in the readers' pool

    @property
    def most_bytes(self) -> int:
        return limits.MAX_FILE_BYTES if self.signature else limits.MAX_PAGE_BYTES


TEXT = InputFormat(plain_text.read, (".txt",), ("text/plain",), is_heavy=False)
HTML = InputFormat(
    web_page.read, (".html", ".htm", ".xhtml"), ("text/html", "application/xhtml+xml")
)
PDF = InputFormat(
    pdf.read,
    (".pdf",),
    ("application/pdf", "application/x-pdf"),
    # A download script may put something first. A text that only mentions "%PDF-" has no object.
    rb"%PDF-|.*?%PDF-\d\.\d\s.*?\d 0 obj",
)
WORD = InputFormat(
    word.read,
    (".docx", ".docm", ".dotx"),
    ("application/vnd.openxmlformats-officedocument.wordprocessingml.document",),
    rb"PK\x03\x04",
)
OLD_WORD = InputFormat(word.refuse_old, (".doc",), ("application/msword",), rb"\xd0\xcf\x11\xe0")
_PICTURE_TYPES = ("jpeg", "jpg", "png", "webp", "gif", "bmp", "tiff", "avif")
PICTURE = InputFormat(
    album.read_one,
    tuple(f".{name}" for name in (*_PICTURE_TYPES, "jfif", "tif")),
    tuple(f"image/{name}" for name in _PICTURE_TYPES),
    rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|GIF8[79]a|BM....\0\0\0\0|II\*\0|MM\0\*|....ftypavif",
)
FORMATS = (TEXT, HTML, WORD, OLD_WORD, PICTURE, PDF)  # a zip may hold a PDF, so that goes last
# What servers and senders call a file when they do not know, or only want it saved.
VAGUE_TYPES = frozenset(
    {"binary/octet-stream", "unknown/unknown"}
    | {f"application/{name}" for name in ("octet-stream", "unknown", "binary", "download")}
    | {"application/force-download", "application/x-download"}
)
# A browser writes "saved from" in a comment above the page.
_PAGE_OPENING = re.compile(rb"(?is)(?><[!?][-x].*?>\s*)*<(?:!doctype\s+html|html|head)\b")
OPENING_BYTES = 1024
_MARKS_AND_SPACE = b"\xef\xbb\xbf\xff\xfe \t\r\n"  # byte-order marks


def find_format(media_type: str | None, name: str = "") -> InputFormat | None:
    """What a file claims to be: by the suffix of its name, or else by its media type."""
    by_name = (each for each in FORMATS if name.lower().endswith(each.suffixes))
    by_type = (each for each in FORMATS if media_type in each.media_types)
    return next(by_name, None) or next(by_type, None)


def format_by_signature(data: bytes | bytearray) -> InputFormat | None:
    opening = bytes(data[:OPENING_BYTES])
    for each in FORMATS:
        if each.signature and re.match(each.signature, opening, re.DOTALL):
            return each
    return None


def format_of_file(name: str, data: bytes, media_type: str | None) -> InputFormat:
    """The bytes decide. A name or a type only tells a piece of HTML from plain text."""
    is_page = find_format(media_type, name) is HTML or opens_as_a_page(data)
    return format_by_signature(data) or (HTML if is_page else TEXT)


def opens_as_a_page(data: bytes) -> bool:
    opening = data[:OPENING_BYTES].replace(b"\0", b"")  # UTF-16 pads its ASCII with these
    return bool(_PAGE_OPENING.match(opening.lstrip(_MARKS_AND_SPACE)))
