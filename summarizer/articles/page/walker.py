"""Walking a page's tree once, to lay it out in lines and boxes."""

import re
from typing import NamedTuple

from turbohtml import Element, Text

from summarizer.articles.page import superscripts
from summarizer.articles.page.box_names import Names, read_names
from summarizer.articles.page.layout import HEADINGS, Box, Layout, ends_sentence
from summarizer.articles.page.neighbours import (
    Folds,
    has_words_after,
    is_control,
    label,
    line_goes_on,
    text_after,
)
from summarizer.articles.page.repairs import LONGEST_DROP_CAP, repair
from summarizer.articles.page.styles import Look, Styles
from summarizer.articles.page.typesetter import LONGEST_LETTER, Part, Typesetter
from summarizer.text.boilerplate import is_label
from summarizer.text.normalise import normalise
from summarizer.text.words import word_list

# Named here, since looking up a member of an enum is slow and is done for every element.
_PLAIN, _HIDDEN, _STRUCK = Look.PLAIN, Look.HIDDEN, Look.STRUCK
_BLOCKS = word_list("block_tags")
_UNSEEN = word_list("unseen_tags")
_CONTROLS = frozenset({"button", "label"})
_EMPHASIS = frozenset({"b", "strong", "em", "i", "time"})
_INHERITED = HEADINGS | _EMPHASIS | {"a"}
_SMALL_PRINT = frozenset({"em", "i", "small"})
_IMAGES = frozenset({"img", "amp-img"})
_PLAYERS = frozenset({"video", "video-js", "amp-video", "amp-youtube", "lite-youtube"})
_EMBEDS = _PLAYERS | {"iframe", "amp-iframe", "amp-twitter", "amp-facebook", "amp-instagram"}
_PLAYER_ADDRESS = re.compile(r"youtu|vimeo|dailymotion|plugins/video|player|(?<!maps)/embed/")
_MATH_SIGNS = {"msup": "^", "mfrac": "/", "msub": "_"}
# Between sentences, an inline element so named is no part of its paragraph.
_SET_APART = re.compile(r"caption|credit|also-?read|read-?also", re.IGNORECASE)
_INSERT = re.compile(r"\b(ads?|adv\w*|related|read|promo|banner|caption|image|photo|embed)\b")
_POST = re.compile(r"\b(tweet|instagram|fb post|embed)\b")
_DROP_CAP = re.compile(r"(?i)drop[-_]?cap|(first|big)[-_]?(letter|char)|initial|float: ?left")
_NOT_A_PAGE = re.compile(r"^(#|javascript:|$)|\.(jpe?g|png|webp|gif)(\?|$)", re.IGNORECASE)
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n|(?<=[।?!:])[ \t]*\n")
_LONGEST_CAPTION = 150


class _Within(NamedTuple):
    link: str = ""
    heading: bool = False
    emphasis: bool = False
    lined: bool = False


def lay_out(root: Element) -> Layout:
    layout = Layout(root)
    _Walker(layout).visit(root, Box("", "", None, depth=0, start=0), _Within())
    repair(layout)
    return layout


def _is_drop_cap(element: Element) -> bool:
    return bool(_DROP_CAP.search(f"{element.attr('class')} {element.attr('style')}"))


