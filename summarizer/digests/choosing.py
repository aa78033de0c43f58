"""Chooses the one or two sentences that go under a headline."""

from collections.abc import Iterator
from itertools import islice

from summarizer.digests.needs import FEWEST_FOR_A_STORY
from summarizer.digests.novelty import Novelty
from summarizer.digests.passages import Passages
from summarizer.digests.writing import LEAST_WORTH, Extra

_REACH = 10  # sentences. A digest quotes none further in, unless one of these needs it.
_MOST_SENTENCES = 2
_LONGEST_SUMMARY, _LONGEST_WITH_EXTRA = 500, 340  # characters, so that ten stories fit a message
_FEWEST_NEW_STEMS, _FEWEST_IN_LAST_RESORT = 3, 2  # a figure counts twice towards the first
_POSSIBLE_FACT, _EVEN_FACT, _LIKELY_FACT, _SURE_FACT = 0.3, 0.5, 0.7, 0.9  # the reader's chances
_SOME_BEARING, _ON_POINT, _MUCH_BEARING = 0.3, 0.4, 0.5  # shares of the headline
_FEWEST_IN_EXTRA, _FEWEST_WITH_FIGURE = 6, 4  # new stems
_LEAD_BONUS, _BEARING_BONUS = 0.25, 0.8
_FIGURE_BONUS = 0.05
_GAP_COST = 3.0  # times the chance that a sentence refers back
_MOST_DOUBT = 0.1  # past this chance, it brings what it refers to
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
        if self._passages.needs.headline_lacks_its_speaker:
            shown = self._naming_the_speaker() or self._telling() or self._reporters_lead()
            return shown or self._any_speech() or self._lead_as_last_resort()
        return self._telling() or self._lead_as_last_resort()

    def is_on_point(self, shown: list[int]) -> bool:
        """They tell what the headline does, and not only its background."""
        if not shown or self._headline:
            return bool(shown)
        if self._passages.needs.headline_lacks_its_speaker:
            return any(map(self._passages.needs.names_a_speaker, shown))
        is_likely = self._fact(shown) >= _LIKELY_FACT and self._novelty.bearing(*shown) >= _ON_POINT
        return is_likely and self._adds_enough(shown[-1]) and not self._stop_short(shown)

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
            has_figure = _has_figure(new)
            worth += _FIGURE_BONUS * has_figure
            fewest = _FEWEST_WITH_FIGURE if has_figure else _FEWEST_IN_EXTRA
            least = max(fewest, _LEAST_NEW_SHARE * len(novelty.stems(index)))
            if len(new) < least or worth < LEAST_WORTH:
                continue
            if both := self._around([*shown, index], _LONGEST_WITH_EXTRA):
                summary = self._passages.typed(both[len(self._headline) :])
                yield Extra(summary, worth, tuple(sorted(new)))

    def _telling(self) -> list[int]:
        for index, shown in self._passages_by_worth():
            if not self._is_stray(index, shown) and not self._stop_short(shown):
                return shown
        return []

    def _passages_by_worth(self) -> Iterator[tuple[int, list[int]]]:
        """Each sentence that could be shown, and the same with all that it needs."""
        for index in sorted(self._candidates, key=self._worth_as_first, reverse=True):
            if self._adds_enough(index) and (
                shown := self._around([*self._headline, index], _LONGEST_SUMMARY)
            ):
                yield index, shown

    def _naming_the_speaker(self) -> list[int]:
        """Words of the speaker's that bear on the headline, though they tell no fact."""
        names, bearing = self._passages.needs.names_a_speaker, self._novelty.bearing
        if not any(map(names, self._candidates)):
            return []
        named = [shown for _, shown in self._passages_by_worth() if any(map(names, shown))]
        if near := [shown for shown in named if bearing(*shown) >= _SOME_BEARING]:
            return near[0]
        # The headline has already taken the quotation's last sentence out of its place.
        for index in filter(names, self._candidates):
            shown = self._passages.quotation_from(index)
            if (
                shown
                and bearing(shown[-1]) >= _MUCH_BEARING
                and self._fits(shown, _LONGEST_SUMMARY)
            ):
                return shown
        return next((shown for shown in named if shown[0] == 0), [])

    def _reporters_lead(self) -> list[int]:
        """One with much of a quoted headline in it would give those words as the reporter's."""
        shown = self._passages.lead_under_a_quotation()
        if not shown or self._novelty.bearing(0) >= _MUCH_BEARING or self._is_stray(0, shown):
            return []
        return shown if self._adds_enough(0) and self._fits(shown, _LONGEST_SUMMARY) else []

    def _any_speech(self) -> list[int]:
        """Off the point it may be, but it tells whose words the headline is."""
        tells = self._passages.needs.tells_of_speech
        return next((shown for _, shown in self._passages_by_worth() if any(map(tells, shown))), [])

    def _lead_as_last_resort(self) -> list[int]:
        """It may add little, or only set the scene. The writer put it first, so it is no stray."""
        if self._headline or len(self._novelty.new_stems(0, [])) < _FEWEST_IN_LAST_RESORT:
            return []
        shown = self._around([0], _LONGEST_SUMMARY)
        if not shown or not self._novelty.bearing(*shown):
            return []
        return [] if self._stop_short(shown) and self._fact(shown) < _SURE_FACT else shown

    def _adds_enough(self, index: int) -> bool:
        new = self._novelty.new_stems(index, self._headline)
        return len(new) + _has_figure(new) >= _FEWEST_NEW_STEMS

    def _is_stray(self, index: int, shown: list[int]) -> bool:
        """The less they have of the headline, the likelier it must be to tell a fact."""
        fact, bearing = self._fact([index]), self._novelty.bearing(*shown)
        if self._headline:
            return fact < _POSSIBLE_FACT
        if len(self._worths) < FEWEST_FOR_A_STORY and (shown[0] == 0 or not bearing):
            return not bearing
        if not bearing:
            return fact < (_EVEN_FACT if shown[0] == 0 else _LIKELY_FACT)
        if shown[0] == 0:
            return fact < _POSSIBLE_FACT and bearing < _MUCH_BEARING
        if self._novelty.looks_back(index):
            return fact < _LIKELY_FACT or bearing < _MUCH_BEARING
        return fact < (_POSSIBLE_FACT if bearing >= _MUCH_BEARING else _EVEN_FACT)

    def _stop_short(self, shown: list[int]) -> bool:
        """As a run of defeats does, under the headline of a win."""
        return self._novelty.bearing(*shown) < _MUCH_BEARING and self._novelty.miss_the_turn(shown)

    def _fact(self, shown: list[int]) -> float:
        chances: list[float] = self._passages.needs.chance["fact"]
        return max(chances[index] for index in shown)

    def _worth_as_first(self, index: int) -> float:
        """A lead that only sets the scene has little of the headline in it."""
        bearing = _BEARING_BONUS * self._novelty.bearing(index)
        return self._worth(index, self._headline) + bearing + _LEAD_BONUS * (index == 0)

    def _worth(self, index: int, shown: list[int]) -> float:
        """After a gap, even a small chance that it refers back counts against it."""
        doubt = min(self._passages.needs.chance["refers"][index], _MOST_DOUBT)
        return self._worths[index] - _GAP_COST * doubt * (index - 1 not in (-1, *shown))

    def _around(self, sentences: list[int], longest: int) -> list[int]:
        shown = self._passages.around(sentences, self._most)
        return shown if self._fits(shown, longest) else []

    def _fits(self, shown: list[int], longest: int) -> bool:
        skipped = len(self._headline)
        fits = (
            shown[:skipped] == self._headline
            and len(self._passages.typed(shown[skipped:])) <= longest
        )
        news = (self._novelty.new_stems(at, shown[:place]) for place, at in enumerate(shown))
        # One that the other needs may do no more than repeat it.
        return fits and all(islice(news, 1, None))


def _has_figure(stems: set[str]) -> bool:
    return any(stem[0].isdigit() for stem in stems)


def opening_as_headline(passages: Passages, size: int) -> list[int]:
    """The first sentence that can serve as a headline, then those that it needs."""
    for index in range(min(size, _REACH)):
        shown = passages.around([index], _MOST_SENTENCES + 1)
        if shown[:1] == [index] and len(passages.typed([index])) <= _LONGEST_SUMMARY:
            return shown
    # The story's first sentence is still better than its first words, cut off.
    return [0] if passages.is_fit(0) and len(passages.typed([0])) <= _LONGEST_SUMMARY else []
