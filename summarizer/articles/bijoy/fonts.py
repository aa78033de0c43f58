"""Bijoy in documents, where fonts tell it from English.

Names mislead: a printer calls its fonts F1 and F2, and a Bijoy font may be named for Unicode text.
So a font is judged by all that is written in it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from summarizer.articles.bijoy import holds_bijoy
from summarizer.articles.bijoy.conversion import convert
from summarizer.articles.vocabulary import bangla_words

# SutonnyMJ and its hundred sisters. Those in OMJ are Unicode.
_BIJOY_NAME = re.compile(r"(?<!O)MJ|(?i:sutonny(?!\s?OMJ))")
_NAMED_LEANING = 6.0  # overruled only by a word that is plainly English


class Run(NamedTuple):
    text: str
    font: str


def text_by_font(paragraphs: Iterable[Sequence[Run]]) -> dict[str, str]:
    pieces = defaultdict(list)
    for paragraph in paragraphs:
        for font, runs in groupby(paragraph, key=lambda run: run.font):
            pieces[font].append("".join(run.text for run in runs))
    return {font: " ".join(texts) for font, texts in pieces.items()}


class Fonts:
    """Those of one document."""

    def __init__(self, paragraphs: Iterable[Sequence[Run]]) -> None:
        self.texts = text_by_font(paragraphs)
        self._named = {
            font
            for font, text in self.texts.items()
            if _BIJOY_NAME.search(font) and not bangla_words(text)
        }
        self.bijoy = self._named | {font for font, text in self.texts.items() if holds_bijoy(text)}

    def in_unicode(self, paragraph: Sequence[Run]) -> str:
        """Neighbouring runs are converted together, since a run can end within a word."""
        pieces = []
        for is_bijoy, group in groupby(paragraph, key=lambda run: run.font in self.bijoy):
            runs = list(group)
            text = "".join(run.text for run in runs)
            is_named = all(run.font in self._named for run in runs)
            pieces.append(convert(text, _NAMED_LEANING * is_named) if is_bijoy else text)
        return "".join(pieces)
