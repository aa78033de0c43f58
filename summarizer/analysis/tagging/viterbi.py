"""Finds the best tag sequences of many short chains, under several CRFs, all at once."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

_CHAINS_AT_ONCE = 512


class Viterbi:
    """NumPy's cost is by the call, so each step advances every chain of every CRF by a word."""

    def __init__(self, transitions: NDArray[np.float32]) -> None:
        """`transitions` is CRF x tag x next tag."""
        self._crfs, self._tags, _ = transitions.shape
        self._onward = np.tile(np.hstack(list(transitions)), _CHAINS_AT_ONCE)
        self._backward = transitions.transpose(0, 2, 1).reshape(-1, self._tags)
        self._first_tags = np.tile(np.arange(self._crfs) * self._tags, _CHAINS_AT_ONCE)

    def decode(self, emissions: NDArray[np.float32], starts: NDArray[np.intp]) -> NDArray[np.intp]:
        """From token x (CRF x tag) scores, and where each chain starts, to token x CRF tags."""
        tags = np.empty((len(emissions), self._crfs), np.intp)
        edges = np.concatenate((starts, (len(emissions),)))
        for first in range(0, len(starts), _CHAINS_AT_ONCE):
            batch = edges[first : first + _CHAINS_AT_ONCE + 1]
            lengths = batch[1:] - batch[:-1]
            # Packed place by place, longest chain first, each step lines up with the one before.
            longest_first = (-lengths).argsort()
            lengths = lengths.take(longest_first)
            places, chains = (np.arange(lengths[0])[:, None] < lengths).nonzero()
            packing = batch.take(longest_first).take(chains) + places
            bounds = [0, *(np.bincount(places).cumsum() * self._crfs).tolist()]
            scores = emissions.take(packing, axis=0).reshape(-1, self._tags)
            tags[packing] = self._best(scores, bounds).reshape(-1, self._crfs)
        return tags

    def _best(self, scores: NDArray[np.float32], bounds: list[int]) -> NDArray[np.intp]:
        size, onward, highest = self._tags, self._onward, np.maximum.reduce
        by_tag, flat = scores.T, scores.reshape(-1)
        for before, start, end in zip(bounds, bounds[1:], bounds[2:], strict=False):
            paths = by_tag[:, before : before + end - start].repeat(size, 1)
            paths += onward[:, : (end - start) * size]
            step = flat[start * size : end * size]
            step += highest(paths)

        backward, first_tags = self._backward, self._first_tags
        best = [scores[bounds[-2] :].argmax(1)]
        for end, start in pairwise(bounds[-2::-1]):
            later = best[-1]
            continuing = scores[start : start + len(later)]
            continuing += backward.take(later + first_tags[: len(later)], 0)
            best.append(scores[start:end].argmax(1))
        return np.concatenate(best[::-1])
