"""Screenshots, photos, scans and photo cards, alone or as an album."""

from collections.abc import Sequence
from dataclasses import replace

from summarizer.articles import Article
from summarizer.articles.formats.payload import Payload
from summarizer.articles.ocr import Scan
from summarizer.articles.ocr.installation import what_is_missing
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause


def read(payload: Payload) -> Article:
    return replace(join_parts([read_part(payload)]), url=payload.url)


def read_part(payload: Payload) -> Scan:
    """One picture of an album. This is the heavy step."""
    if what_is_missing():
        raise refusal(Cause.NO_OCR_DATA)
    from summarizer.articles.ocr.decoding import decode  # late, so that text starts quickly
    from summarizer.articles.ocr.page import read_image

    return read_image(decode(payload.data))


def join_parts(parts: Sequence[Scan]) -> Article:
    """Pictures with no Bangla text are passed over. One poor read refuses them all."""
    from summarizer.articles.ocr.album import article_of

    return article_of(parts)
