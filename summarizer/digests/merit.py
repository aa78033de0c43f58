"""Which of a story's reports is the one to quote."""

import numpy as np

from summarizer.digests import headlines
from summarizer.digests.novelty import TIMES
from summarizer.digests.openings import Opening
from summarizer.digests.pool import Pool
from summarizer.digests.sparse import Floats, Indexes, Table, dots, table_of, unit, weighted

# Beside how like the others' its headline and its opening are, which count up to 1 each.
_LATEST = 0.15
_PLAIN_HEADLINE = 0.3
_NAMES_SOMETHING, _TELLS_A_TURN = 0.15, 0.15  # as a teaser does not
_SOMEBODYS_WORDS = -0.1
_WHOLE_SENTENCE = 0.3
_SECOND_SENTENCE = 0.05
_STILL_TO_HAPPEN = -0.3
_OPENS_ON_TIME = -0.3  # such a lead tells when and where, and seldom what


def merits(pool: Pool, groups: Indexes) -> Floats:
    sizes = np.bincount(groups)
    times = [each.published.timestamp() if each.published else 0 for each in pool.openings]
    places = np.lexsort((np.array(times), groups)).argsort() - (sizes.cumsum() - sizes)[groups]
    lateness = places / (sizes[groups] - 1).clip(1) * np.array(times, np.bool_)
    heads = unit(weighted(pool.heads, pool.weights))
    likeness = _likeness(heads, groups) + _likeness(pool.terms, groups)
    has_name = pool.heads @ pool.is_name.astype(float) > 0
    alone = _NAMES_SOMETHING * has_name + [*map(_on_its_own, pool.openings)]
    return np.asarray(likeness + _LATEST * lateness + alone)


def _likeness(table: Table, groups: Indexes) -> Floats:
    """Each row's cosine with the middle of its group."""
    members = table_of(groups[:, None].tolist(), groups.max() + 1).T.tocsr()
    return dots(table, np.arange(len(groups)), unit(members @ table), groups)


def _on_its_own(opening: Opening) -> float:
    whole = sum("।" in sentence[-2:] for sentence in opening.sentences)
    is_preview = any(headlines.looks_ahead(opening.title, s) for s in opening.sentences[:2] or [[]])
    return (
        _PLAIN_HEADLINE * headlines.is_plain(opening.title)
        + _TELLS_A_TURN * bool(headlines.turns_taken(opening.title))
        + _SOMEBODYS_WORDS * bool(headlines.speaker(opening.title))
        + _WHOLE_SENTENCE * (whole > 0)
        + _SECOND_SENTENCE * (whole > 1)
        + _OPENS_ON_TIME * (not TIMES.isdisjoint(opening.lead[:1]))
        + _STILL_TO_HAPPEN * is_preview
    )
