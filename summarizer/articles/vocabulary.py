"""Whether words are Bangla, judged by those of the news corpus."""

import math
import re
from collections import Counter
from functools import cache
from itertools import islice, pairwise

from summarizer.text.endings import splits

_BANGLA_WORD = re.compile("[\u0980-\u09e3]+")
_SIGN = "[\u09be-\u09cc\u09d7]"
# A sign with no letter to sit on, two vowel signs running, or a hasanta that joins nothing.
_ILL_FORMED = re.compile(
    f"^[\u0981-\u0983\u09bc-\u09d7]|{_SIGN}[\u09be-\u09cd]|্[\u09be-\u09cd]|[ই-ঔ]{_SIGN}"
)
_WORDS_TO_LEARN_SPELLING_FROM = 15_000
_NEVER_SEEN = 0.05  # the count given to a pair of letters that those words lack
_UNKNOWN_SHARE = 0.05  # of running words
_RARITY_OF_A_NEW_ENDING = 10
_ZIPF = 12  # the word at rank r is about one in 12 r of all


@cache
def _ranks() -> dict[str, int]:
    from summarizer.model_files import ModelFiles, shipped_folder  # late, for it imports NumPy

    # The shipped list, since a model of one's own may have been trained on very little.
    words = ModelFiles(shipped_folder()).lines("words")
    return {word: rank for rank, word in enumerate(words, start=1) if word >= "\u0980"}


def _rank(word: str) -> int | None:
    ranks = _ranks()
    bases = (ranks[base] * _RARITY_OF_A_NEW_ENDING for base, _ in splits(word) if base in ranks)
    return ranks.get(word) or next(bases, None)


def is_known(word: str) -> bool:
    """Whether the corpus has a normalised word, or the same with another ending."""
    return _rank(word) is not None


def is_ill_formed(word: str) -> bool:
    return _ILL_FORMED.search(word) is not None


def bangla_words(text: str) -> list[str]:
    """Those of a normalised text, without its numbers."""
    return _BANGLA_WORD.findall(text)


def log_likelihood(word: str) -> float:
    """Of a normalised word in Bangla prose: by its rank, or if it is unknown, by its spelling."""
    pairs, letters = _letter_counts()
    spelt = math.log(_UNKNOWN_SHARE) + sum(
        math.log(pairs.get(pair, _NEVER_SEEN) / letters.get(pair[0], len(pairs)))
        for pair in pairwise(f" {word} ")
    )
    rank = _rank(word)
    return max(spelt, -math.log(_ZIPF * rank)) if rank else spelt


@cache
def _letter_counts() -> tuple[Counter[tuple[str, str]], Counter[str]]:
    text = " ".join(islice(_ranks(), _WORDS_TO_LEARN_SPELLING_FROM))
    return Counter(pairwise(text)), Counter(text)
