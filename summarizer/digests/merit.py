"""Which of a story's reports is the one to quote."""

from collections.abc import Sequence

import numpy as np

from summarizer.digests import headlines
from summarizer.digests.openings import Opening
from summarizer.digests.sparse import Floats, Indexes

# Beside a report's mean chance of telling the same event as the others, which counts 1.
_LATEST = 0.3
_PLAIN_HEADLINE = 0.4
_WHOLE_SENTENCE = 0.3
_SECOND_SENTENCE = 0.1
_STILL_TO_HAPPEN = -0.3


def merits(openings: Sequence[Opening], groups: Indexes, agreement: Floats) -> Floats:
    """`agreement` is each report's sum of chances with the others in its group."""
    sizes = np.bincount(groups)
    others = (sizes[groups] - 1).clip(1)
    times = [each.published.timestamp() if each.published else 0 for each in openings]
    places = np.lexsort((times, groups)).argsort() - (sizes.cumsum() - sizes)[groups]
    lateness = places / others * np.array(times, np.bool_)
    return np.asarray(agreement / others + _LATEST * lateness + [*map(_on_its_own, openings)])


def _on_its_own(opening: Opening) -> float:
    whole = sum("।" in sentence[-2:] for sentence in opening.sentences)
    return (
        _PLAIN_HEADLINE * headlines.is_plain(opening.title)
        + _WHOLE_SENTENCE * (whole > 0)
        + _SECOND_SENTENCE * (whole > 1)
        + _STILL_TO_HAPPEN * headlines.looks_ahead(opening.title, opening.lead)
    )
