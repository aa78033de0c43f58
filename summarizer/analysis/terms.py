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
        for number, stem in tokens.guessed_stems.items():
            if stem not in lexicon.rows:
                rows[number] = new_stems.setdefault(stem, lexicon.blank_row + 1 + len(new_stems))
        self.new_stems = list(new_stems)

        is_term = tokens.kinds >= Kind.NUMBER
        rows = rows[is_term]
        keys = rows
        if stemmer:
            keys = np.array([stemmer.stem(tokens.distinct[at]) for at in is_term.nonzero()[0]])
        distinct = np.sort(keys)  # np.unique takes three times as long on an article's words
        distinct = np.concatenate((distinct[:1], distinct[1:][distinct[1:] != distinct[:-1]]))
        numbers = distinct.searchsorted(keys)
        self.rows = np.empty(len(distinct), np.intp)
        self.rows[numbers] = rows

        of_distinct = np.full(len(is_term), -1)
        of_distinct[is_term] = numbers
        of_token = of_distinct.take(tokens.order)
        self.places = (of_token >= 0).nonzero()[0]  # the tokens that are terms
        self.uses = of_token.take(self.places)  # which term each of them is
        self.counts = np.bincount(self.uses, minlength=len(self.rows))
