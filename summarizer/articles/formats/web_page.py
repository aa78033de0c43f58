"""HTML pages."""

from summarizer.articles import Article
from summarizer.articles.formats.payload import Payload


def read(payload: Payload) -> Article:
    from summarizer.articles.page.extraction import read_page  # late, so that text starts quickly

    # Not strict: sites cut their descriptions in the middle of a letter's bytes.
    return read_page(payload.text(errors="replace"), payload.url)
