"""Corrections to a page's lines that need the whole page to be seen first."""

import re
import unicodedata
from collections import Counter
from itertools import groupby, pairwise

import regex

from summarizer.articles.page.layout import STORY_PARAGRAPHS, Layout, Line
from summarizer.articles.page.runs import common_box
from summarizer.articles.printed.pasted import are_printed_lines

_OPENING_LETTERS = regex.compile(r"[‘“\"']?(?=\p{L})\X{1,3}")
_FIRST_WORD = re.compile(r"[^\s,।]*")
LONGEST_DROP_CAP = 7
_WHOLE_WORDS = frozenset({"এ", "ও", "এই", "ওই", "সে", "আজ", "গত"})
_REST_OF_WORD = 3  # characters, enough to find it again with any ending
_MOST_UNNAMED = 5  # each costs a search of the page


def repair(layout: Layout) -> None:
    _join_drop_caps(layout)
    _unwrap_linked_story(layout)
    # Some editors set every paragraph as a heading, to make it bold.
    for first, second in pairwise(layout.lines):
        if (
            first.is_heading
            and first.box.shape == second.box.shape
            and first.ends_in_danda
            and second.ends_in_danda
        ):
            first.is_heading = second.is_heading = False
    _mark_printed_lines(layout)
    for line in layout.lines:
        line.classify()


def _mark_printed_lines(layout: Layout) -> None:
    """Each is prose, whether or not a sentence ends in it, and a box of its own means nothing."""
    for shape, group in groupby(layout.lines, _plain_shape):
        if shape is None or len(lines := list(group)) <= STORY_PARAGRAPHS:
            continue
        if are_printed_lines([line.text for line in lines]):
            shared = common_box(lines[0], lines[-1])
            for line in lines:
                line.is_printed = any(map(str.isalnum, line.text))
                line.box = line.box if line.box.tag == "p" or line.box.is_hidden else shared


def _plain_shape(line: Line) -> int | None:
    return None if line.link or line.is_heading or line.box.tag == "li" else line.box.shape


def _join_drop_caps(layout: Layout) -> None:
    """A large first letter in a block of its own goes back to its word."""
    searches = 0
    for cap, line in pairwise(layout.lines):
        if len(cap.text) > LONGEST_DROP_CAP or cap.link or line.link or "।" not in line.text:
            continue
        if not _OPENING_LETTERS.fullmatch(cap.text):
            continue
        if cap.box.is_hidden and line.text.startswith(cap.text):
            continue  # an ornament, beside the whole word
        is_cut = unicodedata.category(line.text[0]).startswith("M")
        is_word = False
        if searches < _MOST_UNNAMED:
            searches += 1
            word = cap.text + _FIRST_WORD.findall(line.text[:_REST_OF_WORD])[0]
            is_word = any(word in other.text for other in layout.lines if other is not cap)
        if is_cut or is_word or cap.box.is_drop_cap:
            gap = " " * (cap.text in _WHOLE_WORDS and line.is_indented and not (is_cut or is_word))
            line.text = cap.text + gap + line.text
            line.follows_image |= cap.follows_image
            cap.text = "·"  # a line with no letters is never kept


def _unwrap_linked_story(layout: Layout) -> None:
    """One link around most of the page's sentences is a slip of its markup, and no teaser."""
    lengths: Counter[str] = Counter()
    for line in layout.lines:
        if "।" in line.text and line.ends_in_danda and not line.is_heading:
            lengths[line.link] += len(line.text)
    unlinked = lengths.pop("", 0)
    for link, length in lengths.most_common(1):
        lines = [line for line in layout.lines if line.link == link]
        is_story = sum(line.sentences for line in lines if line.ends_in_danda) >= STORY_PARAGRAPHS
        # A teaser's link recurs, under its picture or on a button.
        is_once = lines[-1].index - lines[0].index < len(lines)
        if is_story and is_once and length > max(unlinked / 2, 2 * (lengths.total() - length)):
            for line in lines:
                line.link = ""
