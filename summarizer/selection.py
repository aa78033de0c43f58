"""The one place that chooses sentences by their scores, up to the length asked for."""

import heapq
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from summarizer.analysis.document import standardised
from summarizer.length import Length

Links = Sequence[Collection[int]]

# A sentence that needs more company than this waits until some of it has been chosen.
_LARGEST_BUNDLE = 12
_SECOND_TRIES = 2


class Candidates(NamedTuple):
    """An article as selection sees it: numbers only."""

    words: Sequence[int]
    needs: Links
    others: int = 0  # sentences that count towards its length but are no candidates
    # If given, a sentence gains its words times its score's lead over this. A long sentence then
    # has to be worth its length, and the last places go to short ones.
    par: float | None = None


def select(weighted_sums: ArrayLike, candidates: Candidates, length: Length) -> list[int]:
    """At least one sentence, in article order, each with all that it needs where that can fit."""
    # Standardised, so that only the weights' proportions matter, and not their scale.
    scores = standardised(np.asarray(weighted_sums, np.float64)).tolist()
    words, needs, others, par = candidates
    budget = length.words_of(sum(words))
    if budget is not None:
        gains = [score * size for score, size in zip(scores, words, strict=True)]
        chosen, _ = _Greedy(gains, words, needs).fill(budget)
        free = [index for index, needed in enumerate(needs) if not needed] or [0]
        return sorted(chosen) or [max(free, key=scores.__getitem__)]

    count = min(length.sentences_of(len(words) + others), len(words))
    if par is not None:
        scores = [(score - par) * size for score, size in zip(scores, words, strict=True)]
    chosen = _Greedy(scores, [1] * len(words), needs).fill_exactly(count)
    # If nothing else fits, the earliest sentences, since those lean on nothing that is left out.
    spare = (index for index in range(len(words)) if index not in chosen)
    return sorted([*chosen, *(next(spare) for _ in range(count - len(chosen)))])


class _Greedy:
    """Takes the sentence with most gain for its cost, together with all that it needs."""

    def __init__(self, gains: Sequence[float], costs: Sequence[int], needs: Links) -> None:
        self._gains = gains
        self._costs = costs
        self._needs = needs
        self._needed_by: list[list[int]] = [[] for _ in needs]
        for index, needed in enumerate(needs):
            for other in needed:
                self._needed_by[other].append(index)

    def fill(self, budget: float, start: Collection[int] = ()) -> tuple[set[int], list[int]]:
        """The chosen, and those passed over for want of room, best first."""
        chosen, passed_over = set(start), []
        offers = [self._offer(index, chosen) for index in range(len(self._gains))]
        heapq.heapify(offers)
        while offers and budget > 0:
            _, index, cost, bundle = heapq.heappop(offers)
            if not chosen.isdisjoint(bundle):
                continue  # this offer has been made anew since
            if cost > budget:
                passed_over.append(index)
                continue
            chosen.update(bundle)
            budget -= cost
            for dependant in self._dependants(bundle, chosen):
                heapq.heappush(offers, self._offer(dependant, chosen))
        return chosen, passed_over

    def fill_exactly(self, count: int) -> set[int]:
        """Single sentences can crowd out a better bundle, so those passed over get a second try."""
        chosen, passed_over = self.fill(count)
        offers = (self._offer(index, set()) for index in passed_over)
        starts = dict.fromkeys(frozenset(bundle) for *_, cost, bundle in offers if cost <= count)
        tries = [self.fill(count - len(start), start)[0] for start in list(starts)[:_SECOND_TRIES]]
        return max([chosen, *tries], key=lambda own: (len(own), sum(self._gains[i] for i in own)))

    def _offer(self, index: int, chosen: set[int]) -> tuple[float, int, float, list[int]]:
        gain, bundle = self._gains[index], [index]
        cost: float = self._costs[index]
        if self._needs[index]:
            for member in _reach(bundle, self._needs, chosen, _LARGEST_BUNDLE)[1:]:
                gain += self._gains[member]
                cost += self._costs[member]
        return -gain / cost, index, cost if len(bundle) <= _LARGEST_BUNDLE else math.inf, bundle

    def _dependants(self, bundle: list[int], chosen: set[int]) -> list[int]:
        """The sentences whose offers change, now that `bundle` has been chosen."""
        direct = {index for member in bundle for index in self._needed_by[member]} - chosen
        return _reach([*direct], self._needed_by, chosen, len(direct) + 4 * _LARGEST_BUNDLE)


def _reach(found: list[int], links: Links, chosen: set[int], most: int) -> list[int]:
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
