"""Cue words: wording that people keep or drop, whatever the story is about."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document, Values


@dataclass(frozen=True, eq=False)
class Cue:
    by_word: NDArray[np.float32]  # a number for each row of the lexicon

    def __call__(self, document: Document) -> Values:
        tokens = document.tokens
        totals = document.sum_tokens(self.by_word.take(tokens.rows))
        # A change in the chance of a pick, and so in the words that an extract gains.
        return totals / np.sqrt(tokens.lengths[: document.size]) * document.words
