"""Tells Bijoy words from the English ones among them, which have the same codes."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from summarizer.articles import vocabulary
from summarizer.articles.bijoy.spelling import CODES, spell
from summarizer.text.normalise import normalise

_PUNCTUATION = "|\\$ÐÑÒÓÔÕ"
_LETTERS = re.escape("".join(sorted(CODES - set(_PUNCTUATION))))
_LONGEST_WORD = 60
# Quotation marks, dashes and the like are halves of letters only within a word.
WORD = f"(?![“‘’…—–&]|”[^PQT]|•[^Z`bemØ])[{_LETTERS}]{{1,{_LONGEST_WORD}}}(?<![”•])"
_DIGITS = re.compile("[0-9]+")
_ENGLISH_SHAPE = re.compile("(?:[A-Z]?[a-z]+|[A-Z]+s?)")
_MARKS_IN_ENGLISH = re.compile("[‘’“”…—–&]+")

# Percentages of English letters.
_ENGLISH_LETTERS = dict(
    zip(
        "etaoinsrhldcumfpgwybvkxjqz",
        (12, 9, 8, 7.5, 7.5, 7, 6.5, 6.5, 4, 4, 4, 3.5, 3, 2.5, 2, 2, 2, 1.5, 1.5, 1.5, 1, 1)
        + (0.2,) * 4,
        strict=True,
    )
)
# Costs, as natural logarithms of odds.
_ENGLISH_WORD = 3.0  # beyond that of its letters
_CAPITAL = 3.1  # in an acronym, where any letter is about as likely as another
_CAPITALS = 1.5
_ODD_CASE = 4.0
_NOT_AN_ENGLISH_LETTER = 12.0
_ILL_FORMED = 6.0
_CHANGE_OF_LANGUAGE = 1.5
_BENEFIT_OF_THE_DOUBT = 0.1  # a number between the two languages is Bangla
_SHORTEST_TELLING_WORD = 3


class Word(NamedTuple):
    bangla: str
    odds: float  # that it is Bijoy and not English, as a logarithm
    is_long: bool  # enough that it would not spell a Bangla word by chance
    is_known: bool


@lru_cache(maxsize=4096)
def weigh(typed: str) -> Word:
    bangla, letters = spell(typed), _DIGITS.sub("", typed)
    if not letters or "__" in letters:  # a number, or a blank in a form
        return Word(typed if letters else bangla, 0, is_long=False, is_known=False)
    plain = "".join(vocabulary.bangla_words(normalise(bangla))).removesuffix("ঃ")
    as_bangla = vocabulary.log_likelihood(plain) - _ILL_FORMED * vocabulary.is_ill_formed(plain)
    odds = as_bangla + sum(map(_cost_as_english, filter(None, _MARKS_IN_ENGLISH.split(letters))))
    is_long = len(letters) >= _SHORTEST_TELLING_WORD
    return Word(bangla, odds, is_long, is_known=odds > 0 and vocabulary.is_known(plain))


def _cost_as_english(word: str) -> float:
    if word.isupper() and word.isascii() and word.isalpha():
        return _ENGLISH_WORD + _CAPITALS + _CAPITAL * len(word)
    shares = [_ENGLISH_LETTERS.get(letter) for letter in word.lower()]
    letters = sum(-math.log(share / 100) if share else _NOT_AN_ENGLISH_LETTER for share in shares)
    return _ENGLISH_WORD + letters + _ODD_CASE * len(_ENGLISH_SHAPE.findall(word)[1:])


def which_are_bijoy(odds: Sequence[float]) -> list[bool]:
    """The likeliest reading of a line's words, given that the language seldom changes."""
    # How far the best reading up to each word that ends in Bijoy leads the best that does not.
    leads = [0.0]
    for each in odds:
        carried = max(-_CHANGE_OF_LANGUAGE, min(leads[-1], _CHANGE_OF_LANGUAGE))
        leads.append(carried + each + _BENEFIT_OF_THE_DOUBT)
    chosen = [leads[-1] >= 0]
    for lead in reversed(leads[1:-1]):
        chosen.append(chosen[-1] if abs(lead) < _CHANGE_OF_LANGUAGE else lead > 0)
    return chosen[::-1][: len(odds)]
