"""What a sentence's own words suggest about it, by a linear model folded into tables of words."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document
from summarizer.analysis.tokens import Tokens

CUES = ("fact", "unattributed", "attributed", "closing", "refers", "referred", "claim", "answer")
# A pronoun opens a sentence, and a verb of saying closes it, before the full stop.
EDGES = np.array([[0], [1], [-2]])
EDGE_WORDS = 8_000  # the commonest; the others share one row


@dataclass(frozen=True, eq=False)
class WordCues:
    anywhere: NDArray[np.float32]  # lexicon row x cue
    at_edge: NDArray[np.float32]  # (edge x edge word) x cue

    def __call__(self, document: Document) -> NDArray[np.float32]:
        """Sentence x cue."""
        tokens = document.tokens
        cues: NDArray[np.float32] = tokens.sum_rows(self.anywhere.take(tokens.rows, axis=0))
        cues /= np.sqrt(tokens.lengths)[:, None]
        cues += np.add.reduce(self.at_edge.take(edge_rows(tokens), axis=0))
        return cues[: document.size]


_FIRST_ROWS = np.arange(len(EDGES))[:, None] * (EDGE_WORDS + 1)


def edge_rows(tokens: Tokens) -> NDArray[np.intp]:
    """Edge x sentence: the row of `at_edge` for the word that stands there."""
    words = tokens.rows.take(tokens.starts + EDGES % tokens.lengths)
    rows: NDArray[np.intp] = np.minimum(words, EDGE_WORDS) + _FIRST_ROWS
    return rows
