"""Average-link clustering on a sparse graph."""

import heapq
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

NEIGHBOURS = 25  # that each report is compared with
# The reports of a big story take many angles, so its pieces are less alike than a small one's.
_SIZE_BONUS = 0.15
_MOST_PAIRS_REWARDED = 30


def link(
    groups: NDArray[np.intp],
    first: NDArray[np.intp],
    second: NDArray[np.intp],
    strengths: NDArray[np.floating],
    least: float,
    apart: Collection[int] = (),
) -> NDArray[np.intp]:
    """Join the reports' groups while their pairs are strong enough on average.

    Groups come back numbered in the order of their first reports. A pair that is not given has
    no strength. No two of the groups in `apart` are joined.
    """
    graph = _Graph(np.bincount(groups).tolist(), least, set(apart))
    for one, other, strength in zip(
        groups[first].tolist(), groups[second].tolist(), strengths.tolist(), strict=True
    ):
        if one != other:
            graph.add(one, other, strength, 1)
    homes = np.array(graph.join_all())[groups]
    _, firsts, numbers = np.unique(homes, return_index=True, return_inverse=True)
    return firsts.argsort().argsort()[numbers]


class _Graph:
    def __init__(self, sizes: list[int], least: float, apart: set[int]) -> None:
        self._sizes, self._least, self._apart = sizes, least, apart
        self._edges: list[dict[int, tuple[float, int]]] = [{} for _ in sizes]  # sum and count
        self._queue: list[tuple[float, int, int]] = []

    def add(self, one: int, other: int, strength: float, count: int) -> None:
        total, known = self._edges[one].get(other, (0.0, 0))
        self._edges[one][other] = self._edges[other][one] = (total + strength, known + count)

    def join_all(self) -> list[int]:
        """The group that each ends up in."""
        for one, edges in enumerate(self._edges):
            self._offer(one, [other for other in edges if other > one])
        joins = []
        while self._queue:
            offered, one, other = heapq.heappop(self._queue)
            if other not in self._edges[one]:
                continue
            if self._strength(one, other) < -offered:
                self._offer(one, [other])
            else:
                joins.append(self._join(one, other))
        homes = list(range(len(self._sizes)))
        for kept, gone in reversed(joins):
            homes[gone] = homes[kept]
        return homes

    def _join(self, kept: int, gone: int) -> tuple[int, int]:
        if self._sizes[kept] < self._sizes[gone]:
            kept, gone = gone, kept
        moved, self._edges[gone] = self._edges[gone], {}
        for other, edge in moved.items():
            del self._edges[other][gone]
            if other != kept:
                self.add(kept, other, *edge)
        self._sizes[kept] += self._sizes[gone]
        if gone in self._apart:
            self._apart.add(kept)
        # Only these edges can have grown stronger. The rest are checked when their turn comes.
        self._offer(kept, [other for other in moved if other != kept])
        return kept, gone

    def _offer(self, one: int, others: list[int]) -> None:
        for other in others:
            if (strength := self._strength(one, other)) >= self._least:
                heapq.heappush(self._queue, (-strength, one, other))

    def _strength(self, one: int, other: int) -> float:
        if one in self._apart and other in self._apart:
            return 0
        total, known = self._edges[one][other]
        size, other_size = self._sizes[one], self._sizes[other]
        pairs = size * other_size
        # In a story larger than a report's neighbourhood, most pairs were never compared.
        expected = max(known, pairs * min(1, NEIGHBOURS / (size + other_size)))
        bonus: float = min(pairs, _MOST_PAIRS_REWARDED) ** _SIZE_BONUS
        return total / expected * bonus
