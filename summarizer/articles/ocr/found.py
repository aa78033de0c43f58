"""A line as it was found and read, which may turn out to be no text at all."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from summarizer.articles.ocr.cells import are_cells
from summarizer.articles.ocr.engine import Engine
from summarizer.articles.ocr.rereading import read_strips
from summarizer.articles.ocr.rows import Row
from summarizer.articles.ocr.strips import Strip, cut_strips
from summarizer.articles.ocr.upright import Layout
from summarizer.articles.ocr.voting import ENGLISH_WORD, Choice
from summarizer.articles.printed import Line
from summarizer.articles.vocabulary import bangla_words, is_ill_formed, is_known

_CONFIDENCE_IF_KNOWN = 50
_CONFIDENCE_IF_UNKNOWN = 80
_LEGIBLE = 0.45  # the share of a line's characters that are in sound words
_CHANCE, _UNSOUND = 40, -10  # points of confidence
_IF_UNKNOWN, _LONG_WORD = 0.6, 4
_SPECKS = " ।॥.,;:!-&[]‘’“”'\""  # what the edge of a box, or a bit of a photo, is read as
_FEWEST_CHARACTERS, _FEWEST_IF_SURE = 3, 2
_SURE, _CERTAIN = 80, 92
_CHARACTERS_OF_A_PHRASE = 15
_STROKES_OF_A_FULL_LINE = 14  # about three words


class Found(NamedTuple):
    line: Line
    words: Sequence[Choice]
    sound_words: list[str]  # those that are probably right
    strokes: int
    is_cell: bool  # by its place
    blots: NDArray[np.intp]
    marks: frozenset[int] = frozenset()  # those of a card that it was read from
    is_clean: bool = False  # it was read from nothing else

    @classmethod
    def of(cls, words: Sequence[Choice], row: Row, strip: Strip, is_cell: bool) -> Self:
        """A line that is mostly misread is doubtful all through, as a misread number is."""
        text, middle, size = (
            " ".join(word.text for word in words),
            float(row.middle.mean()),
            strip.size,
        )
        line = Line(text, row.left, middle - size / 2, row.right, middle + size / 2, size=size)
        sound = [word.text for word in words if _is_sound(word)]
        found = cls(line, words, sound, strip.strokes, is_cell, row.blots)
        # Tesseract takes a lone digit for a letter that is like it.
        is_lost = (found.is_full and not found.is_legible) or (
            is_cell and (not sound or (len(text) == 1 and not text.isdigit()))
        )
        doubtful, start = [], 0
        for word in words:
            if word.is_doubtful or is_lost:
                doubtful.append((start, start + len(word.text)))
            start += len(word.text) + 1
        return found._replace(line=line._replace(doubtful=tuple(doubtful)))

    def scaled(self, scale: float) -> Self:
        return self._replace(line=self.line.scaled(scale))

    @property
    def is_full(self) -> bool:
        return self.strokes >= _STROKES_OF_A_FULL_LINE

    @property
    def characters(self) -> int:
        return sum(len(word.text) for word in self.words)

    @property
    def sound_characters(self) -> int:
        return sum(map(len, self.sound_words))

    @property
    def merit(self) -> float:
        """Its sound characters, each by its confidence, less a little for the others."""
        return sum(
            len(word.text.strip(_SPECKS)) * (word.confidence - _CHANCE) * _weight(word)
            if _is_sound(word) and word.text.strip(_SPECKS)
            else len(word.text) * _UNSOUND
            for word in self.words
        )

    @property
    def has_text(self) -> bool:
        """Though much of it may be illegible, as a web address often is."""
        return self.is_legible or self.sound_characters >= _CHARACTERS_OF_A_PHRASE

    @property
    def is_legible(self) -> bool:
        fewest = _FEWEST_IF_SURE if self.is_sure else _FEWEST_CHARACTERS
        return self.sound_characters >= max(fewest, _LEGIBLE * self.characters)

    @property
    def is_sure(self) -> bool:
        """It has a word that nothing in a photo is read as. A line may be just না."""
        return any(
            _is_sound(word)
            and len(word.text) >= _FEWEST_IF_SURE
            and word.confidence >= (_SURE if len(word.text) >= _FEWEST_CHARACTERS else _CERTAIN)
            for word in self.words
        )


def read_layout(layout: Layout, engine: Engine) -> list[Found]:
    strips, cells = cut_strips(layout.rows, layout.blots), are_cells(layout.rows)
    read = read_strips(engine, strips, cells, is_english=layout.is_english)
    return list(map(Found.of, read, layout.rows, strips, cells))


def _weight(word: Choice) -> float:
    """A short word is read into specks, and an unknown one may lack a sign or a space."""
    is_familiar = all(map(is_known, bangla_words(word.text)))
    return min(1, len(word.text) / _LONG_WORD) * (1 if is_familiar else _IF_UNKNOWN)


def _is_sound(word: Choice) -> bool:
    if word.is_doubtful:
        return False
    bangla = bangla_words(word.text)
    if all(map(is_known, bangla)) if bangla else ENGLISH_WORD.search(word.text):
        return word.confidence >= _CONFIDENCE_IF_KNOWN
    is_sure = word.confidence >= (
        _CONFIDENCE_IF_KNOWN if word.is_settled else _CONFIDENCE_IF_UNKNOWN
    )
    return is_sure and not any(map(is_ill_formed, bangla))
