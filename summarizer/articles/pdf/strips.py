"""Glyphs into strips: words on one baseline with no wide gap, and so within one column."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from summarizer.articles.bijoy.fonts import Run
from summarizer.articles.pdf.glyphs import Glyph

# In sizes of the type.
_SAME_BASELINE = 0.5
_WIDE_GAP = 0.8
NARROWEST_GUTTER = 0.45
_WIDEST_STRETCH = 2.5  # of a space in a justified line
_SAME_STRETCH = 0.15
_STEP_BACK = 1.5  # to put a sign over an earlier letter
_GAP_OF_A_SPACE = 0.17
_ANUSVARA = 0.45  # to which some fonts give no width
_WIDTH_OF_A_TYPED_SPACE = 0.08
_OVERPRINT = 0.08


@dataclass(eq=False)
class Strip:
    left: float
    right: float
    baseline: float
    size: float
    place: int  # in the order of drawing
    sweep: int  # counts the times that the drawing has moved to another baseline
    space_at: float  # where the space that was drawn before it starts; -inf if there was none
    runs: list[Run] = field(default_factory=list)
    sizes: Counter[float] = field(default_factory=Counter)

    @property
    def top(self) -> float:
        return self.baseline - 0.7 * self.size

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    def is_level_with(self, other: "Strip | Glyph") -> bool:
        return abs(other.baseline - self.baseline) < _SAME_BASELINE * min(self.size, other.size)

    def is_continued_by(self, other: "Strip | Glyph", widest_gap: float) -> bool:
        gap = (other.left - self.right) / max(self.size, other.size)
        rise = abs(other.baseline - self.baseline) / max(self.size, other.size)
        return rise < _SAME_BASELINE and -_STEP_BACK < gap < widest_gap


def strips_of(glyphs: Iterable[Glyph]) -> list[Strip]:
    """Words are put in order by their places, since those in another font may be drawn later."""
    strips: list[Strip] = []
    for row in levels(_words(glyphs)):
        strips.append(row[0])
        for (before, word), widest in zip(pairwise(row), _widest_gaps(row), strict=True):
            if (strip := strips[-1]).is_continued_by(word, widest):
                strip.runs += _gap(before, word) + word.runs
                strip.sizes.update(word.sizes)
                strip.right = max(strip.right, word.right)
            else:
                strips.append(word)
    return strips


def _widest_gaps(row: list[Strip]) -> list[float]:
    """What may lie within a strip, between each two words. Justifying stretches spaces alike."""
    gaps = [(word.left - before.right) / word.size for before, word in pairwise(row)]
    widest = []
    for at, (before, word) in enumerate(pairwise(row)):
        beside = gaps[max(0, at - 1) : at] + gaps[at + 1 : at + 2]
        is_even = any(abs(gap - gaps[at]) < _SAME_STRETCH for gap in beside)
        if word.sweep != before.sweep:
            widest.append(NARROWEST_GUTTER)
        else:
            widest.append(_WIDEST_STRETCH if is_even and word.space_at > before.left else _WIDE_GAP)
    return widest


def _words(glyphs: Iterable[Glyph]) -> list[Strip]:
    words: list[Strip] = []
    printed: dict[tuple[str, int], list[float]] = {}
    space: Glyph | None = None
    for glyph in glyphs:
        if glyph.text.isspace():
            space = space or glyph
        if not glyph.text.strip() or _is_overprint(glyph, printed):
            continue
        # Producers also put in spaces that take no room.
        is_spaced = (
            space is not None and glyph.left - space.left > _WIDTH_OF_A_TYPED_SPACE * glyph.size
        )
        widest = (
            _ANUSVARA if words and words[-1].runs[-1].text[1:].endswith("ং") else _GAP_OF_A_SPACE
        )
        if is_spaced or not words or not words[-1].is_continued_by(glyph, widest):
            sweep = words[-1].sweep + (not words[-1].is_level_with(glyph)) if words else 0
            space_at = space.left if space and is_spaced else -math.inf
            box = glyph.left, glyph.right, glyph.baseline, glyph.size
            words.append(Strip(*box, len(words), sweep, space_at))
        word, space = words[-1], None
        word.runs.append(Run(glyph.text, glyph.font))
        word.right = max(word.right, glyph.right)
        word.sizes[round(glyph.size, 1)] += 1
    return words


def _gap(before: Strip, after: Strip) -> list[Run]:
    """A quotation mark in another font may be drawn later, between a space and its word."""
    is_wide = after.left - before.right > _GAP_OF_A_SPACE * after.size
    is_spaced = is_wide or after.space_at > before.left
    return [Run(" ", before.runs[-1].font)] if is_spaced else []


def levels(strips: Iterable[Strip]) -> list[list[Strip]]:
    """Those on each baseline, from the top down and from left to right."""
    rows: list[list[Strip]] = []
    for strip in sorted(strips, key=lambda strip: strip.baseline):
        if not rows or not rows[-1][0].is_level_with(strip):
            rows.append([])
        rows[-1].append(strip)
    return [sorted(row, key=lambda strip: strip.left) for row in rows]


def _is_overprint(glyph: Glyph, printed: dict[tuple[str, int], list[float]]) -> bool:
    """Bold and shadows are made by drawing the same glyph again, a hair's breadth away."""
    row = round(glyph.baseline)
    for near in (row - 1, row, row + 1):
        for left in printed.get((glyph.text, near), ()):
            if abs(left - glyph.left) < _OVERPRINT * glyph.size:
                return True
    printed.setdefault((glyph.text, row), []).append(glyph.left)
    return False


def rows_of(strips: Sequence[Strip]) -> list[list[Strip]]:
    """Strips in reading order, grouped where one goes on to the right of another."""
    rows: list[list[Strip]] = []
    for strip in strips:
        if rows and rows[-1][-1].is_level_with(strip) and strip.left > rows[-1][-1].left:
            rows[-1].append(strip)
        else:
            rows.append([strip])
    return rows


def runs_of(row: Sequence[Strip]) -> list[Run]:
    runs = list(row[0].runs)
    for before, strip in pairwise(row):
        runs += _gap(before, strip) + strip.runs
    return runs
