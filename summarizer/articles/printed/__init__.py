"""Text as it stands on a page, whether a PDF's text layer or OCR found it."""

from collections.abc import Sequence
from typing import NamedTuple

from summarizer.text.normalise import Span


class Line(NamedTuple):
    """Its box is in any one unit, with the origin at the top left."""

    text: str  # not empty, and with no space at either end
    left: float
    top: float
    right: float
    bottom: float
    doubtful: tuple[Span, ...] = ()  # numbers in the text that OCR may have misread
    size: float = 0  # of the type, where that is known better than the box tells it
    is_row: bool = False  # of a table's cells

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.size or self.bottom - self.top


class Sheet(NamedTuple):
    """A page of a document."""

    lines: tuple[Line, ...]  # in reading order
    height: float
    by_ocr: bool = False


def levels_of(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines that stand side by side, from the top down."""
    levels: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.middle):
        if levels and line.middle < levels[-1][0].bottom:
            levels[-1].append(line)
        else:
            levels.append([line])
    return levels
