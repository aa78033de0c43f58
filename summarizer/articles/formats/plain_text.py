"""Text files."""

from summarizer.articles import Article
from summarizer.articles.bijoy import to_unicode
from summarizer.articles.formats.payload import Payload


def read(payload: Payload) -> Article:
    return Article(to_unicode(payload.text()), url=payload.url)
