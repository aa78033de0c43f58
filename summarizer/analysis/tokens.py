"""The tokens of some sentences, looked up in the lexicon."""

from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.lexicon import Lexicon, kind_by_spelling
from summarizer.text.normalise import fold


class Tokens:
    """Normalised tokens laid end to end. No sentence may be empty.

    Work is done once for each `distinct` token, and spread over the text with `order`.
    """

    def __init__(self, sentences: list[list[str]], lexicon: Lexicon) -> None:
        self.sentences = sentences
        self.lengths = np.fromiter(map(len, sentences), np.intp, len(sentences))
        self.starts = self.lengths.cumsum() - self.lengths
        numbers: dict[str, int] = {}
        self.order = np.array(
            [numbers.setdefault(token, len(numbers)) for token in chain.from_iterable(sentences)],
            np.intp,
        )
        self.distinct = list(numbers)
        self.crf_states: NDArray[np.intp] | None = None  # both CRFs', once either has run

        # A distinct token that the lexicon lacks borrows the row of its base, or the blank one.
        self.rows = np.fromiter(map(lexicon.rows.get, numbers, repeat(-1)), np.intp, len(numbers))
        self.guessed_stems: dict[int, str] = {}
        for number in (self.rows < 0).nonzero()[0].tolist():
            word = self.distinct[number] = fold(self.distinct[number])
            row = lexicon.rows.get(word)
            if row is None:
                row, self.guessed_stems[number] = lexicon.guess(word)
            self.rows[number] = row
        self.rows_in_order = self.rows.take(self.order)
        self.kinds = lexicon.kinds.take(self.rows)
        for number in self.guessed_stems:
            self.kinds[number] = kind_by_spelling(self.distinct[number])

    def sum_rows(self, by_distinct: NDArray[np.float32]) -> NDArray[np.float32]:
        """Add up, for each sentence, a row of numbers given for each distinct token."""
        return np.add.reduceat(by_distinct.take(self.order, axis=0), self.starts)
