"""Chooses among the lines that were found in one place, as a card is read in several inks."""

from collections import Counter
from collections.abc import Sequence

from summarizer.articles.ocr.found import Found
from summarizer.articles.ocr.numbers import numbers_in
from summarizer.articles.printed import Line

_SAME_PLACE = 0.4  # of the smaller line's area
_FEWEST_WORDS, _MOST_WORDS = 3, 30  # of a headline
_PLAIN = 80  # a confidence
_AGREEING = 1.04  # for each ink that gives the same text
_LARGE = 1 / 30  # of the picture's shorter side


def without_doubles(lines: Sequence[Found]) -> list[Found]:
    """Of two lines found in one place, the one that reads better stays."""
    kept: list[Found] = []
    times = Counter(found.line.text for found in lines)
    for found in sorted(lines, key=lambda each: -each.merit * _AGREEING ** times[each.line.text]):
        if not any(_in_one_place(found.line, other.line) for other in kept):
            kept.append(found)
    return kept


def without_scenery(
    lines: Sequence[Found], lettered: Sequence[Found], seen: Sequence[Line], side: int
) -> list[Found]:
    """Where a headline shows in flat colours, what is large, unsure and in none is the photo's."""
    large = [found for found in without_doubles(lettered) if found.line.size > _LARGE * side]
    words = [word for found in large for word in found.sound_words]
    dandas = sum(len(word) > 1 and word.endswith("।") for word in words)
    if not _FEWEST_WORDS <= len(words) <= _MOST_WORDS or dandas > 1:
        return list(lines)
    text = [found.line for found in lettered if found.is_sure or _is_a_number(found)]
    return [
        found
        for found in lines
        if found.is_sure
        or found.is_cell
        or found.line.size < _LARGE * side
        or any(_in_one_place(found.line, other) for other in text)
        or (found.is_legible and any(covers(found.line, word) for word in seen))
    ]


def covers(line: Line, word: Line) -> bool:
    is_level = line.top - line.size / 8 < word.middle < line.bottom + line.size / 8
    return is_level and line.left < (word.left + word.right) / 2 < line.right


def _is_a_number(found: Found) -> bool:
    """Even one that is in doubt."""
    return any(numbers_in(word.text) and word.confidence >= _PLAIN for word in found.words)


def _in_one_place(line: Line, other: Line) -> bool:
    if (down := min(line.bottom, other.bottom) - max(line.top, other.top)) <= 0:
        return False
    across = min(line.right, other.right) - max(line.left, other.left)
    return down * across > _SAME_PLACE * min(line.width * line.height, other.width * other.height)
