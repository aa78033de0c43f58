"""Fills a budget of words or sentences, best first. It suits a text of any length."""

import heapq
import math
from collections.abc import Collection, Sequence

from summarizer.analysis.ties import NEEDED, Risks

Links = Sequence[Collection[int]]

# A sentence that needs more company than this waits until some of it has been chosen.
_LARGEST_BUNDLE = 12
_MOST_NEW_OFFERS = 4 * _LARGEST_BUNDLE
# It cannot weigh a risk against a gain, so it takes fewer risks than the search does.
_LARGEST_RISK = NEEDED / 2


class Greedy:
    """Takes the sentence with most gain for its cost, together with all that it needs."""

    def __init__(self, gains: Sequence[float], costs: Sequence[int], risks: Risks) -> None:
        self._gains = gains
        self._costs = costs
        self._needs = [[at for at, risk in own.items() if risk >= _LARGEST_RISK] for own in risks]
        self._needed_by: list[list[int]] = [[] for _ in risks]
        for index, needed in enumerate(self._needs):
            for other in needed:
                self._needed_by[other].append(index)

    def fill(self, budget: float) -> set[int]:
        chosen: set[int] = set()
        offers = [self._offer(index, chosen) for index in range(len(self._gains))]
        heapq.heapify(offers)
        while offers and budget > 0:
            _, _, cost, bundle = heapq.heappop(offers)
            # If part of it has been chosen, the offer has been made anew since.
            if cost <= budget and chosen.isdisjoint(bundle):
                chosen.update(bundle)
                budget -= cost
                for dependant in self._dependants(bundle, chosen):
                    heapq.heappush(offers, self._offer(dependant, chosen))
        return chosen

    def fill_at_least(self, count: int) -> set[int]:
        """If nothing else fits, the earliest sentences follow, since they need least."""
        chosen = self.fill(count)
        for index in range(len(self._gains)):
            if len(chosen) < count and index not in chosen:
                chosen.update(reach([index], self._needs, chosen, math.inf))
        return chosen

    def least_extract(self) -> set[int]:
        """The best sentence that needs no other, or else the first with all that it needs."""
        free = [index for index, needed in enumerate(self._needs) if not needed]
        if not free:
            return self.fill_at_least(1)
        return {max(free, key=lambda index: self._gains[index] / self._costs[index])}

    def _offer(self, index: int, chosen: set[int]) -> tuple[float, int, float, list[int]]:
        gain, bundle = self._gains[index], [index]
        cost: float = self._costs[index]
        if self._needs[index]:
            for member in reach(bundle, self._needs, chosen, _LARGEST_BUNDLE)[1:]:
                gain += self._gains[member]
                cost += self._costs[member]
        return -gain / cost, index, cost if len(bundle) <= _LARGEST_BUNDLE else math.inf, bundle

    def _dependants(self, bundle: list[int], chosen: set[int]) -> list[int]:
        """The sentences whose offers change, now that `bundle` has been chosen."""
        direct = {index for member in bundle for index in self._needed_by[member]} - chosen
        return reach([*direct], self._needed_by, chosen, len(direct) + _MOST_NEW_OFFERS)


def reach(found: list[int], links: Links, chosen: set[int], most: float) -> list[int]:
    """Extend `found` with what it links to and the extract lacks; give up once past `most`."""
    seen = set(found)
    for index in found:
        for other in links[index]:
            if other not in chosen and other not in seen:
                seen.add(other)
                found.append(other)
        if len(found) > most:
            break
    return found
