"""Text files."""

from summarizer.articles import Article
from summarizer.articles.formats.payload import Payload


def read(payload: Payload) -> Article:
    return Article(payload.text(), url=payload.url)
