"""Finds the pairs of reports that are worth comparing, and compares them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, eye_array, triu, vstack

from summarizer.digests import headlines
from summarizer.digests.inputs import LONGEST_EVENT, is_whole_day
from summarizer.digests.linkage import NEIGHBOURS
from summarizer.digests.pool import Pool
from summarizer.digests.sparse import (
    Floats,
    Table,
    directions,
    dots,
    row_of_cell,
    strongest,
    table_of_keys,
    unit,
    weighted,
)
from summarizer.digests.term_vectors import TermVectors

# These two bound the work for one report, whatever the size of the pool.
_SEARCH_TERMS = 25
_REPORTS_A_TERM = 60
_ROWS_AT_ONCE = 500
_LEAST_LIKENESS = 0.04
_PARTS = 16  # so that the vectors of all pairs are not in memory at once

_CIRCLE = 5  # a report's closest neighbours, which lend it their words
_CIRCLE_LIKENESS = 0.25
_CIRCLE_TERMS = 60
_OWN_SHARE = 0.5
_CIRCLE_HOURS = 12  # a neighbour this far off in time lends a third as much

_HALF_DAY, _MOST_HOURS = 12, 36
_HOURS_OF_AN_EVENT = LONGEST_EVENT.total_seconds() / 3600
_HOURS_OF_A_BULLETIN = 18
# What stands in where an input does not say: about the mean among true pairs.
_USUAL_HOURS, _USUAL_SAME_OUTLET = 4.0, 0.15
_TERM_WEIGHT = 5.0  # of a fairly rare one
_EVERYDAY_TURNS = frozenset({"arrest"})  # a day has dozens, all worded alike


class Pairs:
    """Each array has an entry for each pair."""

    def __init__(self, pool: Pool, vectors: TermVectors) -> None:
        self._pool = pool
        self.first, self.second = _candidates(pool.terms)
        self._gaps, self._hours = self._hours_apart()
        self._likeness = self._dots(pool.terms)
        self._meaning = self._dense_dots(directions(pool.terms @ vectors.of(pool.keys)))
        # A short lead says little, so each report borrows from those most like it.
        self._circles = unit(strongest(self._lenders() @ pool.terms, _CIRCLE_TERMS))
        self.circle_likeness = self._dots(self._circles)
        self._districts_differ, self._one_is_local = self._compare_districts()
        self._turns = [headlines.turns(each.head) for each in pool.openings]

    def features(self) -> dict[str, Floats]:
        """Each is the same whichever report comes first.

        Shared people are not among them: every tribute to the famous dead names the same one.
        """
        pool, weights = self._pool, self._pool.weights
        has_speaker = np.diff(pool.head_speakers.indptr) > 0
        asks = np.array([headlines.asks(each.title) for each in pool.openings], float)
        is_untitled = np.array([not each.title for each in pool.openings], float)
        telling_turns = table_of_keys(turns - _EVERYDAY_TURNS for turns in self._turns)
        return {
            "terms shared": np.log1p(self._dots(weighted(pool.uses, weights / _TERM_WEIGHT))),
            "circles": self.circle_likeness,
            "circle and report": self._each_way(self._circles, pool.terms).min(0),
            "meaning": self._meaning,
            "category": self._dense_dots(np.sqrt(pool.categories)),
            "names lacked": self._lacked(weighted(pool.heads, weights * pool.is_name)),
            "speakers": self._both(has_speaker).sum(0, dtype=float),
            "speakers shared": self._dots(unit(weighted(pool.speakers, weights))),
            "speaker lacked": self._lacked(weighted(pool.head_speakers, weights)),
            "turn shared": self._dots(telling_turns).clip(max=1),
            "turns lacked": self._turns_lacked(),
            "questions": self._both(asks).sum(0),
            "districts differ": self._districts_differ.astype(float),
            "shorter length": np.log1p(self._both(np.diff(pool.uses.indptr)).min(0)),
            "hours": self._hours.clip(max=_MOST_HOURS),
            "same outlet": self._same_outlet(),
            "untitled": self._both(is_untitled).sum(0),
        }

    def are_look_alikes(self) -> NDArray[np.bool_]:
        """Harm done in different places. Numbers are no guide, as one event's tolls differ."""
        is_harm = np.array([bool(turns & headlines.HARMS) for turns in self._turns], np.bool_)
        are_harms = self._both(is_harm).all(0)
        result: NDArray[np.bool_] = are_harms & (self._districts_differ | self._one_is_local)
        return result

    def are_of_different_times(self) -> NDArray[np.bool_]:
        """Days apart, or one day's count and the next day's."""
        counts_a_day = [headlines.counts_a_day(o.title + o.lead) for o in self._pool.openings]
        are_bulletins = self._both(np.array(counts_a_day, np.bool_)).all(0)
        return self._gaps > np.where(are_bulletins, _HOURS_OF_A_BULLETIN, _HOURS_OF_AN_EVENT)

    def _hours_apart(self) -> tuple[Floats, Floats]:
        """As dated, with a whole day at its noon; and as the model takes them."""
        times = [each.published for each in self._pool.openings]
        is_day = np.array([bool(time and is_whole_day(time)) for time in times], np.bool_)
        hours = np.array([time.timestamp() / 3600 if time else np.nan for time in times])
        gaps = np.abs(np.subtract(*self._both(hours + _HALF_DAY * is_day)))
        at_least = np.maximum(gaps - _HALF_DAY, _USUAL_HOURS)
        apart = np.where(self._both(is_day).any(0), at_least, gaps)
        return gaps, np.asarray(np.nan_to_num(apart, nan=_USUAL_HOURS))

    def _compare_districts(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        pool = self._pool
        anywhere = [pool.districts(each.tokens) for each in pool.openings]
        in_head = np.array([bool(pool.districts(each.head)) for each in pool.openings], np.bool_)
        early = [pool.districts(each.title + each.lead) for each in pool.openings]
        has_text = np.array([bool(each.sentences) for each in pool.openings], np.bool_)
        table = table_of_keys([*early, *anywhere])
        share_none = self._each_way(table[: pool.size], table[pool.size :]).sum(0) == 0
        differ = share_none & self._both(np.array([*map(bool, early)], np.bool_)).all(0)
        return differ, share_none & (self._both(in_head) & self._both(has_text)[::-1]).any(0)

    def _lenders(self) -> Table:
        """Report x report: how much each takes from each of its circle, itself included."""
        size, likeness = self._pool.size, (self._likeness + self._meaning) / 2
        lent = likeness * (likeness > _CIRCLE_LIKENESS) * np.exp(-self._hours / _CIRCLE_HOURS)
        links = csr_array((lent, (self.first, self.second)), shape=(size, size))
        return strongest(links + links.T, _CIRCLE) + _OWN_SHARE * eye_array(size)

    def _same_outlet(self) -> Floats:
        outlets = self._both(np.array([each.outlet for each in self._pool.openings], object))
        return np.where((outlets == "").any(0), _USUAL_SAME_OUTLET, outlets[0] == outlets[1])

    def _turns_lacked(self) -> Floats:
        """How many of the two are headlined with a turn that the other never mentions."""
        size = self._pool.size
        anywhere = (headlines.turns(each.tokens) for each in self._pool.openings)
        table = table_of_keys([*self._turns, *anywhere])
        told = self._each_way(table[:size], table[size:])
        return np.asarray((told < self._both(table[:size].sum(1))).sum(0, dtype=float))

    def _lacked(self, table: Table) -> Floats:
        """The most that either has, in this table, of terms which the other never uses."""
        lacked = self._both(table.sum(1)) - self._each_way(table, self._pool.uses)
        return np.asarray(np.log1p(lacked.max(0).clip(0) / _TERM_WEIGHT))

    def _dots(self, table: Table) -> Floats:
        return dots(table, self.first, table, self.second)

    def _dense_dots(self, rows: Floats) -> Floats:
        parts = zip(
            *(np.array_split(each, _PARTS) for each in (self.first, self.second)), strict=True
        )
        return np.concatenate([np.vecdot(rows[first], rows[second]) for first, second in parts])

    def _each_way(self, one: Table, other: Table) -> Floats:
        first, second = self.first, self.second
        return np.array([dots(one, first, other, second), dots(one, second, other, first)])

    def _both(self, by_report: NDArray[Any]) -> NDArray[Any]:
        return by_report.take([self.first, self.second], axis=0)


def _candidates(terms: Table) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each report with the few that share most of its weightiest terms."""
    sought, users = strongest(terms, _SEARCH_TERMS), strongest(terms.T.tocsr(), _REPORTS_A_TERM)
    parts = []
    for start in range(0, terms.shape[0], _ROWS_AT_ONCE):
        found = sought[start : start + _ROWS_AT_ONCE] @ users
        found.data[found.data < _LEAST_LIKENESS] = 0
        found.eliminate_zeros()
        parts.append(strongest(found, NEIGHBOURS + 1))  # it finds itself too
    nearest = vstack(parts)
    pairs = triu(nearest + nearest.T, 1, "csr")
    return row_of_cell(pairs), pairs.indices.astype(np.intp)
