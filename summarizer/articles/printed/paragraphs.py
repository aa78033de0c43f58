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
from summarizer.text.normalise import Span

_CLOSED = re.compile(r"[।৷?!|][\s’”\"')\]]*$")
_BROKEN_AT_HYPHEN = re.compile(r"\S-$")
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
_WORDS_OF_A_WRAPPED_LINE = 4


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
    pitches = [_pitch(above, below) for above, below in pairwise(column)]
    for index, line in enumerate(column):
        is_last = index + 1 == len(column)
        following = after if is_last else column[index + 1]
        nearby = slice(max(0, index - _NEARBY_LINES), index + _NEARBY_LINES)
        if following is None or _differ_in_size(line, following):
            yield True
        elif _CLOSED.search(line.text):
            yield (
                is_last
                or _is_set_apart(line, pitches[index], pitches[nearby], _PARAGRAPH_PITCH)
                or following.left - line.left > _INDENT * line.height
                or LIST_MARKER.match(following.text) is not None
                or _spare_room(line, following, column[nearby]) > 0
            )
        elif not is_last and _is_set_apart(line, pitches[index], pitches[nearby], _HEADING_PITCH):
            yield True
        else:
            is_short = _spare_room(line, following, column[nearby]) > _RAGGED * line.height
            beside = column[max(0, index - 2) : index + 3]
            yield is_short and not _wraps_round_a_picture(line, following, beside)


def _pitch(above: Line, below: Line) -> float:
    return (below.top + below.bottom - above.top - above.bottom) / 2


def _differ_in_size(line: Line, other: Line) -> bool:
    ratio = _OTHER_SIZE if line.size and other.size else _OTHER_BOX_HEIGHT
    return max(line.height, other.height) > ratio * min(line.height, other.height)


def _is_set_apart(line: Line, pitch: float, nearby: Sequence[float], ratio: float) -> bool:
    """Whether the next line is further below than the closely set lines nearby are."""
    stacked = sorted(each for each in nearby if each > _INDENT * line.height)
    if pitch < line.height / 2 or not stacked:  # side by side, as a date is beside a number
        return True
    usual = median(stacked[: len(stacked) // 2 + 1])
    return pitch > min(ratio * usual, _WIDEST_PITCH * ratio * line.height)


def _spare_room(line: Line, following: Line, nearby: Sequence[Line]) -> float:
    """What would be left of the column's width, were the next line's first word on this one."""
    word = following.text.split()[0]
    word_width = following.width * (len(word) + 1) / len(following.text)
    return max(each.right for each in nearby) - line.right - word_width


def _wraps_round_a_picture(line: Line, following: Line, beside: Sequence[Line]) -> bool:
    """Three lines that stop at the same margin are full, though others are wider."""
    alike = [
        each
        for each in beside
        if abs(each.left - line.left) < line.height
        and abs(each.right - line.right) < _RAGGED * line.height
        and len(each.text.split()) >= _WORDS_OF_A_WRAPPED_LINE
        and not LIST_MARKER.match(each.text)
    ]
    return len(alike) > 2 and not LIST_MARKER.match(following.text)
