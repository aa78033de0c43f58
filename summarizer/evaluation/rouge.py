"""ROUGE-1, -2 and -L, with a tokenizer that keeps Bangla words whole."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import regex
from numpy.typing import NDArray

METRICS = ("rouge1", "rouge2", "rougeL")
MEASURES = ("precision", "recall", "f")
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")


def rouge_words(text: str) -> list[str]:
    """Fixed apart from the summarizer's own tokenizer, so that figures stay comparable."""
    plain = text.replace("\u200c", "").replace("\u200d", "")
    return _WORD.findall(unicodedata.normalize("NFC", plain).lower())


def ngrams(words: Sequence[str]) -> tuple[Counter[str], Counter[tuple[str, str]]]:
    return Counter(words), Counter(pairwise(words))


class Reference:
    """A human extract, indexed once for the many systems that are held against it."""

    def __init__(self, text: str) -> None:
        self.words = rouge_words(text)
        self.unigrams, self.bigrams = ngrams(self.words)
        self._places: dict[str, int] = {}
        for place, word in enumerate(self.words):
            self._places[word] = self._places.get(word, 0) | 1 << place

    def longest_common_subsequence(self, words: Sequence[str]) -> int:
        """Hyyrö's bit-parallel form: one integer holds a whole row of the usual table."""
        row = full = (1 << len(self.words)) - 1
        for word in words:
            matches = row & self._places.get(word, 0)
            row = ((row + matches) | (row - matches)) & full
        return len(self.words) - row.bit_count()


def rouge(words: Sequence[str], references: Sequence[Reference]) -> NDArray[np.float64]:
    """METRICS x MEASURES, each the mean over the references."""
    unigrams, bigrams = ngrams(words)
    figures = []
    for reference in references:
        size = len(reference.words)
        figures.append(
            (
                _measures((unigrams & reference.unigrams).total(), len(words), size),
                _measures((bigrams & reference.bigrams).total(), len(words) - 1, size - 1),
                _measures(reference.longest_common_subsequence(words), len(words), size),
            )
        )
    means: NDArray[np.float64] = np.array(figures).mean(axis=0)
    return means


def _measures(shared: int, found: int, wanted: int) -> tuple[float, float, float]:
    return (shared / found, shared / wanted, 2 * shared / (found + wanted)) if shared else (0, 0, 0)
