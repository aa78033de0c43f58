"""Reading .txt and .html files."""

import json

from summarizer import limits
from summarizer.articles.article import Article
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

# These formats can be pure ASCII, and so decode without an error.
_DOCUMENT_SIGNATURES = ("%PDF-", "{\\rtf")


def read_file(name: str, data: bytes) -> Article:
    """The article in a file: HTML if the name ends in .html or .htm, otherwise plain text."""
    if len(data) > limits.MAX_FILE_BYTES:
        raise refusal(Cause.FILE_TOO_LARGE)
    if not name.lower().endswith((".html", ".htm")):
        return Article(decode_text(data))

    from summarizer.articles.page import read_page  # late, so that text files start quickly

    return read_page(data)


def decode_text(data: bytes, errors: str = "strict") -> str:
    """UTF-8, UTF-16 or UTF-32 as text, without its byte-order mark and with Unix line ends."""
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError:
        raise refusal(Cause.NOT_TEXT) from None
    if "\0" in text or text.startswith(_DOCUMENT_SIGNATURES):
        raise refusal(Cause.NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")
