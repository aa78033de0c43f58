"""Chooses among the lines that were found in one place, as a card is read in several inks."""

from collections import Counter
from collections.abc import Sequence

from summarizer.articles.ocr.found import Found
from summarizer.articles.ocr.numbers import numbers_in
from summarizer.articles.printed import Line

_SAME_PLACE = 0.4  # of the smaller line's area
_AGREEING = 1.04  # for each ink that gives the same text
# On the scale of `merit`, where a sure letter counts 50.
_CLEAN, _A_MARK = 90, 60
_A_FURTHER_DIGIT = 100  # an ink loses a digit more often than it adds one


def without_doubles(lines: Sequence[Found]) -> list[Found]:
    """Of two lines found in one place, the one that reads better stays."""
    kept: list[Found] = []
    times = Counter(found.line.text for found in lines)

    def claim(found: Found) -> float:
        digits = sum(len(number) - 1 for number in numbers_in(" ".join(found.sound_words)))
        return (
            found.merit * _AGREEING ** times[found.line.text]
            + _CLEAN * found.is_clean
            + _A_MARK * len(found.marks)
            + _A_FURTHER_DIGIT * digits
        )

    for found in sorted(lines, key=claim, reverse=True):
        rivals = [at for at, other in enumerate(kept) if _in_one_place(found.line, other.line)]
        if not rivals:
            kept.append(found)
        elif len(rivals) == 1 and (fuller := _with_its_number(found, kept[rivals[0]])):
            kept[rivals[0]] = fuller
    return kept


def _with_its_number(found: Found, winner: Found) -> Found | None:
    """A line that is the winner with a clear number at one end. No ink can settle that number."""
    if not winner.is_legible:
        return None
    before, same, after = found.line.text.partition(winner.line.text)
    number = (before + after).strip()
    is_clear = number.isdigit() and not number.isascii() and number in found.sound_words
    if not (same and is_clear) or (before and after):
        return None
    start = 0 if before else len(found.line.text) - len(number)
    doubtful = tuple(sorted({*found.line.doubtful, (start, start + len(number))}))
    line = found.line._replace(doubtful=doubtful)
    return found._replace(line=line, marks=found.marks | winner.marks)


def covers(line: Line, word: Line) -> bool:
    is_level = line.top - line.size / 8 < word.middle < line.bottom + line.size / 8
    return is_level and line.left < (word.left + word.right) / 2 < line.right


def _in_one_place(line: Line, other: Line) -> bool:
    if (down := min(line.bottom, other.bottom) - max(line.top, other.top)) <= 0:
        return False
    across = min(line.right, other.right) - max(line.left, other.left)
    return down * across > _SAME_PLACE * min(line.width * line.height, other.width * other.height)
