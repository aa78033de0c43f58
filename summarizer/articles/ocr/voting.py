"""Makes one line of several readings of it, and tells which of its numbers they dispute."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from typing import NamedTuple

from summarizer.articles.ocr.engine import Reading, Word
from summarizer.articles.ocr.numbers import is_disputed, numbers_in, with_bangla_digits
from summarizer.articles.ocr.slips import repairs, tidied
from summarizer.articles.vocabulary import bangla_words, is_ill_formed, is_known, log_likelihood

_SURE = 90
_SPECK = 80  # a mark by itself needs this confidence
ENGLISH_WORD = re.compile("[A-Za-z]{2,}")
_CLOSING_MARKS = re.compile("[।,;:?!’”]+")
_LATIN_DIGIT = re.compile("[0-9]")
_LETTER = re.compile("[A-Za-z]")
# What counts for a version of a word, on the scale of `log_likelihood`.
_A_VOTE = 4.0
_A_VOTE_WITH_A_SLIP = 3.7
_READ_BY_NONE = -2.3
_A_POINT_OF_CONFIDENCE = 0.15
_A_FLAW = -8.0
_A_NUMBER = -7.0
_A_LATIN_DIGIT = -2.5  # the language's data makes them of English letters
_AN_ENGLISH_WORD = -9.0


class Choice(NamedTuple):
    """On a word, or on a few that the readings divide differently."""

    text: str
    confidence: float
    is_doubtful: bool  # it is, or may be, a number that is misread
    is_settled: bool  # a further reading is unlikely to change it


def vote(readings: Sequence[Reading]) -> list[Choice]:
    choices = []
    for versions in _aligned([reading for reading in readings if reading]):
        mended = [word._replace(text=tidied(with_bangla_digits(word.text))) for word in versions]
        support = _support(mended)
        best = max(support, key=lambda text: _merit(text, support[text]))
        agreeing = [word for word in mended if word.text == best]
        confidence = max(confidence for _, confidence in support[best])
        is_doubtful = is_disputed(best, versions)
        is_clear = confidence >= _SURE and all(map(is_known, bangla_words(best)))
        is_agreed = len(agreeing) > max(1, len(versions) / 2)
        is_settled = not is_doubtful and (is_agreed or (is_clear and len(versions) == 1))
        choices.append(Choice(best, confidence, is_doubtful, is_settled))
    return _with_marks_attached(choices)


def _with_marks_attached(choices: Sequence[Choice]) -> list[Choice]:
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
    flaws = sum(map(is_ill_formed, bangla)) + bool(_LETTER.search(text) and (bangla or not english))
    return (
        _A_VOTE * exact
        + _A_VOTE_WITH_A_SLIP * (len(support) - exact)
        + _READ_BY_NONE * (not exact)
        + _A_POINT_OF_CONFIDENCE * max(confidence for _, confidence in support)
        + sum(map(log_likelihood, bangla))
        + _A_NUMBER * len(numbers_in(text))
        + _A_LATIN_DIGIT * len(_LATIN_DIGIT.findall(text))
        + _AN_ENGLISH_WORD * len(english)
        + _A_FLAW * flaws
        + 2 * _A_FLAW * (not any(map(str.isalnum, text)))
    )


def _aligned(readings: Sequence[Reading]) -> Iterator[list[Word]]:
    """Each reading's version of each stretch between the spaces that they all have."""
    if not readings:
        return
    gaps = [_shared_gaps(readings[0], reading) for reading in readings]
    cuts = sorted(set(gaps[0]).intersection(*gaps))
    for start, end in pairwise(cuts):
        stretches = (each[own[start] : own[end]] for each, own in zip(readings, gaps, strict=True))
        yield [
            Word(" ".join(word.text for word in words), min(word.confidence for word in words))
            for words in stretches
        ]


def _shared_gaps(first: Reading, other: Reading) -> dict[int, int]:
    """From the number of words before a space in one reading to that in the other."""
    texts = [" ".join(word.text for word in reading) for reading in (first, other)]
    before, other_before = (
        {
            end - 1: count
            for count, end in enumerate(accumulate(len(word.text) + 1 for word in reading), start=1)
        }
        for reading in (first, other)
    )
    gaps = {0: 0, len(first): len(other)}
    for start, other_start, size in SequenceMatcher(
        None, texts[0], texts[1], autojunk=False
    ).get_matching_blocks():
        gaps |= {
            before[start + at]: other_before[other_start + at]
            for at in range(size)
            if start + at in before
        }
    return gaps
