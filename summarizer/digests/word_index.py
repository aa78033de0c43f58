"""Which reports use a word, in any inflection. It is built with a stemmer, and read without."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np

from summarizer.text.endings import splits


class WordIndex:
    def __init__(self, reports: Iterable[Iterable[str]], stem: Callable[[str], str]) -> None:
        """Each report is given as its normalised words."""
        by_word = defaultdict(list)
        for report, words in enumerate(reports):
            for word in words:
                by_word[word].append(report)
        by_stem: dict[str, list[int]] = defaultdict(list)
        self._stems = {}
        for word, users in by_word.items():
            by_stem[base := stem(word)] += users
            if base != word:
                self._stems[word] = base
        # As bytes, which pickle in a fraction of the time and room.
        self._users = {base: np.array(users, np.int32).tobytes() for base, users in by_stem.items()}

    def using(self, word: str) -> set[int]:
        for form in (word, *(base for base, _ in splits(word))):
            if users := self._users.get(self._stems.get(form, form)):
                return set(np.frombuffer(users, np.int32).tolist())
        return set()
