"""Chooses the one or two sentences that go under a headline."""

from collections.abc import Iterator

from summarizer.digests.novelty import Novelty
from summarizer.digests.passages import Passages
from summarizer.digests.writing import LEAST_WORTH, Extra

_REACH = 8  # sentences. A digest quotes none further in, unless one of these needs it.
_MOST_SENTENCES = 2
_LONGEST_SUMMARY, _LONGEST_WITH_EXTRA = 500, 340  # characters, so that ten stories fit a message
_FEWEST_NEW_STEMS, _FEWEST_IN_EXTRA = 3, 4
_LEAST_NEW_SHARE = 0.55  # of a second sentence's stems


class Chooser:
    """`headline` holds the sentence that serves as one, in an article that has none."""

    def __init__(
        self, passages: Passages, novelty: Novelty, worths: list[float], headline: list[int]
    ) -> None:
        self._passages, self._novelty, self._worths = passages, novelty, worths
        self._headline, self._most = headline, _MOST_SENTENCES + len(headline)
        start = headline[0] + 1 if headline else 0
        within = range(start, min(len(worths), _REACH))
        self._candidates = [at for at in within if not passages.only_points_back(at)]

    def first(self) -> list[int]:
        """The lead if it adds to the headline, or else the likeliest to tell a fact."""
        for index in sorted(self._candidates, key=lambda at: (at > 0, -self._worths[at])):
            shown = self._around([*self._headline, index], _LONGEST_SUMMARY)
            adds = (
                shown and len(self._novelty.new_stems(index, self._headline)) >= _FEWEST_NEW_STEMS
            )
            if adds and (self._headline or self._novelty.bears_on_title(shown)):
                return shown
        return []

    def extras(self, shown: list[int]) -> Iterator[Extra]:
        if not shown or len(shown) == self._most:
            return
        for index in self._candidates:
            if index > shown[-1] and self._worths[index] >= LEAST_WORTH:
                new = self._novelty.new_stems(index, shown)
                least = max(_FEWEST_IN_EXTRA, _LEAST_NEW_SHARE * len(self._novelty.stems(index)))
                if len(new) >= least and (
                    both := self._around([*shown, index], _LONGEST_WITH_EXTRA)
                ):
                    summary = self._passages.typed(both[len(self._headline) :])
                    yield Extra(summary, self._worths[index], tuple(sorted(new)))

    def _around(self, sentences: list[int], longest: int) -> list[int]:
        shown, skipped = self._passages.around(sentences, self._most), len(self._headline)
        fits = (
            shown[:skipped] == self._headline
            and len(self._passages.typed(shown[skipped:])) <= longest
        )
        return shown if fits else []


def opening_as_headline(passages: Passages, size: int) -> list[int]:
    """The first sentence that can serve as a headline, then those that it needs."""
    for index in range(min(size, _REACH)):
        shown = passages.around([index], _MOST_SENTENCES + 1)
        if shown[:1] == [index] and len(passages.typed([index])) <= _LONGEST_SUMMARY:
            return shown
    return []
