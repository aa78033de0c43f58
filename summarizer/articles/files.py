"""From a file to its article."""

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.table import TEXT, find_format
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause


def is_readable(name: str, media_type: str | None = None) -> bool:
    """Whether a file is of a kind that has a reader, and so is worth downloading."""
    return find_format(media_type, name) is not None


def read_file(name: str, data: bytes, media_type: str | None = None) -> Article:
    """The article in a file, or a RefusedError that says why there is none."""
    if len(data) > limits.MAX_FILE_BYTES:
        raise refusal(Cause.FILE_TOO_LARGE)
    kind = find_format(media_type, name) or TEXT  # standard input has neither
    return kind.read(Payload(data, media_type))
