"""How people tend to summarize an article that is worded like this one."""

from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document

_FEWEST_SENTENCES, _MOST_SENTENCES = 6, 80
_FEWEST_WORDS, _MOST_WORDS = 7, 25  # in an average sentence


@dataclass(frozen=True, eq=False)
class Style:
    """A linear model of three traits: the share of the words that people keep, their liking for
    long sentences, and for early ones. The article's `shape` passes through, for salience to read.
    """

    by_word: NDArray[np.float32]  # lexicon row x trait
    by_shape: NDArray[np.float64]  # shape x trait

    def __call__(self, document: Document) -> NDArray[np.float64]:
        form = shape(document)
        traits = wording(document) @ self.by_word.take(document.terms.rows, axis=0, mode="clip")
        return np.concatenate((traits + form @ self.by_shape, form[1:]))


def wording(document: Document) -> NDArray[np.float64]:
    """A weight for each term, of unit length in all."""
    weights: NDArray[np.float64] = np.log1p(document.terms.counts)
    weights /= float(weights @ weights) ** 0.5 or 1
    return weights


def shape(document: Document) -> NDArray[np.float64]:
    # News is all that the model has seen, so a book counts as a long article.
    sentences = min(max(document.size, _FEWEST_SENTENCES), _MOST_SENTENCES)
    words = min(max(float(document.words.sum()) / document.size, _FEWEST_WORDS), _MOST_WORDS)
    return np.array((1, log(sentences), log(words), document.outline.title is not None))
