"""What a sentence adds to the headline and to the sentences shown."""

from collections.abc import Collection
from functools import cache

from summarizer.analysis.document import Document
from summarizer.analysis.lexicon import Kind, Lexicon
from summarizer.digests import headlines
from summarizer.digests.spelling import sound_of
from summarizer.text.months import BANGLA_MONTH
from summarizer.text.normalise import pattern
from summarizer.text.words import word_list

TIMES = word_list("digests/times")
_CIRCUMSTANCES = TIMES.union(
    *map(word_list, ("digests/announcing", "speech_verbs", "boilerplate/agencies"))
)
_DATE_OR_HOUR = pattern(rf"\d+ {BANGLA_MONTH}\S*|[\d:.]+টা\S*(?: \d+ মিনিট\S*)?")
_HAD_DONE = pattern("েছিল(?:ো|েন)?$")
_ROOT = 4  # letters. Two forms of a verb, or a word and its compound, agree this far.


class Novelty:
    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self._document, self._lexicon = document, lexicon
        self.stems = cache(self._stems)
        self._in_title = _roots(self._stems_of(document.outline.title_tokens))
        self._turns = headlines.turns_taken(document.outline.title_tokens)

    def new_stems(self, index: int, shown: Collection[int]) -> set[str]:
        told = self._in_title.union(*(_roots(self.stems(other)) for other in shown))
        return {stem for stem in self.stems(index) if _root(stem) not in told}

    def bearing(self, *sentences: int) -> float:
        """The share of the headline that they take up."""
        taken = _roots({stem for index in sentences for stem in self.stems(index)})
        return len(self._in_title & taken) / max(len(self._in_title), 1)

    def miss_the_turn(self, sentences: list[int]) -> bool:
        """The headline tells of a win, an arrest or the like, and they stop short of it."""
        told = (headlines.turns_in_any_form(self._document.sentences[at]) for at in sentences)
        return bool(self._turns) and all(map(self._turns.isdisjoint, told))

    def looks_back(self, index: int) -> bool:
        """It tells what had happened before, as in জিতেছিলেন."""
        return any(map(_HAD_DONE.search, self._document.sentences[index]))

    def opens_on_time(self, index: int) -> bool:
        return self._document.sentences[index][0] in TIMES

    def _stems(self, index: int) -> set[str]:
        return self._stems_of(self._document.sentences[index])

    def _stems_of(self, tokens: list[str]) -> set[str]:
        """Less stop words, dates and the like."""
        lexicon, stems = self._lexicon, set()
        for word in _DATE_OR_HOUR.sub("", " ".join(tokens)).split():
            row = lexicon.rows.get(word)
            if row is None or lexicon.kinds[row] >= Kind.NUMBER:
                stems.add(lexicon.stem(word))
        return stems - _CIRCUMSTANCES


def _root(stem: str) -> str:
    return sound_of(stem)[:_ROOT]


def _roots(stems: set[str]) -> set[str]:
    return {*map(_root, stems)}
