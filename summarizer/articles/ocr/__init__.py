"""Text from pictures: find the lines, read them, check their numbers, and keep the story.

Importing this, `installation` or `album` loads no picture library.
"""

from typing import NamedTuple, Self

from summarizer.articles.printed import Line
from summarizer.errors import Cause


class Block(NamedTuple):
    """A stack of lines in one size of type."""

    lines: tuple[Line, ...]
    ground: tuple[float, ...]  # the colour behind them
    is_on_a_screen: bool  # or on a clean page: that colour is even

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def words(self) -> int:
        return len(self.text.split())

    @property
    def is_table(self) -> bool:
        return len(self.lines) > 1 and self.lines[0].is_row

    @property
    def left(self) -> float:
        return min(line.left for line in self.lines)

    @property
    def right(self) -> float:
        return max(line.right for line in self.lines)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def top(self) -> float:
        return self.lines[0].top

    @property
    def bottom(self) -> float:
        return self.lines[-1].bottom

    def of_size(self, size: float) -> Self:
        return self._replace(lines=tuple(line._replace(size=size) for line in self.lines))


class Scan(NamedTuple):
    """What was read in one picture, in pixels of it when upright."""

    blocks: tuple[Block, ...]  # in reading order
    width: float
    height: float
    fault: Cause | None = None  # POOR_READ, NO_BANGLA_IN_PICTURE, or EMPTY if it has no text at all
    unread: tuple[Line, ...] = ()  # where a card has words that are in no block

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(line for block in self.blocks for line in block.lines)
