"""Counts as the news writes them: ১২, বারোজন, ১ হাজার ২০০, দেড় হাজার."""

from fractions import Fraction

from summarizer.digests.word_classes import word_classes
from summarizer.text.endings import splits
from summarizer.text.months import BANGLA_MONTH
from summarizer.text.normalise import normalise, pattern

_NUMBERS, _TOLL_WORDS = word_classes("numbers"), word_classes("tolls")
_PEOPLE = ("জনের", "জনকে", "জনই", "জনে", "জন")
_SCALES = {
    word + ending: scale
    for word, scale in {"হাজার": 10**3, "লাখ": 10**5, "কোটি": 10**7}.items()
    for ending in ("", "ে", "ের", "র")
}
_AND_A_HALF = normalise("সাড়ে")
_HALVES = {normalise("দেড়"): Fraction(3, 2), normalise("আড়াই"): Fraction(5, 2)}
_NOT = normalise("নয়")  # also nine
_MONTH = pattern(BANGLA_MONTH)
_LONGEST_NUMBER = 7  # digits


def with_whole_numbers(tokens: list[str]) -> list[str]:
    """A number in thousands or lakhs becomes one token of digits."""
    if _SCALES.keys().isdisjoint(tokens):
        return tokens
    joined: list[str] = []
    at = 0
    while at < len(tokens):
        number, end = _large_number(tokens, at)
        joined.append(str(number) if number else tokens[at])
        at = end if number else at + 1
    return joined


def count_at(tokens: list[str], at: int) -> int | None:
    """None unless that token counts people or things, and not time or money."""
    word, following = [*tokens[at : at + 2], "", ""][:2]
    if (number := _number(word)) is None:
        return None
    is_age_or_part = at > 0 and tokens[at - 1] in ("(", "-", *_SCALES)
    is_negation = word == _NOT and not following.startswith("জন")
    return None if is_age_or_part or is_negation or _is_unit(following) else number


def _large_number(tokens: list[str], at: int) -> tuple[int, int]:
    """Its value, or 0 if none starts here, and where it ends."""
    total = 0
    while True:
        has_half = tokens[at : at + 1] == [_AND_A_HALF]
        word, scale = [*tokens[at + has_half : at + has_half + 2], "", ""][:2]
        number = _HALVES.get(word) or _number(word)
        if not number or scale not in _SCALES:
            break
        total += int((number + Fraction(has_half, 2)) * _SCALES[scale])
        at += has_half + 2
    rest = _number(word) if total and not has_half else None
    return total + (rest or 0), at + bool(rest)


def _number(word: str) -> int | None:
    for ending in _PEOPLE:
        word = word.removesuffix(ending)
    digits = _NUMBERS.get(word, word).replace(",", "")
    return int(digits) if digits.isdecimal() and len(digits) <= _LONGEST_NUMBER else None


def _is_unit(word: str) -> bool:
    forms = (word, *(base for base, _ in splits(word)))
    return "unit" in map(_TOLL_WORDS.get, forms) or _MONTH.match(word) is not None
