"""Which reports use a word, in any inflection. It is built with a stemmer, and read without."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from summarizer.analysis.lexicon import Lexicon
from summarizer.digests.spelling import spelling_of
from summarizer.text.endings import splits
from summarizer.text.words import is_word

_SHORTEST_BASE = 4  # characters. A shorter one is too often another word.


class WordIndex:
    def __init__(self, reports: Iterable[Iterable[str]], lexicon: Lexicon) -> None:
        """Each report is given as its normalised words."""
        by_word = defaultdict(list)
        for report, words in enumerate(reports):
            for word in words:
                by_word[word].append(report)
        by_base: dict[str, list[int]] = defaultdict(list)
        self._stems = {}
        for word in filter(is_word, by_word):
            # The stemmer leaves the endings on many names, so a word is filed under every base.
            own = lexicon.stem(word)
            bases = {own, word, *(base for base, _ in splits(word) if len(base) >= _SHORTEST_BASE)}
            for base in {*map(spelling_of, bases)}:
                by_base[base] += by_word[word]
            if own != word:
                self._stems[spelling_of(word)] = spelling_of(own)
        # As bytes, which pickle in a fraction of the time and room.
        self._type = np.min_scalar_type(max(map(max, by_word.values()), default=0))
        self._users = {base: np.array(each, self._type).tobytes() for base, each in by_base.items()}

    def using(self, word: str) -> set[int]:
        for form in map(spelling_of, (word, *(base for base, _ in splits(word)))):
            if users := self._users.get(form, b"") + self._users.get(
                self._stems.get(form, ""), b""
            ):
                return set(np.frombuffer(users, self._type).tolist())
        return set()
