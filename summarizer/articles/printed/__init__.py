"""Text as it stands on a page, whether a PDF's text layer or OCR found it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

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

    def scaled(self, scale: float) -> Self:
        left, top, right, bottom, size = (
            scale * each for each in (self.left, self.top, self.right, self.bottom, self.size)
        )
        return self._replace(left=left, top=top, right=right, bottom=bottom, size=size)


class Sheet(NamedTuple):
    """A page of a document."""

    lines: tuple[Line, ...]  # in reading order
    height: float
    by_ocr: bool = False


def as_one_line(lines: Sequence[Line]) -> Line:
    """A headline's lines, or a row's cells. A line that is broken at a hyphen reads straight on."""
    text, doubtful, last = "", [], lines[-1]
    for line in lines:
        doubtful += [(len(text) + start, len(text) + end) for start, end in line.doubtful]
        text += line.text if line.text.endswith("-") and line.middle < last.top else line.text + " "
    right = max(lines[0].right, last.right)
    return lines[0]._replace(
        text=text.rstrip(), right=right, bottom=last.bottom, doubtful=tuple(doubtful)
    )


def levels_of(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines that stand side by side, from the top down."""
    levels: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.middle):
        if levels and line.middle < levels[-1][0].bottom:
            levels[-1].append(line)
        else:
            levels.append([line])
    return levels
