"""Bijoy: Bangla in fonts that draw it over Latin codes, so that "evsjv‡`k" shows as বাংলাদেশ."""

import re
from dataclasses import replace

from summarizer import limits
from summarizer.articles import Article

BANGLA_LETTER = re.compile("[\u0985-\u09b9]")
# Bijoy's two shapes of ে, which hardly a sentence lacks, and the same when taken for Latin-1.
_TELLTALES = ("†", "‡", "\x86", "\x87")
_SAMPLE = 300  # characters on either side of a telltale
_MOST_SAMPLES = 20


def holds_bijoy(text: str) -> bool:
    """For Unicode Bangla the answer is immediate, and loads nothing."""
    places = _places_to_look(text)
    if not places:
        return False
    from summarizer.articles.bijoy.conversion import is_bijoy

    samples = (text[max(0, place - _SAMPLE) : place + _SAMPLE] for place in places)
    return any(map(is_bijoy, samples))


def _places_to_look(text: str) -> list[int]:
    stride = max(_SAMPLE, len(text) // _MOST_SAMPLES)
    places = [
        place
        for telltale in _TELLTALES
        if telltale in text
        for start in range(0, len(text), stride)
        if (place := text.find(telltale, start, start + stride)) >= 0
    ]
    return places or ([] if BANGLA_LETTER.search(text) or not text.strip() else [0])


def to_unicode(text: str) -> str:
    """The text with any Bijoy in it converted. One with none is returned itself."""
    if len(text) > limits.MAX_TEXT_CHARACTERS or not holds_bijoy(text):  # too long to summarize
        return text
    from summarizer.articles.bijoy.conversion import convert

    return convert(text)


def in_unicode(article: Article) -> Article:
    text, title = to_unicode(article.text), article.title and to_unicode(article.title)
    is_same = text is article.text and title is article.title
    return article if is_same else replace(article, text=text, title=title)
