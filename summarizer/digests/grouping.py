"""Groups the reports of each event, and relates the groups to one another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from summarizer.analysis.categories import CATEGORIES
from summarizer.digests import headlines
from summarizer.digests.clusters import Grouping
from summarizer.digests.feed_text import own_text
from summarizer.digests.linkage import link
from summarizer.digests.merit import merits
from summarizer.digests.openings import OPENING, Opening, read_openings
from summarizer.digests.pair_model import PairModel
from summarizer.digests.pairs import Pairs
from summarizer.digests.pool import Pool
from summarizer.digests.sparse import Floats, Indexes
from summarizer.digests.term_vectors import TermVectors
from summarizer.digests.word_index import WordIndex
from summarizer.environment import Environment
from summarizer.model import Model, load_model
from summarizer.model_files import ModelFiles
from summarizer.stories import Report
from summarizer.text.words import tokenize_typed

_SAME_EVENT = 0.55  # the mean chance at which two groups are joined
_SAME_FAMILY = 0.17
_SAME_THREAD = 0.16  # the mean likeness of their terms
_LOOK_ALIKE = -0.5  # in place of a chance, so that a few such pairs keep two groups apart
_HELD_BACK_MERIT, _GUEST_MERIT = -1.0, -10.0
_INDEXED = 20_000  # characters of a text


class _Links(NamedTuple):
    """Each has an entry for each report."""

    levels: list[Indexes]  # its group, family and thread
    merit: Floats
    categories: Floats  # the chance of each


def group(
    reports: Sequence[Report],
    guests: Sequence[Report] = (),
    *,
    model: Model | None = None,
    pair_model: PairModel | None = None,
    indexed: bool = True,
) -> Grouping:
    """Guests may join a group or form their own, and change nothing among `reports`.

    Unless it is `indexed`, `concerning` finds nothing in the result.
    """
    model, every = model or load_model(), [*reports, *guests]
    openings = read_openings(reports)
    links = _link(openings, model, pair_model, None)
    if guests:
        openings += read_openings(guests)
        links = _link(openings, model, pair_model, links)
    groups, families, threads = links.levels
    is_guest = np.arange(len(every)) >= len(reports)
    told = list(zip(every, openings, strict=True))
    is_held_back = np.array([headlines.is_held_back(o.title, r.url) for r, o in told], np.bool_)
    firsts = np.unique(groups, return_index=True)[1]
    votes = np.zeros((len(firsts), len(CATEGORIES)))
    np.add.at(votes, groups, links.categories * (is_guest == is_guest[firsts][groups])[:, None])
    merit = links.merit + _HELD_BACK_MERIT * is_held_back + _GUEST_MERIT * is_guest
    # A report of no known outlet counts as an outlet of its own.
    outlets: dict[str | int, int] = {}
    numbers = [outlets.setdefault(o.outlet or at, len(outlets)) for at, o in enumerate(openings)]
    return Grouping(
        group=groups.astype(np.int32),
        outlet=np.array(numbers, np.int32),
        merit=merit.astype(np.float32),
        is_held_back=is_held_back,
        family=families[firsts].astype(np.int32),
        thread=threads[firsts].astype(np.int32),
        categories=tuple(CATEGORIES[best] for best in votes.argmax(1).tolist()),
        words=WordIndex(map(_subject_words, told if indexed else ()), model.toolkit.lexicon),
    )


def _link(
    openings: list[Opening], model: Model, pair_model: PairModel | None, hosts: _Links | None
) -> _Links:
    """`hosts` is the result for the first reports by themselves, and it stands."""
    groups = np.arange(len(openings))
    if not openings:
        return _Links([groups] * 3, np.zeros(0), np.zeros((0, len(CATEGORIES))))
    files = ModelFiles.in_use(Environment.read())
    pool = Pool(openings, model.toolkit, files)
    pairs = Pairs(pool, TermVectors.load(files))
    chances = (pair_model or PairModel.load(files))(pairs.features())
    chances[pairs.are_look_alikes() | pairs.are_of_different_times()] = _LOOK_ALIKE
    steps = (chances, _SAME_EVENT), (chances, _SAME_FAMILY), (pairs.circle_likeness, _SAME_THREAD)
    levels = []
    for level, (strengths, least) in enumerate(steps):
        settled = hosts.levels[level] if hosts else groups[:0]
        groups = _keeping(settled, groups)
        apart = groups[: len(settled)].tolist()
        levels.append(groups := link(groups, pairs.first, pairs.second, strengths, least, apart))
    merit, categories = merits(pool, levels[0]), pool.categories
    if hosts:
        merit[: len(hosts.merit)], categories[: len(hosts.merit)] = hosts.merit, hosts.categories
    return _Links(levels, merit, categories)


def _keeping(settled: Indexes, groups: Indexes) -> Indexes:
    """The groups, joined wherever their first reports are settled as one."""
    homes = np.arange(groups.max() + 1) + len(settled)
    homes[groups[: len(settled)]] = settled
    return homes[groups]


def _subject_words(told: tuple[Report, Opening]) -> Iterator[str]:
    """A report concerns what it opens on, and what it comes back to."""
    report, opening = told
    later = Counter(tokenize_typed(own_text(report)[OPENING:_INDEXED]))
    yield from {*opening.tokens, *(word for word, count in later.items() if count > 1)}
