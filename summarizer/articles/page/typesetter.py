"""Gathering the pieces of text that the walker meets into lines."""

import html
import re
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from turbohtml import Element

from summarizer.articles.page import entry_times, phrases
from summarizer.articles.page.layout import Box, Line, ends_sentence
from summarizer.articles.page.neighbours import text_after
from summarizer.text.boilerplate import LIST_MARKER, is_label
from summarizer.text.normalise import normalise

_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#[xX][0-9a-fA-F]{2,5});")
_SPEAKER = re.compile(r"\S{1,20}(?: \S{1,20}){0,2} ?[:ঃ] ")
# After a time of day, these go on with its sentence.
_GOES_ON = re.compile(r"[^\s\w‘“]|\s*(?:টা|মিনিট|(?:এ|এর|র|তে) |থেকে|নাগাদ|পর্যন্ত|[-–]\S|[ap]\.?m)")
_HINTS_AT_LABEL = re.compile(r"[\d?]")
_WRAPPED_LINE_CHARACTERS = 50
_LINK_SHARE = 0.7  # of its characters, above which a whole line counts as a link
_LAST_CHARACTERS = 60
_LONGEST_LABEL = 300
_CUT_SENTENCE = range(25, 2_000)  # characters before the box that interrupts it
_MOST_ESCAPES = 3
LONGEST_LETTER = 4  # characters, with its signs
_MOST_LABEL_PARTS = 4


class Part(NamedTuple):
    text: str
    link: str = ""
    is_emphasised: bool = False


def unescape(text: str) -> str:
    """Sites escape text that was escaped already."""
    for _ in range(_MOST_ESCAPES):
        if "&" in text:
            text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return text


