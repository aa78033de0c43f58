"""The stems of a text's words, stop words aside: what TF-IDF counts."""

from typing import Protocol

import numpy as np

from summarizer.analysis.lexicon import Kind, Lexicon
from summarizer.analysis.tokens import Tokens


class Stemmer(Protocol):
    def stem(self, word: str) -> str:
        """The stem of a normalised word."""


class Terms:
    """Terms are numbered from 0, in no particular order.

    The trained tables are keyed by the lexicon's stems. Another `stemmer` decides which words
    count as one term, and each term is looked up under the lexicon's stem for one of them.
    """

    def __init__(self, tokens: Tokens, lexicon: Lexicon, stemmer: Stemmer | None = None) -> None:
        # A stem that the lexicon lacks gets a row past the blank one.
        new_stems: dict[str, int] = {}
        rows = lexicon.stems.take(tokens.rows)
        for place, stem in tokens.guessed_stems.items():
            if stem not in lexicon.rows:
                rows[place] = new_stems.setdefault(stem, lexicon.blank_row + 1 + len(new_stems))
        self.new_stems = list(new_stems)

        self.places = (tokens.kinds >= Kind.NUMBER).nonzero()[0]  # the tokens that are terms
        keys = rows = rows.take(self.places)
        if stemmer:
            keys = np.array([stemmer.stem(tokens.texts[place]) for place in self.places])
        # As np.unique does, in a third of its time on an article's words.
        order = keys.argsort()
        in_order = keys.take(order)
        is_first = np.ones(len(keys), np.bool_)
        is_first[1:] = in_order[1:] != in_order[:-1]
        self.uses = np.empty(len(keys), np.intp)  # which term each of those tokens is
        self.uses[order] = is_first.cumsum() - 1
        self.rows = rows.take(order[is_first]).astype(np.intp)
        self.counts = np.bincount(self.uses)
