"""An operator's own word2vec, fastText or GloVe vectors."""

from pathlib import Path
from typing import Any

import numpy as np
from gensim import utils
from gensim.models.fasttext import FastTextKeyedVectors, load_facebook_vectors
from gensim.models.keyedvectors import KeyedVectors
from numpy.typing import NDArray

from summarizer.analysis.tokens import Tokens
from summarizer.extras import loading
from summarizer.text.normalise import fold, normalise, precomposed

_FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")
_PICKLE_MAGIC = b"\x80"
_COMMON_WORDS = 100_000


class GensimVectors:
    def __init__(self, path: Path) -> None:
        remedy = "Set SARANGSHO_VECTORS to a file of word2vec or fastText vectors."
        with loading(str(path), remedy):
            self._vectors = _read(path)
            # Files list the commonest word first, so a word's commonest spelling wins.
            keys = self._vectors.index_to_key
            self._rows = {fold(normalise(keys[row])): row for row in reversed(range(len(keys)))}
            if not any("\u0980" <= word[:1] <= "\u09ff" for word in self._rows):
                raise ValueError("it has no Bangla words")
        # The weights were fitted to vectors without their common direction.
        self._centre = _unit(self._vectors.vectors[:_COMMON_WORDS]).mean(axis=0)
        self._has_subwords = (
            isinstance(self._vectors, FastTextKeyedVectors) and self._vectors.bucket > 0
        )
        common = "".join(keys[:_COMMON_WORDS])
        self._is_precomposed = common.count("\u09df") > common.count("\u09af\u09bc")

    def of(self, tokens: Tokens) -> NDArray[np.float32]:
        vectors = np.zeros((len(tokens.texts), self._vectors.vector_size), np.float32)
        for number, word in enumerate(tokens.texts):
            if word in self._rows:
                vectors[number] = self._vectors.vectors[self._rows[word]]
            elif self._has_subwords:
                vectors[number] = self._vectors[precomposed(word) if self._is_precomposed else word]
        known = vectors.any(axis=1)
        vectors[known] = _unit(_unit(vectors[known]) - self._centre)
        return np.pad(vectors, ((0, 0), (0, vectors.shape[1] % 2)))


def _read(path: Path) -> Any:  # noqa: ANN401
    """gensim has a reader for each format, and nothing that tells them apart."""
    name = str(path.resolve(strict=True))  # absolute, or gensim might take it for a URL
    with utils.open(name, "rb") as file:
        first_line = file.readline(100)
    if first_line.startswith(_FASTTEXT_MAGIC):
        return load_facebook_vectors(name)
    if first_line.startswith(_PICKLE_MAGIC):
        saved = utils.SaveLoad.load(name)
        return saved if isinstance(saved, KeyedVectors) else saved.wv
    return KeyedVectors.load_word2vec_format(
        name,
        binary=".bin" in path.suffixes,
        no_header=not all(field.isdigit() for field in first_line.split()),
        unicode_errors="replace",  # the original word2vec cuts long words inside a character
    )


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / lengths.clip(min=1e-9), np.float32)
