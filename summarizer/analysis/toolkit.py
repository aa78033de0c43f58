"""The trained parts that analyse a text."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.categories import Classifier
from summarizer.analysis.idf import Idf
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.tagging.tagger import Tagger
from summarizer.analysis.terms import Stemmer
from summarizer.analysis.tokens import Tokens


class WordVectors(Protocol):
    def of(self, tokens: Tokens) -> NDArray[np.int8] | NDArray[np.float32]:
        """An even-sized row for each token, of about one length; zeros for an unknown word."""


class BuiltInVectors:
    def __init__(self, lexicon: Lexicon) -> None:
        self._vectors = lexicon.vectors

    def of(self, tokens: Tokens) -> NDArray[np.int8]:
        return self._vectors.take(tokens.rows, axis=0)


@dataclass(frozen=True)
class Toolkit:
    lexicon: Lexicon
    classifier: Classifier
    idf: Idf
    pos_tagger: Tagger
    entity_tagger: Tagger
    vectors: WordVectors
    stemmer: Stemmer | None = None  # in place of the lexicon's stems
    variant: str = ""  # names the parts that are not the built-in ones
    reads_forms: bool = False  # whether interviews, lists and the like are told from prose
