"""Running heads, footers and page numbers, which are no part of the text."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from summarizer.articles.printed import Line, Sheet, levels_of
from summarizer.text.normalise import normalise, pattern
from summarizer.text.words import TYPED_DANDA

_PAGE = r"(?:page|p\.|পৃষ্ঠা|পৃ[.ঃ]|পাতা)(?: ?(?:নং|নম্বর|no))?"
_PAGE_NUMBER = pattern(
    rf"\W*(?:চলমান )?(?:{_PAGE}\W*)?(?:\d{{1,3}}|[ivx]{{1,4}})(?: ?(?:/|of|এর) ?\d{{1,3}})?[^\w।]*"
)
_NUMBERS_AND_SPACE = re.compile(r"[\d\s]+")
# Shares of a page's height.
_MARGIN = 0.15
_EDGE = 0.05  # where a browser prints the date and the address
_BRINK = 0.035  # and where no table reaches
_SAME_PLACE = 0.02
_MOST_ROWS = 3
_SET_OFF = 1.25  # times the usual distance between lines
_ALIKE = 0.8  # OCR seldom reads a line the same way twice
_WORDS_OF_A_SCRAP = 3
_PAGES_APART = 2  # left and right pages may have different heads
_LARGER = 1.15
_SMALLER = 0.9


class _Outlier(NamedTuple):
    line: Line
    wording: str
    place: float  # as a share of the page's height
    by_ocr: bool


def without_margins(sheets: Sequence[Sheet]) -> Iterator[Line]:
    outliers = [_outliers(sheet) for sheet in sheets]
    heights = [line.height for sheet in sheets for line in sheet.lines]
    usual = median(heights) if heights else 0
    for number, sheet in enumerate(sheets):
        near = range(max(0, number - _PAGES_APART), min(len(sheets), number + _PAGES_APART + 1))
        others = [each for page in near if page != number for each in outliers[page]]
        dropped = {
            line
            for line in _ends(sheet)
            if _PAGE_NUMBER.fullmatch(normalise(line.text)) or _is_small_print(line, sheet, usual)
        }
        for each in outliers[number]:
            is_title = number == 0 and each.place < _MARGIN and _stands_out(each.line, sheet, usual)
            is_browsers = (
                each.line.is_row and not sheet.by_ocr and _is_in_margin(each.line, sheet, _BRINK)
            )
            if is_browsers or (not is_title and any(_repeats(each, other) for other in others)):
                dropped.add(each.line)
        yield from (line for line in sheet.lines if line not in dropped)


def _stands_out(line: Line, sheet: Sheet, usual: float) -> bool:
    """Larger than the text, not at the page's edge, and over no headline that is larger still."""
    largest = max(each.height for each in sheet.lines)
    is_largest = line.height > _LARGER * usual and _LARGER * line.height > largest
    return is_largest and (sheet.by_ocr or not _is_in_margin(line, sheet, _EDGE))


def _ends(sheet: Sheet) -> list[Line]:
    """The highest and lowest lines, if they are in the margins."""
    rows = levels_of(sheet.lines)
    return [line for row in rows[:1] + rows[-1:] for line in row if _is_in_margin(line, sheet)]


def _outliers(sheet: Sheet) -> list[_Outlier]:
    """The lines in the margins that a gap sets off from the rest."""
    rows = levels_of(sheet.lines)
    gaps = [below[0].middle - above[0].middle for above, below in pairwise(rows)]
    usual = sorted(gaps)[len(gaps) // 4] if len(gaps) > _MOST_ROWS else 0
    lines = []
    for inwards, after in ((rows, gaps), (rows[::-1], gaps[::-1])):
        counts = [
            count
            for count, (row, gap) in enumerate(zip(inwards[:_MOST_ROWS], after, strict=False), 1)
            if gap > _SET_OFF * usual and _is_in_margin(row[0], sheet)
        ]
        lines += [line for row in inwards[: max(counts, default=0)] for line in row]
    return [
        _Outlier(
            line, _NUMBERS_AND_SPACE.sub("", line.text), line.middle / sheet.height, sheet.by_ocr
        )
        for line in lines
    ]


def _repeats(one: _Outlier, other: _Outlier) -> bool:
    if abs(one.place - other.place) > _SAME_PLACE:
        return False
    if TYPED_DANDA.search(one.wording):  # a sentence that differs in a figure is another sentence
        return one.line.text == other.line.text
    # OCR can make anything of small print, so at the very edge a few words count by their place.
    is_scrap = one.by_ocr and len(one.line.text.split()) <= _WORDS_OF_A_SCRAP
    if is_scrap and min(one.place, 1 - one.place) < _EDGE:
        return True
    return SequenceMatcher(None, one.wording, other.wording).ratio() >= _ALIKE


def _is_small_print(line: Line, sheet: Sheet, usual: float) -> bool:
    """Not in a scan, which may be cropped to its text."""
    is_small = not sheet.by_ocr and line.height < _SMALLER * usual
    return is_small and _is_in_margin(line, sheet, _EDGE) and not TYPED_DANDA.search(line.text)


def _is_in_margin(line: Line, sheet: Sheet, margin: float = _MARGIN) -> bool:
    return not margin < line.middle / sheet.height < 1 - margin
