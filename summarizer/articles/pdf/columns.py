"""The order in which a page is read: down it, and column by column where it has columns."""

from collections.abc import Iterator, Sequence
from statistics import median

from summarizer.articles.pdf.strips import Strip, rows_of

Extent = tuple[float, float]  # from left to right

_NARROWEST_GUTTER = 0.7  # in sizes of the type
_NARROWEST_COLUMN = 7
_FULL_LINE = 0.7  # of its column's width
_FULL_LINES = 0.6  # of a column's lines, if it is prose and not a table's
_FEWEST_LINES = 3
_DEEPEST = 12


def in_reading_order(strips: Sequence[Strip], depth: int = 0) -> Iterator[Strip]:
    for bands, extents in _sections(strips):
        section = [strip for band in bands for strip in band]
        columns = [[each for each in section if a <= each.left <= b] for a, b in extents]
        if len(columns) > 1 and depth < _DEEPEST and _are_prose(columns):
            for column in columns:
                yield from in_reading_order(column, depth + 1)
        elif all(map(section[0].is_level_with, section)):
            yield from sorted(section, key=lambda strip: strip.left)
        else:  # a table or a list, which is drawn cell by cell
            yield from sorted(section, key=lambda strip: strip.place)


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


def _sections(strips: Sequence[Strip]) -> list[tuple[list[list[Strip]], list[Extent]]]:
    """Bands that share a gutter, with the extents that their gutters leave."""
    sections: list[tuple[list[list[Strip]], list[Extent]]] = []
    gutter = _NARROWEST_GUTTER * median(strip.size for strip in strips) if strips else 0
    for band in _bands(strips):
        own = _merged([(strip.left, strip.right) for strip in band], gutter)
        shared = _merged(sections[-1][1] + own, gutter) if sections else []
        if len(shared) > 1:
            sections[-1][0].append(band)
            sections[-1][1][:] = shared
        else:
            sections.append(([band], own))
    return sections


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
    lines = [rows_of([s for band in _bands(each) for s in _across(band)]) for each in columns]
    return len(lines[0]) >= _FEWEST_LINES and all(map(_is_full, lines))


def _across(band: list[Strip]) -> list[Strip]:
    return sorted(band, key=lambda strip: strip.left)


def _is_full(lines: list[list[Strip]]) -> bool:
    widths = [line[-1].right - line[0].left for line in lines]
    full = sum(width >= _FULL_LINE * max(widths) for width in widths)
    is_wide = max(widths) >= _NARROWEST_COLUMN * median(line[0].size for line in lines)
    return is_wide and full >= _FULL_LINES * (len(lines) - 1)
