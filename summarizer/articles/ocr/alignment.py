"""Lines up several readings of a line, word under word."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from summarizer.articles.ocr.engine import Reading, Word


def aligned(readings: Sequence[Reading]) -> Iterator[list[Word]]:
    """Each reading's version of each stretch between the spaces that they all have."""
    if not readings:
        return
    gaps = [_shared_gaps(readings[0], reading) for reading in readings]
    for start, end in pairwise(sorted(set(gaps[0]).intersection(*gaps))):
        stretches = (each[own[start] : own[end]] for each, own in zip(readings, gaps, strict=True))
        yield [Word(_text(words), min(word.confidence for word in words)) for words in stretches]


def _shared_gaps(first: Reading, other: Reading) -> dict[int, int]:
    """From the number of words before a space in one reading to that in the other."""
    before, other_before = _words_before_spaces(first), _words_before_spaces(other)
    matcher = SequenceMatcher(None, _text(first), _text(other), autojunk=False)
    return {0: 0, len(first): len(other)} | {
        before[start + at]: other_before[other_start + at]
        for start, other_start, size in matcher.get_matching_blocks()
        for at in range(size)
        if start + at in before
    }


def _words_before_spaces(reading: Reading) -> dict[int, int]:
    ends = accumulate(len(word.text) + 1 for word in reading)
    return {end - 1: count for count, end in enumerate(ends, start=1)}


def _text(reading: Reading) -> str:
    return " ".join(word.text for word in reading)