class Typesetter:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self.follows_image = False
        self.is_word_open = False
        self.is_empty = True
        self.last_words = ""
        self._resumed: Line | None = None
        self._start_line()

    @property
    def is_mid_sentence(self) -> bool:
        return bool(self._length) and not ends_sentence(self.last_words.rstrip())

    @property
    def has_words(self) -> bool:
        """Other than those of links, as a menu has."""
        return self._length > self._linked

    @property
    def is_one_letter(self) -> bool:
        """With its signs, and other than the words এ and ও."""
        return 0 < self._length <= LONGEST_LETTER and self.last_words not in ("এ", "ও")

    def add(self, part: Part) -> None:
        if self.is_word_open:  # a floated letter shows no space after it
            part = part._replace(
                text=part.text.lstrip("\n\t ") if "\n" in part.text[:2] else part.text
            )
            self.is_word_open = False
        length = len(part.text.strip())
        if not self._length:
            self._is_indented = part.text.startswith((" ", "\xa0"))
        if length or self._length:
            self._parts.append(part)
            self._length += length
            self.is_empty = False
            self._linked += length if part.link else 0
            self._emphasised += length if part.is_emphasised else 0
            words = part.text.rstrip()
            so_far = (
                self.last_words + words[-_LAST_CHARACTERS:] if words else self.last_words.rstrip()
            )
            self.last_words = so_far[-_LAST_CHARACTERS:] + " " * (words != part.text)

    def drop_dots(self) -> None:
        """Takes away the dots that stand for a text until it is unfolded."""
        if self._parts and self._parts[-1].text.strip() in ("...", "…"):
            self._parts.pop()

    def break_line(self, line_break: Element, box: Box, is_heading: bool) -> None:
        """A <br> ends a paragraph, subhead or list item, unless it only wraps a sentence."""
        following = text_after(line_break).strip()[:_LAST_CHARACTERS]
        is_wrap = (
            self._length >= _WRAPPED_LINE_CHARACTERS
            and following
            and self.is_mid_sentence
            and not (self._linked or self._emphasised == self._length or ":" in self.last_words)
            and not phrases.is_lead_in(self.last_words.rstrip().removesuffix(","))
            and not (LIST_MARKER.match(following) or _SPEAKER.match(following))
        )
        if is_wrap:
            self.add(Part(" "))
        else:
            self.end_line(box, is_heading)

    def end_label(self, element: Element, box: Box, is_heading: bool) -> None:
        """Gives its own line to a time stamp or a bold question that opens a paragraph."""
        if (
            not 0 < self._length < _LONGEST_LABEL
            or len(self._parts) > _MOST_LABEL_PARTS
            or is_heading
        ):
            return
        text = "".join(part.text for part in self._parts).strip()
        if not _HINTS_AT_LABEL.search(text):
            return
        following = text_after(element)
        if text.endswith("?"):
            is_whole = element.tag in ("b", "strong") and self._emphasised == self._length
            ends = is_whole and following.lstrip()[:1] not in ("’", "”", ",", "—", "-")
        else:
            # Other forms of a time open sentences too.
            is_clock = ":" in text and entry_times.is_bare_stamp(text)
            ends = is_clock and not _GOES_ON.match(following)
        if ends:
            self.end_line(box, is_heading)

    def resume_after(self, insert: Box) -> None:
        """The next text goes on with the sentence that an advertisement or picture has cut."""
        cut = self._lines[insert.start - 1]
        is_beside = insert.parent in (cut.box, cut.box.parent if cut.box.tag == "p" else None)
        if is_beside and len(cut.text) in _CUT_SENTENCE:
            is_stamp = entry_times.is_stamp(cut.text) or is_label(normalise(cut.text))
            self._resumed = None if is_stamp else cut

    def end_line(self, box: Box, is_heading: bool) -> None:
        if not self._parts:
            return
        parts = _without_pointers(self._parts) if len(self._parts) > 1 else self._parts
        text = " ".join(unescape("".join(part.text for part in parts)).split())
        is_open = not (is_heading or self._linked or self._emphasised == self._length)
        is_open = is_open and not ends_sentence(text) and not text.endswith((":", "ঃ"))
        if self._resumed:
            self._resumed.text += f" {text}"
            self._resumed.is_open = is_open
        elif text.strip("\u200b\u200c\u200d\ufeff "):
            link = _link_of(parts) if self._linked else ""
            line = Line(text, box, len(self._lines), link, is_heading, self.follows_image, is_open)
            line.is_indented = self._is_indented
            self._lines.append(line)
            self.follows_image = False
        self._start_line()

    def _start_line(self) -> None:
        self._parts: list[Part] = []
        self._length = self._linked = self._emphasised = 0
        self.is_empty = True
        self._is_indented = False
        self._resumed = None
        self.last_words = ""


def _link_of(parts: list[Part]) -> str:
    """Where a line leads, if most of it is a link. A sentence may have links in it."""
    if len(parts) == 1:
        return parts[0].link
    shown = [(part, length) for part in parts if (length := len(part.text.strip()))]
    linked = sum(length for part, length in shown if part.link)
    if linked <= _LINK_SHARE * sum(length for _, length in shown):
        return ""
    last = shown[-1][0]
    is_sentence = not last.link and last.text.rstrip().endswith("।")
    return "" if is_sentence else next(part.link for part, _ in shown if part.link)


def _without_pointers(parts: list[Part]) -> list[Part]:
    """Takes "read more" and its linked or bold title out of a paragraph of the story."""
    text = "".join(part.text for part in parts)
    if "।" not in text or not (labels := list(phrases.find_pointers(text))):
        return parts
    ends = list(accumulate(len(part.text) for part in parts))
    kept, start = [], 0
    for label in labels:
        place = bisect_right(ends, label.end())
        if label.start() < start or place == len(parts):
            continue
        title = parts[place]
        if not title.link and not (title.is_emphasised and title.text.strip() not in label[0]):
            continue
        while place + 1 < len(parts) and parts[place + 1][1:] == title[1:]:
            place += 1
        kept.append(text[start : label.start()])
        start = ends[place] + text.startswith((")", "]"), ends[place])
    rest = " ".join([*kept, text[start:]])
    return [Part(rest)] if kept and len(rest.strip()) > 1 and "।" in rest else parts
