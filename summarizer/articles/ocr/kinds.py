"""What a block of text is, by its words and its shape."""

import re
from collections.abc import Callable, Sequence
from statistics import median

from summarizer.articles.ocr import Block
from summarizer.articles.printed import Line
from summarizer.articles.vocabulary import bangla_words
from summarizer.text.words import word_list

CLOSED = re.compile(r"[।?!][’”'\")]*$")
_ENDS_OTHERWISE = re.compile(r"[.?!][’”'\")]*$")
_WORDS_OF_A_SENTENCE = 4
_WORDS_TO_A_DANDA = 60  # a list of headlines has more
_LONGEST_HEADING = 18  # words
_MENU_SHARE = 0.7
_SPACED_OUT = 1.25  # the width of a character, to that in the other lines
_OTHER_COLOUR = 9  # of 255


def is_prose(block: Block) -> bool:
    if "।" in block.text:
        return _WORDS_OF_A_SENTENCE <= block.words <= _WORDS_TO_A_DANDA * block.text.count("।")
    return block.words > _LONGEST_HEADING and bool(_ENDS_OTHERWISE.search(block.text))


def count_bangla(block: Block) -> int:
    return sum(len(word) > 1 for word in bangla_words(block.text))


def is_menu(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 1 and bangla_words(word)]
    listed = sum(word in word_list("boilerplate/menu_words") for word in words)
    return listed > _MENU_SHARE * len(words) and not CLOSED.search(text)


def is_advert_label(text: str) -> bool:
    return text.lower().strip(" -–—.:") in word_list("boilerplate/advert_labels")


def without_bars(block: Block) -> Block:
    """A row of buttons may sit right on the text, above it or below."""
    lines = [line for line in block.lines if not is_advert_label(line.text)] or [*block.lines]
    for end in (0, -1):
        if len(lines) > 2 and not block.is_table and _is_bar(lines[end], block):
            del lines[end]
    return block._replace(lines=tuple(lines))


def _is_bar(line: Line, block: Block) -> bool:
    usual = median(each.width / len(each.text) for each in block.lines)
    margin = median(each.right for each in block.lines)
    is_justified = abs(line.right - margin) < block.size / 2
    # A headline's lines are too few to compare, and an illegible line has lost letters.
    is_comparable = is_prose(block) and len(line.doubtful) < len(line.text.split())
    is_spaced = is_comparable and line.width / len(line.text) > _SPACED_OUT * usual
    if len(line.text.split()) <= 2:  # too few to tell from a paragraph's end, but by their place
        return is_menu(line.text) and line.left > block.left + 2 * block.size
    return "।" not in line.text and ((is_spaced and not is_justified) or is_menu(line.text))


def differ_in_ground(block: Block, other: Block) -> bool:
    return any(abs(a - b) > _OTHER_COLOUR for a, b in zip(block.ground, other.ground, strict=True))


def are_stacked(block: Block, other: Block) -> bool:
    """Whether they are in one column."""
    return min(block.right, other.right) - max(block.left, other.left) > block.size


def gap_down(one: Block | Line, other: Block | Line) -> float:
    return max(one.top - other.bottom, other.top - one.bottom)


def grown(
    first: Block, blocks: Sequence[Block], joins: Callable[[Block, Block], bool]
) -> list[Block]:
    """That block, those that join it, and those that join them, in reading order."""
    parts = [first]
    for part in parts:
        parts += [block for block in blocks if block not in parts and joins(block, part)]
    return sorted(parts, key=blocks.index)
