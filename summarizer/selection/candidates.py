"""An article as selection sees it, and what showing each sentence gains."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from summarizer.analysis.document import Values
from summarizer.analysis.ties import Risks

SHORT_SENTENCE = 7  # words
_PADDING_COST = 0.4  # in standard deviations of the score


class Candidates(NamedTuple):
    """Numbers only."""

    words: Sequence[int]
    risks: Risks
    others: int = 0  # sentences that count towards its length but are no candidates
    shuns_padding: bool = False

    @classmethod
    def untied(cls, sentences: Sequence[Sequence[str]]) -> Self:
        """Sentences, given as their words, that are chosen by their scores alone."""
        return cls([max(len(words), 1) for words in sentences], [{}] * len(sentences))

    def gains(self, scores: Values) -> Values:
        """From standardised scores. A short sentence that scores poorly would only be padding."""
        if not self.shuns_padding:
            return scores
        median = sorted(scores.tolist())[len(scores) // 2]
        is_padding = (np.array(self.words) <= SHORT_SENTENCE) & (scores < median)
        gains: Values = scores - _PADDING_COST * is_padding
        return gains
