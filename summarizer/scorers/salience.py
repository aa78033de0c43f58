"""A small neural network's estimate of how likely a person is to pick the sentence."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document, Values, standardised
from summarizer.analysis.lexicon import Kind
from summarizer.analysis.style import Style
from summarizer.analysis.tagging.tagger import ENTITY_TAGS, POS_TAGS
from summarizer.scorers import keyword, similarity

# For each kind of token, part of speech and entity tag, the columns that it adds to.
_KINDS = np.eye(Kind.CONTENT + 1, dtype=np.float32)[:, : Kind.CONTENT]
_POS = np.eye(len(POS_TAGS), dtype=np.float32)[:, 1:]
_ENTITIES = np.array([[tag[2:] == kind for kind in ("PER", "LOC", "ORG")] for tag in ENTITY_TAGS])
_COLUMNS = np.array(
    [[*kind, *pos, *entity] for kind in _KINDS for pos in _POS for entity in _ENTITIES], np.float32
)


@dataclass(frozen=True, eq=False)
class Salience:
    """One hidden layer. The last row of `hidden` is its bias."""

    style: Style
    hidden: NDArray[np.float64]
    output: NDArray[np.float64]

    def __call__(self, document: Document) -> Values:
        own = document.once(signals)
        width = own.shape[1]
        shared = document.once(self.style) @ self.hidden[width:-1] + self.hidden[-1]
        return np.asarray(np.maximum(own @ self.hidden[:width] + shared, 0) @ self.output)


def signals(document: Document) -> NDArray[np.float64]:
    """Sentence x signal: place, length, make-up, weight of words, and ties to other sentences."""
    size, words, tokens = document.size, document.words, document.tokens
    places = np.arange(size)
    keywords = document.once(keyword.score)
    sorts = (document.kinds * len(_POS) + document.pos_tags) * len(_ENTITIES) + document.entity_tags
    make_up = np.add.reduceat(_COLUMNS.take(sorts, axis=0), tokens.starts)[:size].T / words
    ties = document.ties
    relative = standardised(
        np.array((words, keywords, keywords / words, document.once(similarity.score)))
    )
    plain = (
        places == 0,
        places == 1,
        places == size - 1,
        np.log1p(np.minimum(places, 60)),
        places / size,
        np.log(words),
        np.log(words * (size / words.sum())),
        document.sum_uses(document.idf.take(document.terms.uses)) / words,
        ties.leans,
        ties.speaks,
        [min(len(needed), 3) for needed in ties.needs],
        np.minimum(np.bincount(np.fromiter(chain(*ties.needs), np.intp), minlength=size), 3),
    )
    return np.concatenate((np.array(plain), relative, make_up)).T
