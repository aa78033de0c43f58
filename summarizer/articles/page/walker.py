"""Walking a page's tree once, to lay it out in lines and boxes."""

import re
from itertools import pairwise

from lxml.etree import Element

from summarizer.articles.page.layout import HEADINGS, Box, Layout, Line, ends_sentence
from summarizer.text.words import word_list

_INLINE = word_list("inline_tags")
_UNSEEN = word_list("unseen_tags")
_SMALL_PRINT = frozenset({"em", "i", "small"})
_IMAGES = frozenset({"img", "amp-img"})
_PLAYERS = frozenset({"video", "video-js", "amp-video", "amp-youtube", "lite-youtube"})
_EMBED = re.compile(r"youtu|vimeo|dailymotion|plugins/video|player|(?<!maps)/embed/")
# An inline element so named is not a part of the sentence around it.
_SET_APART = re.compile(
    r"caption|credit|sr-only|screen-reader|also-?read|display: *none", re.IGNORECASE
)
_NOT_A_PAGE = re.compile(r"^(#|javascript:)|\.(jpe?g|png|webp|gif)(\?|$)", re.IGNORECASE)
_WRAPPED_LINE_CHARACTERS = 50
_LONGEST_CAPTION = 150
_LINK_SHARE = 0.7  # of its characters, above which a whole line counts as a link


def lay_out(root: Element) -> Layout:
    walker = _Walker(Layout(root))
    walker.visit(root, Box("", "", None, depth=0, start=0), in_link=False, in_heading=False)
    # Some editors set every paragraph as a heading, to make it bold.
    for first, second in pairwise(walker.layout.lines):
        if first.box.shape == second.box.shape and first.ends_in_danda and second.ends_in_danda:
            first.is_heading = second.is_heading = False
    return walker.layout


class _Walker:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._shapes: dict[tuple[int, str, str], int] = {}
        self._start_line()
        self._follows_image = False

    def visit(self, element: Element, box: Box, *, in_link: bool, in_heading: bool) -> None:
        tag, outer = str(element.tag), box
        if tag in _PLAYERS or (tag == "iframe" and _EMBED.search(" ".join(element.values()))):
            self.layout.players.add(len(self.layout.lines))
        if tag in _UNSEEN or (tag == "br" and self._is_hard_wrap(element)):
            self._add(" ", in_link=False)
            return
        if tag in _IMAGES:
            self._follows_image |= not self._length
            box.has_image = True
            return
        if tag == "a" and not _NOT_A_PAGE.search(element.get("href", "#")):
            in_link = True
            box.has_cover_link |= not (element.text or "").strip()
        is_caption = tag in _SMALL_PRINT and self._is_whole_line_under_image(element)
        if is_caption or tag not in _INLINE or _SET_APART.search(_names(element)):
            self._end_line(outer, in_heading)
            box = self._open(element, outer)
            box.names += " caption" * is_caption
        inside_heading = in_heading or tag in HEADINGS
        self._add(element.text, in_link)
        for child in element:
            self.visit(child, box, in_link=in_link, in_heading=inside_heading)
            self._add(child.tail, in_link)
        if box is not outer:
            self._end_line(box, inside_heading)
            box.end = len(self.layout.lines)
            outer.has_cover_link |= box.has_cover_link
            outer.has_image |= box.has_image

    def _open(self, element: Element, parent: Box) -> Box:
        tag = str(element.tag)
        box = Box(tag, _names(element), parent, parent.depth + 1, len(self.layout.lines))
        first_class = "" if tag == "p" else element.get("class", "").partition(" ")[0]
        box.shape = self._shapes.setdefault((parent.shape, tag, first_class), len(self._shapes) + 1)
        self.layout.boxes.append(box)
        return box

    def _is_whole_line_under_image(self, element: Element) -> bool:
        is_alone = not (self._length or (element.tail or "").strip()) and element.getnext() is None
        is_short = 0 < len(element.text or "") < _LONGEST_CAPTION
        return self._follows_image and is_alone and is_short

    def _is_hard_wrap(self, line_break: Element) -> bool:
        """Whether a <br> only wraps a sentence, and does not end a paragraph or a bold subhead."""
        if self._length < _WRAPPED_LINE_CHARACTERS or self._linked:
            return False
        before = line_break.getprevious()
        after_markup = before is not None and not (before.tail or "").strip()
        last = self._parts[-1][-60:].rstrip()
        ends_here = ":" in last or ends_sentence(last)
        return bool((line_break.tail or "").strip()) and not after_markup and not ends_here

    def _add(self, text: str | None, in_link: bool) -> None:
        if text:
            self._parts.append(text)
            length = len(text.strip())
            self._length += length
            self._linked += length if in_link else 0

    def _start_line(self) -> None:
        self._parts: list[str] = []
        self._length = self._linked = 0

    def _end_line(self, box: Box, is_heading: bool) -> None:
        text = " ".join("".join(self._parts).split())
        if text.strip("\u200b\u200c\u200d\ufeff "):
            lines = self.layout.lines
            is_link = self._linked > _LINK_SHARE * self._length
            lines.append(Line(text, box, len(lines), is_link, is_heading, self._follows_image))
            self._follows_image = False
        self._start_line()


def _names(element: Element) -> str:
    names = " ".join(element.get(name, "")[:300] for name in ("class", "id", "itemprop", "role"))
    # React streams a page's content in hidden elements whose ids start with "S:".
    is_hidden = "hidden" in element.attrib and not element.get("id", "").startswith("S:")
    if is_hidden or "display:none" in element.get("style", "").replace(" ", ""):
        names += " display:none"
    return names.strip()
