"""The order in which a page is read: down it, and column by column where it has columns."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from summarizer.articles.pdf.strips import NARROWEST_GUTTER, Strip, levels

Extent = tuple[float, float]  # from left to right

# What tells columns of prose from those of a table.
_FULL_LINE = 0.7  # of its column's width
_FULL_LINES = 0.6  # of a column's lines
_FEWEST_LINES = 3
_WORDS_ON_A_LINE = 3
_DEEPEST = 12  # columns within columns


class _Section(NamedTuple):
    """A stretch of the page that gutters run right through, or else one band of it."""

    strips: list[Strip]
    extents: list[Extent]  # what the gutters leave

    @property
    def columns(self) -> list[list[Strip]]:
        return [[each for each in self.strips if a <= each.left <= b] for a, b in self.extents]


def in_reading_order(strips: Sequence[Strip], depth: int = 0) -> Iterator[Strip]:
    for each in _sections(strips):
        section, columns = each.strips, each.columns
        if len(columns) > 1 and depth < _DEEPEST and _are_prose(columns):
            for column in columns:
                yield from in_reading_order(column, depth + 1)
        elif len(rows := levels(section)) == 1:
            yield from rows[0]
        else:  # a table or a list, which is drawn cell by cell
            yield from sorted(section, key=_place)


def _place(strip: Strip) -> int:
    return strip.place


def _bands(strips: Sequence[Strip]) -> list[list[Strip]]:
    """Cut wherever a level line could be drawn right across."""
    bands: list[list[Strip]] = []
    bottom = float("-inf")
    for strip in sorted(strips, key=lambda strip: strip.top):
        if strip.top >= bottom:
            bands.append([])
        bands[-1].append(strip)
        bottom = max(bottom, strip.baseline)
    return bands


def _sections(strips: Sequence[Strip]) -> list[_Section]:
    sections: list[_Section] = []
    gutter = NARROWEST_GUTTER * median(strip.size for strip in strips) if strips else 0
    bands = _bands(strips)
    for at, band in enumerate(bands):
        section = _Section(band, _merged([(each.left, each.right) for each in band], gutter))
        while sections and not _is_finished(above := sections[-1], bands[at:]):
            shared = _merged(above.extents + section.extents, gutter)
            # A line over only the right-hand column heads it if it was drawn after the left one.
            is_later = min(map(_place, above.strips)) > min(map(_place, section.strips))
            if len(shared) < 2 or not (len(above.extents) > 1 or is_later):
                break
            section = _Section(sections.pop().strips + section.strips, shared)
        sections.append(section)
    return sections


def _is_finished(section: _Section, below: list[list[Strip]]) -> bool:
    """Whether its columns were drawn one by one, with nothing under them drawn meanwhile."""
    places = range(min(map(_place, section.strips)), max(map(_place, section.strips)))
    if len(section.extents) < 2 or any(each.place in places for band in below for each in band):
        return False
    return not _returns(columns := section.columns) and _are_prose(columns)


def _returns(columns: list[list[Strip]]) -> int:
    """How often the drawing goes back to a column on the left."""
    drawn = sorted((strip.place, side) for side, column in enumerate(columns) for strip in column)
    return sum(after < before for (_, before), (_, after) in pairwise(drawn))


def _merged(extents: list[Extent], gutter: float) -> list[Extent]:
    merged: list[Extent] = []
    for left, right in sorted(extents):
        if merged and left - merged[-1][1] < gutter:
            merged[-1] = (merged[-1][0], max(merged[-1][1], right))
        else:
            merged.append((left, right))
    return merged


def _are_prose(columns: list[list[Strip]]) -> bool:
    """The last column may be short, since the story ends in it."""
    lines = list(map(levels, columns))
    # Prose is drawn column by column or line by line, and a table a few lines at a time.
    has_cells = 1 < _returns(columns) < _FULL_LINES * min(map(len, lines))
    return len(lines[0]) >= _FEWEST_LINES and not has_cells and all(map(_is_full, lines))


def _is_full(lines: list[list[Strip]]) -> bool:
    widths = [line[-1].right - line[0].left for line in lines]
    full = [
        line for line, width in zip(lines, widths, strict=True) if width >= _FULL_LINE * max(widths)
    ]
    words = mean(sum(len(strip.text.split()) for strip in line) for line in full or lines)
    return words >= _WORDS_ON_A_LINE and len(full) >= _FULL_LINES * (len(lines) - 1)
