"""The tokens of some sentences, looked up in the lexicon."""

from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.lexicon import Lexicon, kind_by_spelling
from summarizer.text.normalise import fold


class Tokens:
    """Normalised tokens laid end to end. No sentence may be empty."""

    def __init__(self, sentences: list[list[str]], lexicon: Lexicon) -> None:
        self.sentences = sentences
        self.lengths = np.array([*map(len, sentences)], np.intp)
        self.starts = self.lengths.cumsum() - self.lengths
        self.texts = texts = [*chain.from_iterable(sentences)]
        self.crf_states: NDArray[np.intp] | None = None  # both CRFs', once either has run

        # A token that the lexicon lacks borrows the row of its base, or the blank one.
        self.rows = np.fromiter(map(lexicon.rows.get, texts, repeat(-1)), np.intp, len(texts))
        self.guessed_stems: dict[int, str] = {}
        for place in (self.rows < 0).nonzero()[0].tolist():
            word = texts[place] = fold(texts[place])
            row = lexicon.rows.get(word)
            if row is None:
                row, self.guessed_stems[place] = lexicon.guess(word)
            self.rows[place] = row
        self.kinds = lexicon.kinds.take(self.rows).astype(np.intp)
        for place in self.guessed_stems:
            self.kinds[place] = kind_by_spelling(texts[place])

    def sum_rows(self, by_token: NDArray[np.float32]) -> NDArray[np.float32]:
        """Add up, for each sentence, a row of an even count of numbers given for each token."""
        # NumPy's cost here is by the column, and a complex column holds two.
        return np.add.reduceat(by_token.view(np.complex64), self.starts).view(np.float32)