class _Walker:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._type = Typesetter(layout.lines)
        self._styles = Styles(layout.root)
        self._folds = Folds(layout.root)
        self._names: dict[tuple[str | None, ...], Names] = {}
        self._shapes: dict[tuple[int, str, str], int] = {}

    def visit(self, element: Element, box: Box, within: _Within) -> None:
        tag = element.tag
        if tag in _EMBEDS:
            self._note_embed(element)
        if tag in _UNSEEN:
            return
        if tag == "br":
            self._type.break_line(element, box, within.heading)
            return
        look = self._styles.look(element)
        if look is _PLAIN and tag in _BLOCKS:  # as most elements are
            inside = within._replace(heading=True) if tag in HEADINGS else within
            self._visit_box(element, box, within, inside)
            return
        is_unfolded = look is _HIDDEN and self._folds.opens(element)
        if is_unfolded:
            look = _PLAIN
            self._type.drop_dots()
        if look is _STRUCK or self._is_set_without_its_text(element, look, box, within):
            return
        inside = self._inside(element, look, box, within)
        is_caption = tag in _SMALL_PRINT and self._is_whole_line_under_image(element)
        if not is_caption and not self._starts_line(element, look, box):
            self._visit_inline(element, box, inside)
            return
        own = self._visit_box(element, box, within, inside)
        own.is_hidden = look is _HIDDEN
        own.role += " caption" * is_caption
        if is_unfolded:  # it is the rest of the story, and no pointer to another
            own.role, own.id_role = own.role.replace("more", ""), own.id_role.replace("more", "")

    def _visit_box(self, element: Element, outer: Box, within: _Within, inside: _Within) -> Box:
        if not self._type.is_empty:
            self._type.end_line(outer, within.heading)
        box = self._open(element, outer)
        self._visit_children(element, box, inside)
        if not self._type.is_empty:
            self._type.end_line(box, inside.heading)
        self._close(element, box, outer)
        return box

    def _visit_inline(self, element: Element, box: Box, inside: _Within) -> None:
        self._visit_children(element, box, inside)
        if not self._type.is_empty:
            if not inside.link and self._type.is_one_letter and _is_drop_cap(element):
                self._type.is_word_open = True
            self._type.end_label(element, box, inside.heading)

    def _visit_children(self, element: Element, box: Box, within: _Within) -> None:
        sign = _MATH_SIGNS.get(element.tag)
        for child in element:
            if isinstance(child, Element):
                if sign and child.previous_sibling:
                    self._type.add(Part(sign))
                self.visit(child, box, within)
            elif isinstance(child, Text):
                text = child.data
                if self._type.is_empty and text.isspace():
                    continue
                if within.lined:
                    *paragraphs, text = _PARAGRAPH_BREAK.split(text)
                    for paragraph in paragraphs:
                        self._type.add(Part(paragraph, within.link, within.emphasis))
                        self._type.end_line(box, within.heading)
                self._type.add(Part(text, within.link, within.emphasis))

    def _is_set_without_its_text(
        self, element: Element, look: Look, box: Box, within: _Within
    ) -> bool:
        """Deals with pictures, buttons, notes and hidden words. False for any other element."""
        tag = element.tag
        if tag in _IMAGES:
            if _is_drop_cap(element) and len(element.attr("alt") or "") <= LONGEST_LETTER:
                self._type.add(Part(element.attr("alt") or ""))
            else:
                self._type.follows_image |= self._type.is_empty
                box.has_image = True
            return True
        if look is _HIDDEN:
            is_inline = tag not in _BLOCKS and not self._type.is_empty
            return is_inline or (bool(text_after(element).strip()) and self._is_in_line(element))
        if tag in _BLOCKS:
            return False
        if tag in _CONTROLS:
            opens_paragraph = box.tag == "p" and self._type.is_empty and line_goes_on(element)
            is_word = opens_paragraph or self._is_in_sentence(element)
            if not is_word:
                self._layout.buttons.append((len(self._layout.lines), label(element)))
            return not is_word
        return self._is_set_as_mark(element, look, within)

    def _is_set_as_mark(self, element: Element, look: Look, within: _Within) -> bool:
        before = self._type.last_words
        text = None
        if look is Look.RAISED:
            text = superscripts.raised(element, before, bool(within.link))
        elif element.tag == "sub":
            text = superscripts.lowered(element, before)
        elif before and (superscripts.is_note(element, before) or self._is_no_story(element)):
            text = ""
        if text:
            self._type.add(Part(text, within.link))
        return text is not None

    def _is_no_story(self, element: Element) -> bool:
        """A credit in the middle of a sentence, or a control after a paragraph."""
        if _SET_APART.search(element.attr("class") or "") and self._is_in_sentence(element):
            return is_label(normalise(label(element)[:_LONGEST_CAPTION]))
        is_between = element.tag == "a" and not self._type.is_mid_sentence and is_control(element)
        return is_between and not self._type.is_empty and not text_after(element).strip()

    def _inside(self, element: Element, look: Look, box: Box, within: _Within) -> _Within:
        tag = element.tag
        if tag not in _INHERITED and look is not Look.LINED:
            return within
        link, heading, emphasis, lined = within
        if tag == "a" and not _NOT_A_PAGE.search(address := (element.attr("href") or "").strip()):
            link = address
            first = next(iter(element), None)
            box.has_cover_link |= not (isinstance(first, Text) and first.data.strip())
        return _Within(
            link,
            heading or tag in HEADINGS,
            emphasis or tag in _EMPHASIS,
            lined or look is Look.LINED,
        )

    def _starts_line(self, element: Element, look: Look, box: Box) -> bool:
        tag = element.tag
        if look is _HIDDEN:
            return True
        if tag in _BLOCKS:
            return look is not Look.INLINE or not self._is_in_line(element)
        # A site's own element that stands by itself has been styled as a block.
        is_own = "-" in tag and box.tag != "p" and box.tag not in HEADINGS
        if is_own and self._type.is_empty and not self._is_in_line(element):
            return True
        is_apart = _SET_APART.search(element.attr("class") or "")
        return bool(is_apart) and not self._is_in_sentence(element)

    def _is_in_line(self, element: Element) -> bool:
        """Whether it has the words of its own sentence before or after it."""
        if self._type.is_mid_sentence:
            return True
        is_inline = element.tag not in _BLOCKS or "inline" in (element.attr("style") or "")
        words = label(element) if is_inline and has_words_after(element) else ""
        return bool(words) and not ends_sentence(words)

    def _is_in_sentence(self, element: Element) -> bool:
        return self._type.is_mid_sentence and self._type.has_words and line_goes_on(element)

    def _is_whole_line_under_image(self, element: Element) -> bool:
        if not self._type.follows_image or not self._type.is_empty or text_after(element).strip():
            return False
        following = element.next_sibling
        is_last = following is None or (isinstance(following, Text) and not following.next_sibling)
        return is_last and 0 < len(label(element)) < _LONGEST_CAPTION

    def _note_embed(self, element: Element) -> None:
        self._layout.embeds.add(len(self._layout.lines) + (not self._type.is_empty))
        if element.tag in _PLAYERS or _PLAYER_ADDRESS.search(str(element.attrs.copy())):
            self._layout.players.add(len(self._layout.lines))

    def _open(self, element: Element, parent: Box) -> Box:
        tag = element.tag
        box = Box(tag, "", parent, parent.depth + 1, len(self._layout.lines))
        attr = element.attr
        given = (attr("class"), attr("id"), attr("itemprop"), attr("role"))
        if (names := self._names.get(given)) is None:
            names = self._names[given] = read_names(*given)
        box.names, box.role, id_role, first_class = names
        box.id_role = "" if tag in HEADINGS else id_role  # a heading's id names its subject
        first_class = "" if tag == "p" else first_class
        box.shape = self._shapes.setdefault((parent.shape, tag, first_class), len(self._shapes) + 1)
        self._layout.boxes.append(box)
        return box

    def _close(self, element: Element, box: Box, outer: Box) -> None:
        box.end = len(self._layout.lines)
        outer.has_cover_link |= box.has_cover_link
        outer.has_image |= box.has_image
        if (
            box.end - box.start == 1
            and not self._layout.lines[-1].link
            and len((line := self._layout.lines[-1]).text) <= LONGEST_DROP_CAP
        ):
            line.box.is_drop_cap |= _is_drop_cap(element)
        if box.start == box.end and box.role and _POST.search(box.role):
            self._layout.embeds.add(box.start)
        if box.start and self._layout.lines[box.start - 1].is_open and text_after(element).strip():
            is_empty = box.start == box.end and box.tag in ("div", "ins")
            if is_empty or box.tag in ("figure", "aside") or _INSERT.search(box.role):
                self._type.resume_after(box)
