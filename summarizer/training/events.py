"""Learns the digest's term vectors from news: a headline and its lead tell one event in two ways.

Each must pick the other out of a batch on the same subject, so the vectors learn what tells one
event from its neighbours, where word2vec's learn the subject.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np
from scipy.sparse import csr_array, vstack

from summarizer.analysis.toolkit import Toolkit
from summarizer.digests.openings import Opening
from summarizer.digests.pool import Pool
from summarizer.digests.sparse import Floats, Indexes, Table, directions, unit, weighted
from summarizer.digests.term_vectors import TermVectors
from summarizer.model_files import ModelFiles
from summarizer.training.news import NewsItem

LEAST_HEADLINES = 20_000
_LEAD_TOKENS = 60
_LEAST_USERS = 5  # of a term
_COMMON_WORDS = 5000  # their mean vector is what all words share
_EPOCHS, _BATCH = 8, 512
_BATCHES_A_SUBJECT = 0.6
_RATE, _TEMPERATURE, _DROPOUT = 0.3, 0.07, 0.1
_LARGEST_BYTE = 127


def train_term_vectors(
    news: Iterable[NewsItem], toolkit: Toolkit, files: ModelFiles, seed: int
) -> TermVectors | None:
    """None if too few of the items have a headline."""
    titled = {tuple(item.title): item for item in news if item.title and item.sentences}
    if len(titled) < LEAST_HEADLINES:
        return None
    openings = [
        Opening(item.title, [[*islice(chain(*item.sentences), _LEAD_TOKENS)]], "", None)
        for item in titled.values()
    ]
    pool = Pool(openings, toolkit, files)
    kept = np.flatnonzero(np.bincount(pool.uses.indices) >= _LEAST_USERS)
    heads, leads = (
        unit(weighted(each, pool.weights)[:, kept]) for each in (pool.heads, pool.texts)
    )
    by_word = toolkit.lexicon.vectors.astype(np.float32)
    chance = np.random.default_rng(seed)
    vectors = directions(by_word - by_word[:_COMMON_WORDS].mean(0))[pool.rows[kept]]
    vectors *= (pool.rows[kept] != toolkit.lexicon.blank_row)[:, None]
    vectors += directions(chance.standard_normal(vectors.shape, np.float32)) / 2
    _fit(vectors, heads, leads, chance)
    table = (vectors * _LARGEST_BYTE / np.abs(vectors).max()).round().astype(np.int8)
    return TermVectors({pool.keys[column]: row for row, column in enumerate(kept)}, table)


def _fit(vectors: Floats, heads: Table, leads: Table, chance: np.random.Generator) -> None:
    """In place, by AdaGrad."""
    squares = np.full((len(vectors), 1), 1e-8, np.float32)
    for _ in range(_EPOCHS):
        for batch in _batches(directions((heads + leads) @ vectors), chance):
            both = vstack([heads[batch], leads[batch]], "csr")
            used, columns = np.unique(both.indices, return_inverse=True)
            values = both.data * (chance.random(both.nnz) > _DROPOUT)
            both = csr_array((values, columns, both.indptr), shape=(2 * len(batch), len(used)))
            slopes = both.T @ _slopes(both @ vectors[used])
            squares[used] += np.square(slopes).sum(1, keepdims=True)
            vectors[used] -= _RATE * slopes / np.sqrt(squares[used])


def _batches(meanings: Floats, chance: np.random.Generator) -> Iterator[Indexes]:
    """Items that are nearest to the same few, drawn at random, come together."""
    size = len(meanings)
    subjects = meanings[chance.choice(size, round(size / _BATCH / _BATCHES_A_SUBJECT))]
    order = np.lexsort((chance.random(size), (meanings @ subjects.T).argmax(1)))
    for start in chance.permutation(size // _BATCH) * _BATCH:
        yield order[start : start + _BATCH]


def _slopes(sums: Floats) -> Floats:
    """Of the softmax loss both ways. The first half of the rows are headlines, the rest leads."""
    units = directions(sums)
    heads, leads = np.split(units, 2)
    odds = np.exp(heads @ leads.T / _TEMPERATURE)
    errors = odds / odds.sum(0) + odds / odds.sum(1, keepdims=True)
    errors[np.diag_indices(len(heads))] -= 2
    slopes = np.vstack([errors @ leads, errors.T @ heads])
    across = slopes - units * np.vecdot(slopes, units)[:, None]
    # A row with no term has no length, and no term to move either.
    return np.asarray(across / (np.linalg.norm(sums, axis=1, keepdims=True) + 1e-6))
