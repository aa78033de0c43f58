"""Finds a table's cells by their places, for a lone number looks much like a speck."""

from collections.abc import Sequence

import numpy as np

from summarizer.articles.ocr.rows import Row

# In heights of a word.
_LEVEL, _ALIGNED, _FURTHEST = 0.5, 0.6, 10
_OTHER_SIZE = 1.7
_FEWEST_IN_A_COLUMN = 3


def are_cells(rows: Sequence[Row]) -> list[bool]:
    """Short lines that are level with another, and stand in a column of such lines."""
    measures = [(row.left, row.right, row.middle.mean(), row.height, row.is_short) for row in rows]
    left, right, middle, height, is_short = np.array(measures).reshape(-1, 5).T
    unit, drop = np.maximum.outer(height, height), abs(np.subtract.outer(middle, middle))
    is_alike = unit < _OTHER_SIZE * np.minimum.outer(height, height)
    is_in_a_row = (is_alike & (drop < _LEVEL * unit)).sum(axis=1) > 1
    offsets = [abs(np.subtract.outer(edge, edge)) for edge in (left, right, (left + right) / 2)]
    is_aligned = is_alike & (np.min(offsets, axis=0) < _ALIGNED * unit) & (drop < _FURTHEST * unit)
    may_be = is_in_a_row & (is_short > 0)
    return list(map(bool, may_be & ((is_aligned & may_be).sum(axis=1) >= _FEWEST_IN_A_COLUMN)))
