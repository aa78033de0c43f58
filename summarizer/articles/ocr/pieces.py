"""Joins the pieces of a line that wide gaps have parted, as in a narrow justified column."""

import numpy as np

from summarizer.articles.ocr.rows import Row

# In heights of a word.
_WIDEST_GAP = 6
_WORD_GAP, _LONE_GAP = 0.7, 1.6
_LEVEL = 0.45
_WIDEST_PITCH = 2.8
_ALIGNED = 0.3
_EDGE_LENGTH = 11
_SAME_SIZE, _OTHER_SIZE = 1.35, 1.7
_DRIFT = 0.05  # of a column's edge in a photo, for each step down
_LINES_OF_AN_EDGE = 5
_NARROWEST_OF_A_COLUMN = 0.35  # of the line


def whole_rows(rows: list[Row]) -> list[Row]:
    while pairs := _pairs(rows):
        joined = {index for pair in pairs for index in pair}
        rest = [row for index, row in enumerate(rows) if index not in joined]
        rows = rest + [_joined(rows[first], rows[second]) for first, second in pairs]
    return rows


def _pairs(rows: list[Row]) -> list[tuple[int, int]]:
    """Neighbours whose gap is no gutter, as a line above or below spans it. No row comes twice."""
    measures = [(row.left, row.right, row.middle[0], row.middle[-1], row.height) for row in rows]
    left, right, start, end, height = np.array(measures).reshape(-1, 5).T
    pairs: list[tuple[int, int]] = []
    taken: set[int] = set()
    for index, row in enumerate(rows):
        unit, gaps = np.maximum(height, row.height), left - row.right
        is_alike = unit < _OTHER_SIZE * np.minimum(height, row.height)
        is_next = is_alike & (abs(start - end[index]) < _LEVEL * unit) & (left > row.left)
        is_next &= (gaps > -2 * unit) & (gaps < _WIDEST_GAP * unit) & (right > row.right)
        other = int(np.where(is_next, gaps, np.inf).argmin())
        if not is_next[other] or index in taken or other in taken:
            continue
        is_same_size = is_alike & (height < _SAME_SIZE * max(row.height, height[other]))
        across = (left < row.right - unit) & (right > left[other] + unit)
        levels = start + (end - start) * (row.right - left) / (right - left)
        is_spanned = (
            is_same_size & across & (abs(levels - end[index]) < _WIDEST_PITCH * unit)
        ).any()
        begin_there = _count_aligned(left, start, right - left, other, row.height)
        end_there = _count_aligned(right, end, right - left, index, row.height)
        is_gutter = max(begin_there, end_there) >= _LINES_OF_AN_EDGE
        is_space = gaps[other] < (_WORD_GAP if begin_there > 2 else _LONE_GAP) * row.height
        if not is_gutter and (is_spanned or is_space):
            pairs.append((index, other))
            taken |= {index, other}
    return pairs


def _count_aligned(
    xs: np.ndarray, ys: np.ndarray, widths: np.ndarray, index: int, height: float
) -> int:
    """The lines that begin, or end, where this one does: upwards or downwards from it."""
    drops = ys - ys[index]
    is_aligned = abs(xs - xs[index]) < _ALIGNED * height + _DRIFT * abs(drops)
    is_aligned &= widths > _NARROWEST_OF_A_COLUMN * widths[index]  # not the cells of a table
    near = drops[is_aligned & (abs(drops) < _EDGE_LENGTH * height)]
    return int(max((near <= 0).sum(), (near >= 0).sum()))


def _joined(first: Row, second: Row) -> Row:
    middle = np.full(second.right - first.left, first.middle[-1])
    middle[: len(first.middle)] = first.middle
    middle[-len(second.middle) :] = second.middle
    height = max(first, second, key=lambda row: len(row.middle)).height
    return Row(first.left, middle, height, np.union1d(first.blots, second.blots))
