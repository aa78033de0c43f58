"""From a file to its article."""

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.table import find_format, format_of_file
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause


def is_readable(name: str, media_type: str | None = None) -> bool:
    """Whether a file is of a kind that has a reader, and so is worth downloading."""
    return find_format(media_type, name) is not None


def read_file(name: str, data: bytes, media_type: str | None = None) -> Article:
    """The article in a file, or a RefusedError that says why there is none."""
    if len(data) > limits.MAX_FILE_BYTES:
        raise refusal(Cause.FILE_TOO_LARGE)
    return format_of_file(name, data, media_type).read(Payload(data, media_type))
