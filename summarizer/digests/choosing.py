"""Chooses the one or two sentences that go under a headline."""

from collections.abc import Iterator
from itertools import islice

from summarizer.digests.novelty import Novelty
from summarizer.digests.passages import Passages
from summarizer.digests.writing import LEAST_WORTH, Extra

_REACH = 10  # sentences. A digest quotes none further in, unless one of these needs it.
_MOST_SENTENCES = 2
_LONGEST_SUMMARY, _LONGEST_WITH_EXTRA = 500, 340  # characters, so that ten stories fit a message
_FEWEST_NEW_STEMS = 3
_FEWEST_IN_EXTRA, _FEWEST_WITH_FIGURE = 6, 4  # new stems
_LEAD_BONUS, _BEARING_BONUS = 0.25, 0.8
_FIGURE_BONUS = 0.05
_GAP_COST = 3.0  # times the chance that a sentence refers back
_MOST_DOUBT = 0.1  # past this chance, it brings what it refers to
_FEWEST_FOR_A_STORY = 3  # sentences. Fewer may be an advertisement, so must bear on the title.
_WHEN_AND_WHERE = 0.7  # of its worth is left to a sentence that opens on the day or the hour
_LEAST_NEW_SHARE = 0.6  # of a second sentence's stems


class Chooser:
    """`headline` holds the sentence that serves as one, in an article that has none."""

    def __init__(
        self, passages: Passages, novelty: Novelty, worths: list[float], headline: list[int]
    ) -> None:
        self._passages, self._novelty, self._worths = passages, novelty, worths
        self._headline, self._most = headline, _MOST_SENTENCES + len(headline)
        start = headline[0] + 1 if headline else 0
        within = range(start, min(len(worths), _REACH))
        self._candidates = [at for at in within if not passages.needs.only_points_back(at)]

    def first(self) -> list[int]:
        """The lead, unless it repeats the headline or another is far likelier to tell a fact."""
        headline = self._headline
        for index in sorted(self._candidates, key=self._worth_as_first, reverse=True):
            if len(self._novelty.new_stems(index, headline)) >= _FEWEST_NEW_STEMS:
                shown = self._around([*headline, index], _LONGEST_SUMMARY)
                is_story = headline or len(self._worths) >= _FEWEST_FOR_A_STORY
                if shown and (is_story or any(map(self._novelty.bearing, shown))):
                    return shown
        return []

    def extras(self, shown: list[int]) -> Iterator[Extra]:
        if not shown or len(shown) == self._most:
            return
        novelty = self._novelty
        for index in self._candidates:
            worth = self._worth(index, shown)
            worth *= _WHEN_AND_WHERE if novelty.opens_on_time(index) else 1
            if index <= shown[-1] or worth + _FIGURE_BONUS < LEAST_WORTH:
                continue
            new = novelty.new_stems(index, shown)
            has_figure = any(stem[0].isdigit() for stem in new)
            worth += _FIGURE_BONUS * has_figure
            fewest = _FEWEST_WITH_FIGURE if has_figure else _FEWEST_IN_EXTRA
            least = max(fewest, _LEAST_NEW_SHARE * len(novelty.stems(index)))
            if len(new) < least or worth < LEAST_WORTH:
                continue
            if both := self._around([*shown, index], _LONGEST_WITH_EXTRA):
                summary = self._passages.typed(both[len(self._headline) :])
                yield Extra(summary, worth, tuple(sorted(new)))

    def _worth_as_first(self, index: int) -> float:
        """A lead that only sets the scene has little of the headline in it."""
        bearing = _BEARING_BONUS * self._novelty.bearing(index)
        return self._worth(index, self._headline) + bearing + _LEAD_BONUS * (index == 0)

    def _worth(self, index: int, shown: list[int]) -> float:
        """After a gap, even a small chance that it refers back counts against it."""
        doubt = min(self._passages.needs.chance["refers"][index], _MOST_DOUBT)
        return self._worths[index] - _GAP_COST * doubt * (index - 1 not in (-1, *shown))

    def _around(self, sentences: list[int], longest: int) -> list[int]:
        shown, skipped = self._passages.around(sentences, self._most), len(self._headline)
        fits = (
            shown[:skipped] == self._headline
            and len(self._passages.typed(shown[skipped:])) <= longest
        )
        news = (self._novelty.new_stems(at, shown[:place]) for place, at in enumerate(shown))
        # One that the other needs may do no more than repeat it.
        return shown if fits and all(islice(news, 1, None)) else []


def opening_as_headline(passages: Passages, size: int) -> list[int]:
    """The first sentence that can serve as a headline, then those that it needs."""
    for index in range(min(size, _REACH)):
        shown = passages.around([index], _MOST_SENTENCES + 1)
        if shown[:1] == [index] and len(passages.typed([index])) <= _LONGEST_SUMMARY:
            return shown
    # The story's first sentence is still better than its first words, cut off.
    return [0] if passages.is_fit(0) and len(passages.typed([0])) <= _LONGEST_SUMMARY else []
