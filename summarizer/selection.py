"""The one place that ranks sentences, cuts at the length asked for, and restores their order."""

import heapq
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

# A sentence that needs more company than this waits until some of it has been chosen.
_LARGEST_BUNDLE = 12


@dataclass(frozen=True)
class Length:
    """How much to keep. The ratio of sentences holds unless another measure is given."""

    ratio: float = 0.4
    sentences: int | None = None
    words: int | None = None
    word_share: float | None = None

    def __post_init__(self) -> None:
        for name, share in (("ratio", self.ratio), ("word share", self.word_share)):
            if share is not None and not 0 < share <= 1:
                raise ValueError(f"{name} must be above 0 and at most 1, not {share}.")
        if self.sentences is not None and self.words is not None:
            raise ValueError("Give sentences or words, not both.")
        for name, count in (("sentences", self.sentences), ("words", self.words)):
            if count is not None and (count < 1 or count % 1):
                raise ValueError(f"{name} must be a whole number from 1 up, not {count}.")

    def sentences_of(self, total: int) -> int:
        wanted = self.sentences or max(1, math.floor(self.ratio * total + 0.5))
        return min(int(wanted), total)

    def words_of(self, total: int) -> int | None:
        """The budget of words, if the length is measured in words."""
        return round(self.word_share * total) if self.word_share else self.words


def select(
    gains: Sequence[float], costs: Sequence[int], needs: Sequence[Collection[int]], budget: int
) -> list[int]:
    """Greedily the sentences with most gain for their cost, each with all that it needs."""
    needed_by: list[list[int]] = [[] for _ in gains]
    for index, needed in enumerate(needs):
        for other in needed:
            needed_by[other].append(index)
    chosen: set[int] = set()

    def offer(index: int) -> tuple[float, int, int, list[int]]:
        if not needs[index]:
            return -gains[index] / costs[index], index, costs[index], [index]
        bundle = _reach([index], needs, chosen, _LARGEST_BUNDLE)
        cost = sum([costs[member] for member in bundle])
        gain = sum([gains[member] for member in bundle])
        return -gain / cost, index, cost if len(bundle) <= _LARGEST_BUNDLE else budget + 1, bundle

    offers = [offer(index) for index in range(len(gains))]
    heapq.heapify(offers)
    while offers and budget > 0:
        _, _, cost, bundle = heapq.heappop(offers)
        # An offer that overlaps the extract has been made anew since.
        if cost <= budget and chosen.isdisjoint(bundle):
            chosen.update(bundle)
            budget -= cost
            for index in _dependants(bundle, needed_by, chosen):
                heapq.heappush(offers, offer(index))
    return sorted(chosen)


def _dependants(bundle: list[int], needed_by: list[list[int]], chosen: set[int]) -> Iterator[int]:
    direct = {index for member in bundle for index in needed_by[member]} - chosen
    if direct:
        yield from _reach(list(direct), needed_by, chosen, len(direct) + 4 * _LARGEST_BUNDLE)


def _reach(
    found: list[int], links: Sequence[Collection[int]], chosen: set[int], most: int
) -> list[int]:
    """`found` and what it links to, short of the chosen; the search stops once past `most`."""
    seen = set(found)
    for index in found:
        for other in links[index]:
            if other not in chosen and other not in seen:
                seen.add(other)
                found.append(other)
        if len(found) > most:
            break
    return found
