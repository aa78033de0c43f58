"""Keeps a picture's story, and drops the status bar, menus, adverts and side columns around it."""

from collections.abc import Sequence
from itertools import dropwhile
from statistics import median_low

from summarizer.articles.ocr import Block
from summarizer.articles.ocr.kinds import (
    are_stacked,
    count_bangla,
    differ_in_ground,
    gap_down,
    grown,
    is_advert_label,
    is_menu,
    is_prose,
    without_bars,
)
from summarizer.articles.printed import Line, as_one_line
from summarizer.text.boilerplate import is_label

# Sizes of type, to the story's.
_SMALLER = 0.87
_LARGER = 1.13
_SAME_HEADLINE, _LINE_GAP = 0.7, 0.7  # to the headline's size
_NARROW = 0.6  # a side column's width, to the story's
# In words.
_FEWEST_IN_A_HEADLINE = 3
_FEWEST_IN_ENGLISH = 8
_MOST_IN_A_BYLINE = 7
_MOST_IN_AN_ADVERT = 25


def story_of(blocks: Sequence[Block]) -> list[Block]:
    blocks = _without_adverts([without_bars(block) for block in blocks])
    blocks = [block for block in blocks if _has_words(block)]
    prose = [block for block in blocks if is_prose(block)]
    if not prose:
        return blocks
    size = median_low(block.size for block in prose for _ in range(block.words))
    body = max(
        (block for block in prose if _is_of_size(block, size)), key=lambda block: block.words
    )
    # Only on a screen does the look of a block tell what it is. Paper keeps all its text.
    if body.is_on_a_screen:
        blocks = _without_byline(_on_a_screen(blocks, body))
    return [_ready_to_join(block, size) for block in blocks]


def _ready_to_join(block: Block, size: float) -> Block:
    """The joiner parts lines that differ in size, and those that seem to stop short."""
    if _is_of_size(block, size):
        return block.of_size(size)
    if block.size > size and not is_prose(block) and not block.is_table:
        return block._replace(lines=(as_one_line(block.lines),))
    return block


def _has_words(block: Block) -> bool:
    if not count_bangla(block):
        return block.words >= _FEWEST_IN_ENGLISH and len(block.lines) > 1
    return not is_menu(block.text)


def _without_adverts(blocks: Sequence[Block]) -> list[Block]:
    """Those that are labelled. Where the advert had no text, the story follows, further left."""
    kept: list[Block] = []
    margin = min((block.left for block in blocks if is_prose(block)), default=0)
    is_in_advert = False
    for block in blocks:
        is_inset = block.left > margin + block.size and block.words <= _MOST_IN_AN_ADVERT
        is_in_advert = is_advert_label(block.text) or (is_in_advert and is_inset)
        if not is_in_advert:
            kept.append(block)
    return kept


def _on_a_screen(blocks: list[Block], body: Block) -> list[Block]:
    alike = [block for block in blocks if is_prose(block) and _is_set_like(block, body)]
    columns = [
        block for block in blocks if block.width >= _NARROW * body.width and len(block.lines) > 1
    ] or [body]
    blocks = [block for block in blocks if any(are_stacked(block, each) for each in columns)]
    places = [place for place, block in enumerate(blocks) if block in alike]
    if not places:
        return blocks
    above, below = blocks[: places[0]], blocks[places[-1] + 1 :]
    inside = blocks[places[0] : places[-1] + 1]
    return [
        *_head(above, body),
        *(block for block in inside if _is_set_like(block, body) and not _is_scrap(block, columns)),
        *(block for block in below if _is_set_like(block, body) and _carries_on(block, columns)),
    ]


def _without_byline(blocks: Sequence[Block]) -> list[Block]:
    """The reporter and the time of posting, which stand before the first sentence."""
    kept, has_begun = [], False
    for block in blocks:
        lines = block.lines if has_begun else tuple(dropwhile(_is_byline, block.lines))
        has_begun = has_begun or is_prose(block)
        kept += [block._replace(lines=lines)] if lines else []
    return kept


def _is_byline(line: Line) -> bool:
    return len(line.text.split()) <= _MOST_IN_A_BYLINE and is_label(line.text)


def _head(blocks: list[Block], body: Block) -> list[Block]:
    """From the headline on. It is the largest, and may stand on a band of colour."""
    worded = [block for block in blocks if block.words >= _FEWEST_IN_A_HEADLINE]
    large = [block for block in blocks if block.size > _LARGER * body.size and block.words > 1]
    if not large:
        return [block for block in worded if _is_set_like(block, body)]
    headline = max(
        large, key=lambda block: (block in worded, not differ_in_ground(block, body), block.size)
    )
    larger = [block for block in blocks if block.size > _LARGER * body.size]
    parts = grown(headline, larger, _is_next_line)
    headline = headline._replace(lines=tuple(line for part in parts for line in part.lines))
    under = (block for block in blocks if block.top > headline.bottom - block.size / 2)
    return [
        headline.of_size(parts[0].size),
        *(block for block in under if block.words > 1 and _is_set_like(block, body)),
    ]


def _is_next_line(block: Block, part: Block) -> bool:
    """A line's size can be misjudged, which parts it from the rest of its headline."""
    is_near = gap_down(block, part) < _LINE_GAP * part.size
    is_alike = block.size > _SAME_HEADLINE * part.size and not differ_in_ground(block, part)
    return is_near and is_alike and are_stacked(block, part)


def _carries_on(block: Block, columns: Sequence[Block]) -> bool:
    """Whether it may be a list, or a paragraph that the screen's edge cuts."""
    return block.is_table or (_is_flush(block, columns) and block.words >= _FEWEST_IN_A_HEADLINE)


def _is_scrap(block: Block, columns: Sequence[Block]) -> bool:
    """A word by itself is a button's, or was read into a photo."""
    return block.words == 1 and not _is_flush(block, columns)


def _is_flush(block: Block, columns: Sequence[Block]) -> bool:
    return any(abs(block.left - each.left) < 2 * block.size for each in columns)


def _is_set_like(block: Block, body: Block) -> bool:
    if block.words > _MOST_IN_AN_ADVERT or block.is_table:
        return True
    return block.size >= _SMALLER * body.size and not differ_in_ground(block, body)


def _is_of_size(block: Block, size: float) -> bool:
    return _SMALLER * size <= block.size <= _LARGER * size
