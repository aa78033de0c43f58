"""Gathers lines into blocks, and puts the blocks in the order in which they are read."""

from collections.abc import Sequence
from statistics import median

import numpy as np

from summarizer.articles.printed import Line

_WIDEST_PITCH = 2.6  # in heights of a line
_SHORTEST = 4
_OTHER_SIZE = 1.2
_MISJUDGED_SIZE = 1.6
_IN_STEP = 0.1  # of the distance between two lines
_SHARED_WIDTH = 0.25  # of the narrower; tilted columns overlap by less


def in_blocks(lines: Sequence[Line]) -> list[list[int]]:
    """The lines' indices. A block is a stack of lines in one size of type."""
    if not lines:
        return []
    # A paragraph's last word may end before the next one's indent does.
    lines = [
        line._replace(right=max(line.right, line.left + _SHORTEST * line.height)) for line in lines
    ]
    blocks = _stacks(lines)
    boxes = np.array([_box([lines[index] for index in block]) for block in blocks])
    return [blocks[index] for index in _reading_order(*boxes.T)]


def _stacks(lines: Sequence[Line]) -> list[list[int]]:
    left, right, size = np.array([(line.left, line.right, line.height) for line in lines]).T
    middle = np.array([line.top + line.bottom for line in lines]) / 2
    drop, larger = middle - middle[:, None], np.maximum.outer(size, size)
    is_under = (
        _share_width(left, right)
        & (drop > larger / 2)
        & (drop < _WIDEST_PITCH * np.add.outer(size, size) / 2)
    )
    is_under &= ~_through(is_under, is_under)
    # A size may be misjudged. A line that keeps the margin and the spacing belongs all the same.
    pitches = np.where(is_under, drop, np.inf)
    is_in_step = (abs(drop - pitches.min(0)[:, None]) < _IN_STEP * drop) | (
        abs(drop - pitches.min(1)) < _IN_STEP * drop
    )
    is_flush = np.minimum(abs(left - left[:, None]), abs(right - right[:, None])) < larger / 2
    most = np.where(is_in_step & is_flush, _MISJUDGED_SIZE, _OTHER_SIZE)
    is_under &= larger < most * np.minimum.outer(size, size)
    is_under &= (is_under.sum(0) == 1) & (is_under.sum(1, keepdims=True) == 1)
    following = {int(upper): int(lower) for upper, lower in np.argwhere(is_under)}
    blocks = [[index] for index in (~is_under.any(0)).nonzero()[0].tolist()]
    for block in blocks:
        while block[-1] in following:
            block.append(following[block[-1]])
    return blocks


def _box(block: list[Line]) -> tuple[float, float, float, float]:
    """By its wider lines, so that neither a short line nor a tilt changes it much."""
    widest = max(line.width for line in block)
    wide = [line for line in block if line.width > 0.7 * widest]
    left, right = median(line.left for line in wide), median(line.right for line in wide)
    return left, block[0].top, right, block[-1].bottom


def _reading_order(
    left: np.ndarray, top: np.ndarray, right: np.ndarray, bottom: np.ndarray
) -> list[int]:
    """Breuel's rules: down a column, then to the right, unless a block across both parts them."""
    is_stacked = _share_width(left, right)
    is_above = is_stacked & (top[:, None] < top)
    is_parted = _through(is_above, is_above).T
    # One must be level with the other's column. A signature is not, with the list under it.
    is_level = ~is_stacked & (top[:, None] < bottom) & (bottom[:, None] > top)
    is_abreast = _through(is_level, is_stacked) | _through(is_stacked, is_level)
    precedes = is_above | (~is_stacked & (left[:, None] < left) & is_abreast & ~is_parted)
    order: list[int] = []
    waits_for = precedes.sum(0).astype(np.float64)
    for _ in top:
        order.append(int(np.lexsort((top, waits_for))[0]))
        waits_for -= precedes[order[-1]]
        waits_for[order[-1]] = np.inf
    return order


def _through(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Whether one has the first relation to something that has the second to the other."""
    return np.asarray(first.astype(np.float32) @ second.astype(np.float32) > 0)


def _share_width(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    shared = np.minimum.outer(right, right) - np.maximum.outer(left, left)
    return np.asarray(shared > _SHARED_WIDTH * np.minimum.outer(right - left, right - left))
