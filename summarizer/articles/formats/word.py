"""Word files."""

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.formats.album import album
from summarizer.articles.formats.parts import Parts
from summarizer.articles.formats.payload import Payload
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

# The names of streams in Office's old container, which also holds any .docx that has a password.
_STREAMS = {"EncryptedPackage": Cause.LOCKED_FILE, "WordDocument": Cause.OLD_WORD_FILE}


def read(payload: Payload) -> Article | Parts:
    from summarizer.articles.word.body import text_of  # late, so that text starts quickly
    from summarizer.articles.word.package import Package, refusing_damage

    with refusing_damage():
        package = Package(payload.data)
        text = text_of(package)
        scans = [] if text else package.pictures()
    if len(scans) > limits.MAX_PAGES:
        raise refusal(Cause.TOO_MANY_PAGES)
    return album(scans) if scans else Article(text, url=payload.url)


def refuse_old(payload: Payload) -> Article:
    causes = (cause for name, cause in _STREAMS.items() if name.encode("utf-16-le") in payload.data)
    raise refusal(next(causes, Cause.NOT_TEXT))
