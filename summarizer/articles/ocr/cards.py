"""A photo card is a headline in large type, with a logo, a date and a line of promotion."""

import re
from collections.abc import Sequence

from summarizer.articles.ocr import Block, Scan
from summarizer.articles.ocr.kinds import count_bangla, gap_down, grown, is_menu, is_prose
from summarizer.articles.printed import Line
from summarizer.text.boilerplate import FULL_STORY, is_label

# In words.
_FEWEST = 3
_LONGEST = 30
_MOST_OTHER_PROSE = 12
_MOST_OTHERS = 30
_LONGEST_LOGO = 8  # with a date, and scraps of the headline
_SMALLEST_PART = 0.5  # of the largest type; a headline's lines may differ in size
_SAME_TYPE = 0.7
_LARGEST_NUMBER = 4
_NUMBER = re.compile(r"[ওএ]|[\d.,:/%-]*\d\S*")  # or a word that looks like one
_SMALLEST_WORD, _FULL_WORD, _LARGEST_WORD = (
    0.3,
    0.55,
    1.5,
)  # from its bar down, in heights of a line
_WIDEST_GAP = 1.0  # between them, in lines of the larger


def headline_of_card(blocks: Sequence[Block]) -> list[Block]:
    """The headline's blocks, or none if the picture has more to say."""
    worded = [block for block in blocks if count_bangla(block) and not _is_trimming(block)]
    headlines = [_with_neighbours(block, blocks) for block in worded]
    headlines = [each for each in headlines if sum(map(count_bangla, each)) >= _FEWEST]
    if not headlines:
        return []
    headline = max(headlines, key=lambda each: sum(block.size**2 * block.words for block in each))
    others = [block for block in worded if block not in headline]
    text = " ".join(block.text for block in headline)
    is_card = (
        len(text.split()) <= _LONGEST
        and text.count("।") <= 1
        and sum(block.words for block in others) <= _MOST_OTHERS
        and sum(block.words for block in others if is_prose(block)) <= _MOST_OTHER_PROSE
    )
    return headline if is_card else []


def is_partial(headline: Sequence[Block], scan: Scan) -> bool:
    """Whether words that were seen and not read adjoin it. Without one, whether a card is left."""
    if not headline:
        rest = [block for block in scan.blocks if not _is_promotion(block)]
        return len(rest) < len(scan.blocks) and sum(map(count_bangla, rest)) <= _LONGEST_LOGO
    return any(
        _smallest(word, scan.unread) * line.size < word.height < _LARGEST_WORD * line.size
        and _may_carry_on(word, line)
        for block in headline
        for line in block.lines
        for word in scan.unread
    )


def _smallest(word: Line, unread: Sequence[Line]) -> float:
    """A railing can look like a small word, but seldom in two inks."""
    times = sum(max(gap_down(word, each), _gap_across(word, each)) < 0 for each in unread)
    return _SMALLEST_WORD if times > 1 else _FULL_WORD


def _may_carry_on(word: Line, line: Line) -> bool:
    """Beside the line, or in the next, which is centred or flush left."""
    if gap_down(word, line) < -word.height / 2:
        return _gap_across(word, line) < line.size
    quarter = line.width / 4
    is_central = word.left < line.right - quarter and word.right > line.left + quarter
    is_flush = abs(word.left - line.left) < line.size / 2
    return (is_central or is_flush) and gap_down(word, line) < _WIDEST_GAP * line.size


def _is_promotion(block: Block) -> bool:
    return len(block.lines) == 1 and FULL_STORY.search(block.text) is not None


def _is_trimming(block: Block) -> bool:
    """A story may begin with a label, as when its date is set close above it."""
    is_a_label = block.words <= _LONGEST and is_label(block.text)
    return _is_promotion(block) or is_menu(block.text) or is_a_label


def _with_neighbours(largest: Block, blocks: Sequence[Block]) -> list[Block]:
    return grown(
        largest,
        blocks,
        lambda block, part: _may_be_part(block, largest.size) and _adjoins(block, part),
    )


def _may_be_part(block: Block, size: float) -> bool:
    """A headline's own line may be a number, a date or a word that menus have too."""
    if count_bangla(block) and not _is_trimming(block):
        return _SMALLEST_PART * size <= block.size <= size / _SAME_TYPE
    if _NUMBER.fullmatch(block.text):  # it may be set large, and is not dropped for a doubt
        return _SAME_TYPE < block.size / size < _LARGEST_NUMBER
    is_sure = len(block.text) > 1 and not any(line.doubtful for line in block.lines)
    return is_sure and not _is_promotion(block) and _SAME_TYPE < block.size / size < 1 / _SAME_TYPE


def _adjoins(block: Block, other: Block) -> bool:
    size = max(block.size, other.size)
    if gap_down(block, other) < -size / 3:  # a box beside the rest of its line
        return _gap_across(block, other) < size
    return _gap_across(block, other) < 0 and gap_down(block, other) < _WIDEST_GAP * size


def _gap_across(one: Block | Line, other: Block | Line) -> float:
    return max(one.left - other.right, other.left - one.right)
