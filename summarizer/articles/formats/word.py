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
# A few words over a pasted scan are not the document.
_WORDS_OF_A_LABEL = 12
_BYTES_OF_A_LOGO = 20_000


def read(payload: Payload) -> Article | Parts:
    from summarizer.articles.word.body import text_of  # late, so that text starts quickly
    from summarizer.articles.word.package import Package, refusing_damage

    with refusing_damage():
        package = Package(payload.data)
        text = text_of(package)
        pictures = package.pictures() if len(text.split()) <= _WORDS_OF_A_LABEL else []
    is_scan = not text or any(len(picture) > _BYTES_OF_A_LOGO for picture in pictures)
    scans = pictures if is_scan else []
    if len(scans) > limits.MAX_PAGES:
        raise refusal(Cause.TOO_MANY_PAGES)
    return album(scans) if scans else Article(text, url=payload.url)


def refuse_old(payload: Payload) -> Article:
    causes = (cause for name, cause in _STREAMS.items() if name.encode("utf-16-le") in payload.data)
    raise refusal(next(causes, Cause.NOT_TEXT))
