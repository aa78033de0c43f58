"""Gives each word the tags that the CRFs give it most often, whatever stands around it.

The default model keeps as many facts with these as with the CRFs, in a twentieth of their time.
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.tagging.tagger import ENTITY_KINDS, ENTITY_TAGS
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles

_PLACES = {(False, False): "S", (False, True): "B", (True, True): "I", (True, False): "E"}
# By a word's kind, whether the word before is of that kind, and whether the word after is.
_ENTITY_TAGS = np.array(
    [
        ENTITY_TAGS.index(f"{_PLACES[follows, goes_on]}-{kind}" if kind else "O")
        for kind, follows, goes_on in product(("", *ENTITY_KINDS), (False, True), (False, True))
    ]
).reshape(-1, 2, 2)


class UsualTags:
    """The tables have a row for each row of the lexicon."""

    def __init__(self, files: ModelFiles) -> None:
        self.pos = _UsualPos(files.array("usual_pos").astype(np.intp))
        self.entities = _UsualEntities(files.array("usual_entity").astype(np.intp))


class _UsualPos:
    def __init__(self, by_word: NDArray[np.intp]) -> None:
        self._by_word = by_word

    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        return self._by_word.take(tokens.rows)


class _UsualEntities:
    """A run of words of one kind is one entity. Kind 0 is none."""

    def __init__(self, by_word: NDArray[np.intp]) -> None:
        self._by_word = by_word

    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        kinds = self._by_word.take(tokens.rows)
        follows = np.zeros(len(kinds) + 1, np.intp)
        follows[1:-1] = kinds[1:] == kinds[:-1]
        follows[tokens.starts] = 0
        tags: NDArray[np.intp] = _ENTITY_TAGS[kinds, follows[:-1], follows[1:]]
        return tags
