"""bnltk's rule-based stemmer."""

from functools import lru_cache

from bnltk.stemmer import BanglaStemmer

from summarizer.text.normalise import normalise, precomposed

_LONGEST_WORD = 40  # its patterns take time in the square of a word's length


class BnltkStemmer:
    def __init__(self) -> None:
        self._stem = lru_cache(maxsize=50_000)(BanglaStemmer().stem)

    def stem(self, word: str) -> str:
        if len(word) > _LONGEST_WORD:
            return word
        # It leaves nothing of a word that is spelt like an ending.
        return normalise(self._stem(precomposed(word))) or word
