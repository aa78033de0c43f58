"""Makes one line of several readings of it, and tells which of its numbers they dispute."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from summarizer.articles.ocr.alignment import aligned
from summarizer.articles.ocr.engine import Reading, Word
from summarizer.articles.ocr.numbers import (
    LATIN_LETTER,
    is_disputed,
    numbers_in,
    with_bangla_digits,
)
from summarizer.articles.ocr.slips import repairs, tidied
from summarizer.articles.vocabulary import bangla_words, is_ill_formed, is_known, log_likelihood
from summarizer.text.words import can_end_sentence

# The confidence that is needed by a word read once, a mark by itself, and an English word.
_SURE, _SPECK, _ENGLISH = 90, 80, 40
_AGREED = 60  # the least for a long word that most readings share
_LONG_WORD = 5
_READINGS_OF_A_NUMBER = 3
ENGLISH_WORD = re.compile("[A-Za-z]{2,}")
_CLOSING_MARKS = re.compile("[।,;:?!’”]+")
_LATIN_DIGIT = re.compile("[0-9]")
# What counts for a version of a word, on the scale of `log_likelihood`.
_A_VOTE = 4.0
_A_VOTE_WITH_A_SLIP = 3.7
_READ_BY_NONE = -2.3
_A_POINT_OF_CONFIDENCE = 0.15
_A_FLAW = -8.0
_AN_ODD_DANDA = -2.0
_A_NUMBER = -7.0
_A_LATIN_DIGIT = -2.5
_AN_ENGLISH_WORD = -9.0


class Choice(NamedTuple):
    """A word, or a few that the readings divide differently."""

    text: str
    confidence: float
    is_doubtful: bool  # it is, or may be, a number that is misread
    is_settled: bool  # a further reading is unlikely to change it


def vote(readings: Sequence[Reading]) -> list[Choice]:
    stretches = aligned([reading for reading in readings if reading])
    return with_marks_attached([_choose(versions) for versions in stretches])


def is_no_accident(text: str) -> bool:
    """Whether it is a known word, too long to be read into scribbles by chance."""
    words = bangla_words(text)
    return len(words) == 1 and len(words[0]) >= _LONG_WORD and is_known(words[0])


def _choose(versions: Sequence[Word]) -> Choice:
    if any(ENGLISH_WORD.search(text) and confidence >= _ENGLISH for text, confidence in versions):
        # The language's data has no English letters, and makes digits of them.
        versions = [
            word
            for word in versions
            if LATIN_LETTER.search(word.text)
            or not numbers_in(word.text)
            or word.confidence >= _SURE
        ]
    mended = [word._replace(text=tidied(with_bangla_digits(word.text))) for word in versions]
    support = _support(mended)
    best = max(support, key=lambda text: _merit(text, support[text]))
    confidence = max(confidence for _, confidence in support[best])
    is_doubtful = is_disputed(best, versions)
    if numbers_in(best):
        is_settled = len(versions) >= _READINGS_OF_A_NUMBER
    elif len(versions) == 1:
        is_settled = confidence >= _SURE and all(map(is_known, bangla_words(best)))
    else:
        is_settled = sum(word.text == best for word in mended) > len(versions) / 2
        if is_settled and is_no_accident(best):
            confidence = max(confidence, _AGREED)
    return Choice(best, confidence, is_doubtful, is_settled and not is_doubtful)


def with_marks_attached(choices: Sequence[Choice]) -> list[Choice]:
    """Print may set a space before a danda or a comma."""
    attached: list[Choice] = []
    for choice in choices:
        if attached and _CLOSING_MARKS.fullmatch(choice.text):
            attached[-1] = attached[-1]._replace(text=attached[-1].text + choice.text)
        elif any(map(str.isalnum, choice.text)) or (choice.text and choice.confidence >= _SPECK):
            attached.append(choice)
    return attached


def _support(versions: Sequence[Word]) -> dict[str, list[tuple[bool, float]]]:
    """For each possible text, the versions behind it: whether they are exact, and how sure."""
    support = defaultdict(list)
    for word in versions:
        support[word.text].append((True, word.confidence))
        for text in repairs(word.text):
            support[text].append((False, word.confidence))
    return support


def _merit(text: str, support: Sequence[tuple[bool, float]]) -> float:
    exact = sum(is_exact for is_exact, _ in support)
    bangla, english = bangla_words(text), ENGLISH_WORD.findall(text)
    flaws = sum(map(is_ill_formed, bangla)) + bool(
        LATIN_LETTER.search(text) and (bangla or not english)
    )
    return (
        _A_VOTE * exact
        + _A_VOTE_WITH_A_SLIP * (len(support) - exact)
        + _READ_BY_NONE * (not exact)
        + _A_POINT_OF_CONFIDENCE * max(confidence for _, confidence in support)
        + sum(map(log_likelihood, bangla))
        + _A_NUMBER * len(numbers_in(text))
        + _A_LATIN_DIGIT * len(_LATIN_DIGIT.findall(text))
        + _AN_ENGLISH_WORD * bool(english)
        + _A_FLAW * flaws
        + _AN_ODD_DANDA * bool(bangla and text.endswith("।") and not can_end_sentence(bangla[-1]))
        + 2 * _A_FLAW * (not any(map(str.isalnum, text)))
    )
