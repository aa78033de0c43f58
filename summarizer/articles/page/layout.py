"""A page as a reader sees it: lines of text, each in a box, and boxes inside boxes."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from turbohtml import Element

from summarizer.text.normalise import fold, normalise

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
STORY_PARAGRAPHS = 3  # this many together are a story, and not a caption or a note
ROW_OF_TEASERS = 3
_SENTENCE_END = re.compile(r"(?:[।৷॥|?!…]|\.(?!\S))")
_CUT_SHORT = re.compile(r"(?:\.\.\.|…)[\])]? ?(?:বিস্তারিত|আর[ওো] \S+|(?i:read more))?[ »›→]*$")
_SHORT_CAPTION = 120
_CAPTION_LINES = 2  # with its credit
_CLOSERS = "\"'’”»)] \u200b\u200c\u200d"
_COMPARED_CHARACTERS = 600
_LONGEST_FRAGMENT = 12  # between two stops, such as an initial
_SHORTEST_PROSE = 20
_LONGEST_LABEL = 150  # a longer line is prose even without a stop
_LONGEST_PREFIX = 30  # a danda this early may only close a dateline
_FEWEST_TITLE_WORDS = 4  # the name of a section has fewer


def comparable(text: str) -> str:
    """The start of a text, in one spelling for all the ways that it can be typed."""
    return fold(normalise(" ".join(text[:_COMPARED_CHARACTERS].split())))


def could_be_title(text: str) -> bool:
    return text.count(" ") + 1 >= _FEWEST_TITLE_WORDS


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.match(text.rstrip(_CLOSERS)[-1:]))


@dataclass(eq=False, slots=True)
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
    is_hidden: bool = False
    is_drop_cap: bool = False
    role: str = ""  # the words of its names, apart from the id
    id_role: str = ""

    def holds(self, line: "Line | None") -> bool:
        return line is not None and self.start <= line.index < self.end


@dataclass(eq=False)
class Line:
    """A paragraph, heading, list item or other stretch of text between two line breaks."""

    text: str
    box: Box
    index: int
    link: str  # where it leads, if most of it is a link
    is_heading: bool
    follows_image: bool
    is_open: bool = False  # plain words that stop in the middle of a sentence
    is_indented: bool = False
    is_printed: bool = False  # one line of a text that was pasted from print
    is_link: bool = False
    is_linked_title: bool = False
    is_prose: bool = False

    def classify(self) -> None:
        """Sets the last three fields, once the text and the link are final."""
        text = self.text
        self.is_link = bool(self.link)
        self.is_linked_title = self.is_link and could_be_title(text)
        self.is_prose = self.is_printed or (
            not (self.link or self.is_heading or len(text) < _SHORTEST_PROSE)
            and (
                ends_sentence(text) or "। " in text[_LONGEST_PREFIX:] or len(text) > _LONGEST_LABEL
            )
        )

    @property
    def is_cut_short(self) -> bool:
        return bool(_CUT_SHORT.search(self.text[-_LONGEST_PREFIX:]))

    @property
    def is_beside_image(self) -> bool:
        """Alone in a box with a picture. A short line may have a box of its own inside that."""
        box = self.box.parent if self.box.tag == "p" and self.box.parent else self.box
        around = (box, box.parent if len(self.text) < _SHORT_CAPTION else None)
        return self.follows_image and any(
            x and x.has_image and x.end - x.start <= _CAPTION_LINES for x in around
        )

    @cached_property
    def key(self) -> str:
        return comparable(self.text)

    @property
    def ends_sentence(self) -> bool:
        return ends_sentence(self.text)

    @property
    def ends_in_danda(self) -> bool:
        return self.text.rstrip(_CLOSERS).endswith(("।", "৷"))

    @cached_property
    def sentences(self) -> int:
        """A rough count, enough to tell a caption from a story."""
        return sum(len(part) > _LONGEST_FRAGMENT for part in _SENTENCE_END.split(self.text))


@dataclass
class Layout:
    root: Element
    lines: list[Line] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)  # each before those inside it
    players: set[int] = field(default_factory=set)  # the index of the line after each video
    embeds: set[int] = field(default_factory=set)  # likewise, of whatever is shown from elsewhere
    buttons: list[tuple[int, str]] = field(default_factory=list)  # likewise, with their labels
    _beside: dict[Line | None, list[Box]] = field(default_factory=dict)

    @cached_property
    def prose_in(self) -> Callable[[Box], int]:
        return self.totals(lambda line: line.is_prose)

    @cached_property
    def links_in(self) -> Callable[[Box], int]:
        return self.totals(lambda line: line.is_link)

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
        if headline not in self._beside:
            index = headline.index if headline else -1
            self._beside[headline] = [
                box
                for box in self.boxes
                if box.start < box.end and not box.start <= index < box.end
                if box.tag not in ("html", "body")
            ]
        return self._beside[headline]
