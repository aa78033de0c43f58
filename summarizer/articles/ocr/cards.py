"""A photo card is a headline in large type, with a logo, a date and a line of promotion."""

from collections.abc import Sequence

from summarizer.articles.ocr import Block
from summarizer.articles.ocr.kinds import are_stacked, count_bangla, is_menu, is_prose
from summarizer.text.boilerplate import FULL_STORY, is_label

# In words.
_FEWEST = 3
_LONGEST = 30
_MOST_OTHER_PROSE = 12
_MOST_OTHERS = 30
_SMALLEST_PART = 0.5  # of the largest type; a headline's lines may differ in size
_WIDEST_GAP = 1.0  # between them, in lines of the larger


def headline_of_card(blocks: Sequence[Block]) -> list[Block]:
    """The headline's blocks, or none if the picture has more to say."""
    blocks = [block for block in blocks if count_bangla(block) and not _is_trimming(block)]
    headlines = [_with_neighbours(block, blocks) for block in blocks]
    headlines = [each for each in headlines if sum(map(count_bangla, each)) >= _FEWEST]
    if not headlines:
        return []
    headline = max(headlines, key=lambda each: sum(block.size**2 * block.words for block in each))
    others = [block for block in blocks if block not in headline]
    text = " ".join(block.text for block in headline)
    is_card = (
        len(text.split()) <= _LONGEST
        and text.count("।") <= 1
        and sum(block.words for block in others) <= _MOST_OTHERS
        and sum(block.words for block in others if is_prose(block)) <= _MOST_OTHER_PROSE
    )
    return headline if is_card else []


def _is_trimming(block: Block) -> bool:
    is_promotion = len(block.lines) == 1 and FULL_STORY.search(block.text)
    return bool(is_promotion) or is_menu(block.text) or is_label(block.text)


def _with_neighbours(largest: Block, blocks: Sequence[Block]) -> list[Block]:
    parts = [largest]
    for part in parts:
        parts += [
            block
            for block in blocks
            if block not in parts
            and block.size <= largest.size
            and block.size >= _SMALLEST_PART * largest.size
            and are_stacked(block, part)
            and max(block.top - part.bottom, part.top - block.bottom)
            < _WIDEST_GAP * max(block.size, part.size)
        ]
    return sorted(parts, key=blocks.index)
