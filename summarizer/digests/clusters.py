"""Reports once grouped, and the ranking of any subset of them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.digests.word_index import WordIndex

Numbers = NDArray[np.int32]

_REPORT_WEIGHT = 0.25  # in outlets, for an outlet's every further report
_RELATED_WEIGHT = 1.5  # in outlets, for each doubling of the reports on the wider subject


@dataclass(frozen=True, eq=False)
class Grouping:
    """Arrays have an entry for each report, unless they say otherwise."""

    group: Numbers  # reports of one event, numbered from 0
    outlet: Numbers
    merit: NDArray[np.float32]  # as the report to quote
    is_held_back: NDArray[np.bool_]  # an opinion, a listing or a round-up
    family: Numbers  # for each group: those that may well be pieces of one story
    thread: Numbers  # for each group: those on one wider subject
    categories: tuple[str, ...]  # for each group
    words: WordIndex

    def in_category(self, name: str) -> set[int]:
        """The reports of the stories in that category."""
        is_in = np.array([category == name for category in self.categories], np.bool_)
        return set(is_in[self.group].nonzero()[0].tolist())


class Cluster(NamedTuple):
    members: tuple[int, ...]  # the best report to quote comes first
    category: str
    is_minor: bool  # a second piece of a story ranked higher, or a kind that is held back


def rank(
    grouping: Grouping, among: Collection[int] | None = None, *, most: int | None = None
) -> list[Cluster]:
    """The stories that those reports tell, best first, judged on those reports alone."""
    if among is None:
        reports = np.arange(len(grouping.group))
    else:
        reports = np.unique(np.fromiter(among, np.intp, len(among)))
    if not len(reports):
        return []
    reports = reports[np.lexsort((-grouping.merit[reports], grouping.group[reports]))]
    groups, starts, sizes = np.unique(
        grouping.group[reports], return_index=True, return_counts=True
    )
    place = np.arange(len(groups)).repeat(sizes)
    width = grouping.outlet.max() + 1
    outlets = np.bincount(np.unique(place * width + grouping.outlet[reports]) // width)
    is_held_back = np.bincount(place, grouping.is_held_back[reports]) * 2 > sizes
    coverage = outlets + _REPORT_WEIGHT * (sizes - outlets)
    by_coverage = np.lexsort((-coverage, is_held_back))
    is_minor = is_held_back | (_places(grouping.family[groups], by_coverage) > 0)
    threads = grouping.thread[groups]
    own, related = np.log2(sizes), np.log2(np.bincount(threads, sizes)[threads] / sizes)
    # Each further story on one subject gains less from it, or one crisis would fill the digest.
    related /= 1 + _places(threads, np.lexsort((-coverage, is_minor)))
    scores = coverage + _RELATED_WEIGHT * (own + related)
    order = np.lexsort((-scores, is_minor))[:most]
    members = reports.tolist()
    return [
        Cluster(tuple(members[start : start + size]), grouping.categories[group], minor)
        for start, size, group, minor in zip(
            *(each[order].tolist() for each in (starts, sizes, groups, is_minor)), strict=True
        )
    ]


def _places(kinds: Numbers, order: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each item, how many of its kind come before it in that order."""
    by_kind = order[kinds[order].argsort(kind="stable")]
    places = np.empty_like(order)
    places[by_kind] = np.arange(len(order)) - kinds[by_kind].searchsorted(kinds[by_kind])
    return places
