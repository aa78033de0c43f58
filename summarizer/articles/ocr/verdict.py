"""Tells a good read from a poor one, and both from a picture with no Bangla text."""

from collections.abc import Sequence

from summarizer.articles.ocr.found import Found
from summarizer.articles.ocr.strips import STROKES_OF_A_LONG_LINE
from summarizer.articles.ocr.voting import ENGLISH_WORD
from summarizer.articles.vocabulary import bangla_words
from summarizer.errors import Cause

_GOOD_READ = 0.8  # the share of the text that is in sound words
_SURELY_ENGLISH = 0.45
_FEWEST_WORDS = 3
_SHORTEST_WORD = 3
_FEWEST_AMONG_ENGLISH = 0.1  # a share of the words
_LINES_OF_A_PARAGRAPH = 3
_LONG_LINE = 15  # times its size
_LEAST_FOUND = 0.6  # of the lines that can be seen


def fault_of(stacks: Sequence[Sequence[Found]], stripes: int) -> Cause | None:
    legible = [found for stack in stacks for found in stack if found.is_legible]
    sound = " ".join(word for found in legible for word in found.sound_words)
    bangla = sum(count for stack in stacks if (count := _count_bangla(stack)) > 1)
    english = len(ENGLISH_WORD.findall(sound))
    if english >= _FEWEST_WORDS and bangla < max(_FEWEST_WORDS, _FEWEST_AMONG_ENGLISH * english):
        full = [found for stack in stacks for found in stack if found.is_full]
        if not full or soundness(full) > _SURELY_ENGLISH:  # scribbles read as a few English words
            return Cause.NO_BANGLA_IN_PICTURE
    if len(legible) < _LEAST_FOUND * stripes:
        return Cause.POOR_READ
    # A stamp, a logo or a photo is illegible too. It counts only if it is stacked as text is.
    lost = [
        found for stack in filter(_is_paragraph, stacks) for found in stack if not found.is_legible
    ]
    if bangla < _FEWEST_WORDS:
        long = sum(found.strokes >= STROKES_OF_A_LONG_LINE for stack in stacks for found in stack)
        return Cause.POOR_READ if lost or long >= _LINES_OF_A_PARAGRAPH else Cause.EMPTY
    return Cause.POOR_READ if soundness(legible + lost) < _GOOD_READ else None


def soundness(lines: Sequence[Found]) -> float:
    """By area, so that a card's headline counts for more than its small print."""
    areas = [found.line.width * found.line.height for found in lines]
    shares = [found.sound_characters / max(found.characters, 1) for found in lines]
    return sum(area * share for area, share in zip(areas, shares, strict=True)) / sum(areas)


def _count_bangla(stack: Sequence[Found]) -> int:
    """Patches of a photo read as words too, but as short ones, each by itself."""
    words = (word for found in stack if found.is_legible for word in found.sound_words)
    return sum(len(word) >= _SHORTEST_WORD for word in bangla_words(" ".join(words)))


def _is_paragraph(stack: Sequence[Found]) -> bool:
    """Blur runs a line's strokes together, but leaves its length and its margin."""
    long = [found.line for found in stack if found.line.width > _LONG_LINE * found.line.size]
    flush = sum(abs(line.left - long[0].left) < line.size / 2 for line in long)
    return max(flush - 1, sum(found.is_full for found in stack)) >= _LINES_OF_A_PARAGRAPH
