"""A page as a reader sees it: lines of text, each in a box, and boxes inside boxes."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_SENTENCE_END = re.compile(r"(?:[।৷॥|?!…]|\.(?!\S))")
_CLOSERS = "\"'’”»)] \u200b\u200c\u200d"


def comparable(text: str) -> str:
    """The start of a text, in one spelling for all the ways that it can be typed."""
    plain = re.sub("[\u200b-\u200f\ufeff]", "", " ".join(text[:600].split()))
    return unicodedata.normalize("NFC", plain).casefold()


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.match(text.rstrip(_CLOSERS)[-1:]))


@dataclass(eq=False)
class Box:
    """An element that starts a new line. It holds the page's lines from `start` up to `end`."""

    tag: str
    names: str  # class, id and other attributes that say what it is for
    parent: "Box | None"
    depth: int
    start: int
    end: int = 0
    shape: int = 0  # equal for boxes reached through the same tags and classes
    has_cover_link: bool = False  # a link with no text, as laid over a teaser
    has_image: bool = False

    def holds(self, line: "Line | None") -> bool:
        return line is not None and self.start <= line.index < self.end


@dataclass(eq=False)
class Line:
    """A paragraph, heading, list item or other stretch of text between two line breaks."""

    text: str
    box: Box
    index: int
    is_link: bool
    is_heading: bool
    follows_image: bool

    @cached_property
    def key(self) -> str:
        return comparable(self.text)

    @cached_property
    def ends_sentence(self) -> bool:
        return ends_sentence(self.text)

    @property
    def ends_in_danda(self) -> bool:
        return self.text[-1] in "।৷"

    @cached_property
    def sentences(self) -> int:
        """A rough count, enough to tell a caption from a story."""
        return sum(len(part) > 12 for part in _SENTENCE_END.split(self.text))

    @cached_property
    def is_prose(self) -> bool:
        if self.is_link or self.is_heading or len(self.text) < 20:
            return False
        return self.ends_sentence or len(self.text) > 150 or "। " in self.text[30:]

    @cached_property
    def is_linked_title(self) -> bool:
        return self.is_link and self.text.count(" ") >= 3


@dataclass
class Layout:
    lines: list[Line] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)  # each before those inside it
    players: list[int] = field(default_factory=list)  # the index of the line after each video

    def lines_inside(self, boxes: Iterable[Box]) -> set[Line]:
        """The lines of boxes that are given in page order."""
        inside: set[Line] = set()
        covered = 0
        for box in boxes:
            inside.update(self.lines[max(box.start, covered) : box.end])
            covered = max(covered, box.end)
        return inside

    def totals(self, value: Callable[[Line], int]) -> Callable[[Box], int]:
        """The sum of `value` over any box's lines, in constant time."""
        sums = [0, *accumulate(map(value, self.lines))]
        return lambda box: sums[box.end] - sums[box.start]

    def boxes_beside(self, headline: Line | None) -> list[Box]:
        """The boxes that have text, other than those around the headline or the whole page."""
        return [
            box
            for box in self.boxes
            if box.start < box.end and box.tag not in ("html", "body") and not box.holds(headline)
        ]
