"""Printed lines into paragraphs.

A wrong break cuts a sentence in two, while a missed one after a danda costs nothing. So it takes
more evidence to end a paragraph on a line that has no closing mark.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from summarizer.articles.printed import Line
from summarizer.text.boilerplate import LIST_MARKER
from summarizer.text.normalise import Span, normalise
from summarizer.text.words import word_list

_CLOSED = re.compile(r"[।৷?!|][\s’”\"')\]]*$")
_BROKEN_AT_HYPHEN = re.compile(r"[^\s/:ঃ,।-][-–—]$")
_MAY_END_A_SENTENCE = re.compile(r"\(?\d\d|\d।|[-–]|[ক-ঞa-h][.।]")  # or be an age, or an initial
_NARROW = re.compile("্.?|[া-ৌঁ়\\s,.।]")
_NARROW_SHARE = 0.6
_WIDE_LETTERS = 1.25  # a word may be this much wider than its letters suggest
# In heights of a line.
_WIDEST_PITCH = 2.6
_INDENT = 0.8
_RAGGED = 2.0  # what a full line may leave empty, beyond the room for the next word
# As ratios to the neighbouring lines.
_PARAGRAPH_PITCH = 1.2
_HEADING_PITCH = 1.45
_OTHER_SIZE = 1.15
_OTHER_BOX_HEIGHT = 1.6  # a box grows with the signs above and below its letters
_NEARBY_LINES = 6
_WORDS_OF_A_COLUMN = 3  # on a line
_WORDS_OF_WRAPPED_LINES = 15  # in all


class Joined(NamedTuple):
    text: str  # with a blank line between paragraphs
    doubtful: tuple[Span, ...]


def join_lines(lines: Sequence[Line]) -> Joined:
    """The lines come in reading order, and may run through several columns and pages."""
    ends = [end for column in _columns(lines) for end in _paragraph_ends(*column)]
    pieces: list[str] = []
    doubtful: list[Span] = []
    offset = 0
    for line, ends_paragraph in zip(lines, ends, strict=True):
        doubtful += [(offset + start, offset + end) for start, end in line.doubtful]
        gap = "\n\n" if ends_paragraph else "" if _BROKEN_AT_HYPHEN.search(line.text) else " "
        pieces.append(line.text + gap)
        offset += len(pieces[-1])
    return Joined("".join(pieces).rstrip(), tuple(doubtful))


def _columns(lines: Sequence[Line]) -> Iterator[tuple[Sequence[Line], Line | None]]:
    """Each run of lines that goes down the page, and the line that is read after it."""
    start = 0
    for index, (above, line) in enumerate(pairwise(lines), start=1):
        if line.bottom < above.top:
            yield lines[start:index], line
            start = index
    if lines:
        yield lines[start:], None


def _paragraph_ends(column: Sequence[Line], after: Line | None) -> Iterator[bool]:
    for index, line in enumerate(column):
        is_last = index + 1 == len(column)
        following = after if is_last else column[index + 1]
        nearby = slice(max(0, index - _NEARBY_LINES), index + _NEARBY_LINES)
        pitches = [  # a headline's lines are further apart than the text's
            _pitch(above, below)
            for above, below in pairwise(column[nearby.start : nearby.stop + 1])
            if above.height > line.height or not _differ_in_size(line, above)
        ]
        if following is None or _differ_in_size(line, following) or _is_table(line, following):
            yield True
        elif _CLOSED.search(line.text):
            yield (
                is_last
                or _is_set_apart(line, following, pitches, _PARAGRAPH_PITCH)
                or following.left - line.left > _INDENT * line.height
                or LIST_MARKER.match(following.text) is not None
                or _spare_room(line, following, column[nearby]) > 0
            )
        elif _opens_an_item(line, following):
            yield True
        elif is_last:  # a sentence runs on from a column of prose, but not from a table's cell
            is_cell = len(column) <= _NEARBY_LINES and len(line.text.split()) <= _WORDS_OF_A_COLUMN
            yield is_cell or _is_short(line, following, column[nearby], ())
        else:
            beside = column[max(0, index - 2) : index + 3]
            is_apart = _is_set_apart(line, following, pitches, _HEADING_PITCH)
            yield is_apart or _is_short(line, following, column[nearby], beside)


def _is_table(line: Line, following: Line) -> bool:
    """A row, a figure over another, or a last cell far to the right of the text under it."""
    if line.is_row and not following.is_row:  # whose last cell may go on
        return following.left - line.left < _RAGGED * line.height
    if following.is_row or not any(map(str.isalpha, line.text + following.text)):
        return True
    is_over_its_end = (
        following.middle > line.middle and line.left > following.left + following.width / 2
    )
    return is_over_its_end and len(line.text.split()) < _WORDS_OF_A_COLUMN


def _opens_an_item(line: Line, following: Line) -> bool:
    """A line that opens with a number and a danda may only be the end of a sentence."""
    marker = LIST_MARKER.match(following.text)
    is_sure = line.text.endswith((":", "ঃ")) or (
        marker and not _MAY_END_A_SENTENCE.match(marker[0])
    )
    return bool(marker and is_sure)


def _is_short(line: Line, following: Line, nearby: Sequence[Line], beside: Sequence[Line]) -> bool:
    is_indented = following.left - line.left > _INDENT * line.height
    if _spare_room(line, following, nearby) <= (0 if is_indented else _RAGGED * line.height):
        return False
    reads_on = normalise(line.text.rpartition(" ")[2]) in word_list("never_last")
    return not reads_on and not _has_its_own_margin(line, following, beside)


def _pitch(above: Line, below: Line) -> float:
    return below.middle - above.middle


def _differ_in_size(line: Line, other: Line) -> bool:
    ratio = _OTHER_SIZE if line.size and other.size else _OTHER_BOX_HEIGHT
    return max(line.height, other.height) > ratio * min(line.height, other.height)


def _is_set_apart(line: Line, following: Line, pitches: Sequence[float], ratio: float) -> bool:
    """Whether the next line is off to one side, or further below than is usual nearby."""
    pitch = _pitch(line, following)
    stacked = sorted(each for each in pitches if each > _INDENT * line.height)
    is_aside = max(line.left - following.right, following.left - line.right) > _RAGGED * line.height
    if is_aside or pitch < line.height / 2 or not stacked:
        return True
    usual = median(stacked[: len(stacked) // 2 + 1])
    return pitch > ratio * min(usual, _WIDEST_PITCH * line.height)


def _spare_room(line: Line, following: Line, nearby: Sequence[Line]) -> float:
    """What would be left of the column's width, were the next line's first word on this one."""
    word = following.text.split()[0]
    word_width = _WIDE_LETTERS * following.width * _breadth(f"{word} ") / _breadth(following.text)
    # A headline may stand over several columns.
    margin = max(
        each.right
        for each in nearby
        if each.height < line.height or not _differ_in_size(line, each)
    )
    is_centred = abs(line.left + line.right - following.left - following.right) < line.height
    on_the_left = max(0, line.left - following.left) if is_centred else 0
    return on_the_left + margin - line.right - word_width


def _breadth(text: str) -> float:
    """In letters. Most signs, and the letters joined under others, take little room."""
    return len(text) - _NARROW_SHARE * len(_NARROW.findall(text))


def _has_its_own_margin(line: Line, following: Line, beside: Sequence[Line]) -> bool:
    """Lines that stop at one margin are full, as in a cell or beside a picture."""
    alike = [
        len(each.text.split())
        for each in beside
        if abs(each.left - line.left) < _RAGGED * line.height
        and abs(each.right - line.right) < _RAGGED * line.height
    ]
    is_prose = len(alike) > 1 and sum(alike) >= _WORDS_OF_WRAPPED_LINES
    return is_prose and min(alike) >= _WORDS_OF_A_COLUMN and not LIST_MARKER.match(following.text)
