"""Sparse tables with a row for each report, and sums over chosen pairs of rows."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Table = Any  # a csr_array. SciPy has no types.
Floats = NDArray[np.floating]
Indexes = NDArray[np.intp]

_PAIRS_AT_ONCE = 4000  # keeps memory flat, and the work in the cache


def table_of(rows: Sequence[Sequence[int]], width: int, fading: float = np.inf) -> Table:
    """How often each row has each column. An entry `fading` places in counts half."""
    lengths = np.array([*map(len, rows)], np.int32)
    starts = np.concatenate(([0], lengths.cumsum())).astype(np.int32)
    columns = np.fromiter(chain.from_iterable(rows), np.int32, starts[-1])
    places = np.arange(len(columns)) - starts[:-1].repeat(lengths)
    values = (1 / (1 + places / fading)).astype(np.float32)
    table = csr_array((values, columns, starts), shape=(len(rows), max(width, 1)))
    table.sum_duplicates()
    return table


def table_of_keys(rows: Iterable[Iterable[Hashable]]) -> Table:
    """A column for each different key."""
    columns: dict[Hashable, int] = {}
    numbered = [[columns.setdefault(key, len(columns)) for key in row] for row in rows]
    return table_of(numbered, len(columns))


def with_values(table: Table, values: NDArray[Any]) -> Table:
    """The same cells with other values. Zeros are dropped."""
    cells = values.astype(np.float32), table.indices.copy(), table.indptr.copy()
    result = csr_array(cells, shape=table.shape)
    result.eliminate_zeros()
    return result


def present(table: Table) -> Table:
    return with_values(table, table.data > 0)


def weighted(table: Table, by_column: NDArray[Any]) -> Table:
    return with_values(table, table.data * by_column[table.indices])


def unit(table: Table) -> Table:
    """Each row scaled to length 1, and sorted, which makes `dots` several times faster."""
    rows = row_of_cell(table)
    lengths = np.sqrt(np.bincount(rows, table.data**2))
    result = with_values(table, table.data / lengths[rows])
    result.sort_indices()
    return result


def strongest(table: Table, count: int) -> Table:
    """Only the highest few cells of each row."""
    rows = row_of_cell(table)
    # One sort does, as each row is given a range of its own.
    order = np.argsort(rows - table.data / (2.0 * table.data.max(initial=1)), kind="stable")
    is_kept = np.empty(len(rows), np.bool_)
    is_kept[order] = np.arange(len(rows)) - table.indptr[rows] < count
    return with_values(table, table.data * is_kept)


def row_of_cell(table: Table) -> Indexes:
    return np.arange(table.shape[0]).repeat(np.diff(table.indptr))


def dots(one: Table, first: Indexes, other: Table, second: Indexes) -> Floats:
    """For each pair, the product of its first row in one table and its second in the other."""
    result, ones = np.empty(len(first)), np.ones(one.shape[1], np.float32)
    for start in range(0, len(first), _PAIRS_AT_ONCE):
        part = slice(start, start + _PAIRS_AT_ONCE)
        result[part] = one[first[part]].multiply(other[second[part]]) @ ones
    return result


def directions(rows: Floats) -> Floats:
    """As `unit`, for a dense table."""
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9))
