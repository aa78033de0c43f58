"""Finds the extract of an article that gains most, less the risks that it runs.

An extract is a path from before the first sentence to after the last. A step gains the sentence
that it lands on, and pays for each sentence that it skips and that either of its ends is tied to.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Values
from summarizer.analysis.ties import NEEDED, Risks

LONGEST_SEARCH = 100  # sentences; the time grows with the cube of their number
_RISK_COST = 2.4  # of a sure risk, in standard deviations of the score
_OPENING_HARM = 2.5  # with nothing shown before it, a reader cannot even guess what is meant
_FORBIDDEN = 1e6
_MOST_BRANCHINGS = 30

Steps = NDArray[np.float64]  # to x from. Place 0 is the start, and the last place is the end.
_BACKWARD = np.triu(np.full((LONGEST_SEARCH + 2,) * 2, -np.inf))


class _Path(NamedTuple):
    """In order of merit: the fewest sentences over the count, then the least loss."""

    size: int
    loss: float
    chosen: list[int]


def best_extract(gains: Values, risks: Risks, count: int) -> list[int] | None:
    """None if the needs are too tangled to settle quickly.

    A step sees only the sentences that it skips, so a path may miss a need that is further off.
    The search then goes on in two branches: without that sentence, and with what it needs.
    """
    branches = [(_best_path(steps := _steps(gains, risks), count), steps)]
    for _ in range(_MOST_BRANCHINGS):
        path, steps = branches.pop()
        unmet = next(_unmet_needs(path.chosen, risks), None)
        if unmet is None:
            return path.chosen
        sentence, other = (index + 1 for index in unmet)
        without_it, with_other = steps.copy(), steps.copy()
        without_it[sentence] -= _FORBIDDEN
        with_other[other + 1 :, :other] -= _FORBIDDEN
        branches += [(_best_path(each, count), each) for each in (without_it, with_other)]
        branches.sort(key=itemgetter(0), reverse=True)
    return None


def _steps(gains: Values, risks: Risks) -> Steps:
    places = len(gains) + 2
    costs = np.zeros((places, places))  # of a sentence x without another
    for sentence, own in enumerate(risks, start=1):
        for other, risk in own.items():
            costs[sentence, other + 1] = _RISK_COST * risk if risk < NEEDED else _FORBIDDEN
    # What a sentence pays for all those from itself up to, or back to, each place.
    so_far = costs.cumsum(axis=1)
    so_far -= so_far.diagonal()[:, None].copy()
    steps: Steps = so_far + (costs - so_far).T + _BACKWARD[:places, :places]
    steps[:, 0] *= _OPENING_HARM
    steps[1:-1] += gains[:, None]
    return steps


def _best_path(steps: Steps, count: int) -> _Path:
    """Of `count` sentences, or the fewest above that which will do."""
    best = [steps[:, 0]]  # for 1, 2, ... steps: the gain of the best path to each place
    while len(best) <= count or best[-1][-1] < -_FORBIDDEN / 2:
        if len(best) == len(steps):
            return _Path(len(steps), 0, [])
        best.append(np.maximum.reduce(steps + best[-1], axis=1))
    chosen, place = [], -1
    for earlier in best[-2::-1]:
        place = int((steps[place] + earlier).argmax())
        chosen.append(place - 1)
    return _Path(len(chosen), -best[-1][-1], chosen[::-1])


def _unmet_needs(chosen: list[int], risks: Risks) -> Iterator[tuple[int, int]]:
    for sentence in chosen:
        for other, risk in risks[sentence].items():
            if risk >= NEEDED and other not in chosen:
                yield sentence, other
