"""HTML pages."""

from dataclasses import replace

from charset_normalizer.utils import any_specified_encoding

from summarizer.articles import Article
from summarizer.articles.formats.payload import Payload


def read(payload: Payload) -> Article:
    from summarizer.articles.page.extraction import read_page  # late, so that text starts quickly

    payload = replace(payload, charset=payload.charset or any_specified_encoding(payload.data))
    # Not strict: sites cut their descriptions in the middle of a letter's bytes.
    return read_page(payload.text(errors="replace"), payload.url)
