"""The one place that chooses sentences by their scores, up to the length asked for."""

import numpy as np
from numpy.typing import ArrayLike

from summarizer.analysis.document import standardised
from summarizer.length import Length
from summarizer.selection.candidates import Candidates
from summarizer.selection.greedy import Greedy
from summarizer.selection.search import LONGEST_SEARCH, best_extract

__all__ = ["Candidates", "select"]


def select(weighted_sums: ArrayLike, candidates: Candidates, length: Length) -> list[int]:
    """At least one sentence, in article order, each with all that it needs.

    Where no such extract has the length asked for, it is longer by as little as will do.
    """
    if candidates.barred:
        kept = [index for index in range(len(candidates.words)) if index not in candidates.barred]
        sums = np.asarray(weighted_sums)[kept]
        return [kept[index] for index in select(sums, candidates.only(kept), length)]

    # Standardised, so that only the weights' proportions matter, and not their scale.
    scores, words = standardised(np.asarray(weighted_sums, np.float64)), candidates.words
    if (budget := length.words_of(sum(words))) is not None:
        greedy = Greedy((scores * words).tolist(), words, candidates.risks)
        return sorted(greedy.fill(budget) or greedy.least_extract())

    count = length.sentences_of(len(words) + candidates.others)
    if count >= len(words):
        return list(range(len(words)))
    gains = candidates.gains(scores)
    is_searchable = any(candidates.risks) and len(words) <= LONGEST_SEARCH
    if is_searchable and (chosen := best_extract(gains, candidates.risks, count)):
        return chosen
    return sorted(Greedy(gains.tolist(), [1] * len(words), candidates.risks).fill_at_least(count))
