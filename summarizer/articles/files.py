"""From a file to its article."""

from summarizer.articles import Article
from summarizer.articles.formats.parts import OnProgress, Parts, finish
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.table import OLD_WORD, find_format, format_of_file
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause, RefusedError


def is_readable(name: str, media_type: str | None = None) -> bool:
    """Whether a file claims to be of a kind that has a reader."""
    return find_format(media_type, name) is not None


def read_file(
    name: str, data: bytes, media_type: str | None = None, *, on_progress: OnProgress | None = None
) -> Article:
    """The article in a file, or a RefusedError that says why there is none.

    For a PDF or a picture, `on_progress(pages_done, pages_in_all)` is called around each page.
    """
    return finish(open_file(name, data, media_type), on_progress)


def open_file(name: str, data: bytes, media_type: str | None = None) -> Article | Parts:
    """The quick part of reading: the article itself, or the jobs that will read its pages."""
    kind = format_of_file(name, data, media_type)
    if len(data) > kind.most_bytes:
        raise refusal(Cause.FILE_TOO_LARGE)
    try:
        return kind.read(Payload(bytes(data), media_type))
    except RefusedError as error:
        claimed = find_format(media_type, name)
        if error.cause != Cause.NOT_TEXT or kind.signature or not (claimed and claimed.signature):
            raise
    # It is neither text nor what it claims to be.
    raise refusal(Cause.OLD_WORD_FILE if claimed is OLD_WORD else Cause.DAMAGED_FILE)
