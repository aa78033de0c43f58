"""Glyphs into strips: words on one baseline with no wide gap, and so within one column."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from summarizer.articles.bijoy.fonts import Run
from summarizer.articles.pdf.glyphs import Glyph

# In sizes of the type.
_SAME_BASELINE = 0.5
_WIDE_GAP = 0.8
_STEP_BACK = 1.5  # to put a sign over an earlier letter
_GAP_OF_A_SPACE = 0.17
_GAP_OF_A_TYPED_SPACE = 0.06  # producers also put in spaces that take no room
_OVERPRINT = 0.08


@dataclass(eq=False)
class Strip:
    left: float
    right: float
    baseline: float
    size: float
    runs: list[Run] = field(default_factory=list)
    sizes: Counter[float] = field(default_factory=Counter)
    place: int = 0  # in the order of drawing

    @property
    def top(self) -> float:
        return self.baseline - 0.7 * self.size

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    def is_level_with(self, other: "Strip | Glyph") -> bool:
        return abs(other.baseline - self.baseline) < _SAME_BASELINE * max(self.size, other.size)


def strips_of(glyphs: Iterable[Glyph]) -> list[Strip]:
    strips: list[Strip] = []
    printed: dict[tuple[str, int], list[float]] = {}
    is_spaced = False
    for glyph in glyphs:
        if not glyph.text.strip():
            is_spaced |= bool(glyph.text)
            continue
        if _is_overprint(glyph, printed):
            continue
        if not strips or not _goes_on(strips[-1], glyph):
            strips.append(
                Strip(glyph.left, glyph.right, glyph.baseline, glyph.size, place=len(strips))
            )
        strip = strips[-1]
        least_gap = _GAP_OF_A_TYPED_SPACE if is_spaced else _GAP_OF_A_SPACE
        if strip.runs and glyph.left - strip.right > least_gap * glyph.size:
            strip.runs.append(Run(" ", strip.runs[-1].font))
        strip.runs.append(Run(glyph.text, glyph.font))
        strip.right, is_spaced = max(strip.right, glyph.right), False
        strip.sizes[round(glyph.size, 1)] += 1
    return strips


def _goes_on(strip: Strip, glyph: Glyph) -> bool:
    gap = glyph.left - strip.right
    return strip.is_level_with(glyph) and -_STEP_BACK * glyph.size < gap < _WIDE_GAP * glyph.size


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
        if strip.left - before.right > _GAP_OF_A_SPACE * strip.size:
            runs.append(Run(" ", runs[-1].font))
        runs += strip.runs
    return runs
