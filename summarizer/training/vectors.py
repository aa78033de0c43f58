"""Trains word2vec, and clusters the vectors for the taggers."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from gensim.models import Word2Vec
from gensim.models.callbacks import CallbackAny2Vec
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize

EPOCHS = 8
_ROLE_EPOCHS = 4
_CLUSTERS = 200
_DIMENSIONS = 96
_LEAST_COUNT = 3
# Rare words have noisy vectors, so they are assigned to clusters but do not shape them.
_CLUSTERED_WORDS = 30_000
# With more workers, the same seed gives different vectors.
_word2vec = partial(Word2Vec, min_count=_LEAST_COUNT, workers=1)


class _AfterEpoch(CallbackAny2Vec):  # type: ignore[misc]
    def __init__(self, advance: Callable[[], None]) -> None:
        self._advance = advance

    def on_epoch_end(self, _model: Word2Vec) -> None:
        self._advance()


def train_vectors(
    sentences: Sequence[list[str]], seed: int, advance: Callable[[], None]
) -> tuple[list[str], NDArray[np.float32]]:
    """The words, commonest first, and their unit vectors."""
    model = _word2vec(
        sentences,
        sg=1,
        vector_size=_DIMENSIONS,
        window=3,  # the taggers read these too, and gain from a narrow window
        sample=1e-4,
        epochs=EPOCHS,
        seed=seed,
        callbacks=[_AfterEpoch(advance)],
    )
    return model.wv.index_to_key, _centred(model.wv.get_normed_vectors())


def role_vectors(
    sentences: Sequence[list[str]], words: list[str], seed: int
) -> NDArray[np.float32]:
    """Vectors from adjacent words alone, which reflect grammar more than topic."""
    model = _word2vec(sentences, window=1, negative=10, epochs=_ROLE_EPOCHS, seed=seed)
    # The words may come from an earlier corpus; those missing from this one get zeros.
    rows = [model.wv.key_to_index.get(word, -1) for word in words]
    return _centred(np.pad(model.wv.vectors, ((0, 1), (0, 0)))[rows])


def _centred(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Without their common direction, unrelated words have a cosine near zero."""
    return np.asarray(normalize(vectors - vectors.mean(axis=0)))


def cluster(vectors: NDArray[np.float32], seed: int) -> NDArray[np.int16]:
    common = vectors[:_CLUSTERED_WORDS]
    means = KMeans(min(_CLUSTERS, len(common) // 2), n_init=1, max_iter=40, random_state=seed)
    return np.asarray(means.fit(common).predict(vectors), np.int16)
