"""An article as selection sees it, and what showing each sentence gains."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np

from summarizer.analysis.document import Values
from summarizer.analysis.ties import NEEDED, Risks
from summarizer.selection.greedy import reach

SHORT_SENTENCE = 7  # words
_PADDING_COST = 0.4  # in standard deviations of the score


class Candidates(NamedTuple):
    """Numbers only."""

    words: Sequence[int]
    risks: Risks
    others: int = 0  # sentences that count towards its length but are no candidates
    shuns_padding: bool = False
    barred: frozenset[int] = frozenset()  # never chosen, whatever the length

    @classmethod
    def untied(cls, sentences: Sequence[Sequence[str]]) -> Self:
        """Sentences, given as their words, that are chosen by their scores alone."""
        return cls([max(len(words), 1) for words in sentences], [{}] * len(sentences))

    def barring(self, sentences: Iterable[int]) -> Self:
        """With those sentences barred, and every one that would mislead without them."""
        needed_by: list[list[int]] = [[] for _ in self.risks]
        for index, own in enumerate(self.risks):
            for other, risk in own.items():
                if risk >= NEEDED:
                    needed_by[other].append(index)
        return self._replace(barred=frozenset(reach([*sentences], needed_by, set(), math.inf)))

    def only(self, kept: Sequence[int]) -> Self:
        """Those sentences, numbered anew. The rest still count towards the article's length."""
        place = {index: at for at, index in enumerate(kept)}
        return self._replace(
            words=[self.words[index] for index in kept],
            risks=[
                {place[other]: risk for other, risk in self.risks[index].items() if other in place}
                for index in kept
            ],
            others=self.others + len(self.words) - len(kept),
            barred=frozenset(),
        )

    def gains(self, scores: Values) -> Values:
        """From standardised scores. A short sentence that scores poorly would only be padding."""
        if not self.shuns_padding:
            return scores
        median = sorted(scores.tolist())[len(scores) // 2]
        is_padding = (np.array(self.words) <= SHORT_SENTENCE) & (scores < median)
        gains: Values = scores - _PADDING_COST * is_padding
        return gains
