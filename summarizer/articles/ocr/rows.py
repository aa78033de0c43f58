"""Finds the printed lines, one size of type after another.

Tesseract's own layout analysis loses lines without a sign, and finds none on a photo card.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.articles.ocr.blots import Blots
from summarizer.articles.ocr.ink import Mask
from summarizer.articles.ocr.ridges import Ridge, find_ridges

_SMALLEST_WORD = 7  # pixels
_SMALLEST_SHARE, _HUGE_SHARE = 1 / 160, 1 / 12  # of the picture's shorter side
_MOST_SIZES = 10
# One search finds type this much larger or smaller. A lone word may have many signs, or none.
_SIZE_RANGE, _SIZE_RANGE_IF_SHORT, _SIZES_TRIED = 1.35, 1.65, 1.27
_CLEAR = 0.35  # of its own ink, above and below a line. What is found in a photo has more.
_MOST_BENDS = 3
# In heights of a word.
_WIDEST_WORD, _NARROWEST_WORD = 20, 1 / 3
_LOWEST_BLOT, _TALLEST_BLOT = 0.3, 3.5  # words of two lines may touch
_UPRIGHT_RULE, _LEVEL_RULE = (1.6, 0.3), (0.55, 5)  # height and width
_SHORT, _PATCH, _LENGTH_A_BEND = 10, 4, 9
_WIDEST_PITCH = 2.5
_ACROSS = np.linspace(-1, 1, 21)
_CORE = 0.25  # what comes this near to a line's middle is part of it
_ABOVE, _WITHIN, _BELOW = _ACROSS < -_CORE, abs(_ACROSS) < _CORE, _ACROSS > _CORE
_SIGNS = 0.8  # a dot or a mark further from its middle is another line's
_TALLEST_SIGN = 1.5
_FLAT = 0.2


class Row(NamedTuple):
    left: int
    middle: NDArray[np.float64]  # for each column of pixels from the left
    height: float  # of its words
    blots: NDArray[np.intp]

    @property
    def right(self) -> int:
        return self.left + len(self.middle)

    @property
    def is_short(self) -> bool:
        return len(self.middle) < _SHORT * self.height

    def is_next_to(self, other: "Row") -> bool:
        """Whether the other is the next line up or down."""
        level = other.middle[min(max(self.left - other.left, 0), len(other.middle) - 1)]
        is_near = abs(self.middle[0] - level) < _WIDEST_PITCH * other.height
        return bool(is_near and self.left < other.right and other.left < self.right)


def find_rows(blots: Blots) -> list[Row]:
    rows: list[Row] = []
    is_free = blots.height > 0
    is_untried = (
        (blots.height >= max(_SMALLEST_WORD, _SMALLEST_SHARE * min(blots.ink.size)))
        & (blots.width < _WIDEST_WORD * blots.height)
        & (blots.width > _NARROWEST_WORD * blots.height)
    )
    for _ in range(_MOST_SIZES):
        if not (is_untried & is_free).any():
            break
        height = blots.commonest_height(is_untried & is_free)
        for row in list(_rows_of_size(blots, is_free, height)):
            rows.append(row)
            # A patch of a photo can pass for one huge word, and must not take the text beside it.
            is_patch = len(row.middle) < _PATCH * height and height > _HUGE_SHARE * min(
                blots.ink.size
            )
            is_free[row.blots] &= is_patch
        is_untried &= abs(np.log(np.maximum(blots.height, 1) / height)) > np.log(_SIZES_TRIED)
    return rows


def _rows_of_size(blots: Blots, is_free: Mask, height: float) -> Iterator[Row]:
    heights, widths = blots.height / height, blots.width / height
    is_free = is_free & ~((heights > _UPRIGHT_RULE[0]) & (widths < _UPRIGHT_RULE[1]))
    is_free &= ~((heights < _LEVEL_RULE[0]) & (widths > _LEVEL_RULE[1]))
    fits = is_free & (heights > _LOWEST_BLOT) & (heights < _TALLEST_BLOT)
    for ridge in find_ridges((fits.astype(np.uint8) * 255)[blots.labels], height):
        if row := _row_along(ridge, blots, fits, height):
            most = _SIZE_RANGE_IF_SHORT if row.is_short else _SIZE_RANGE
            if 1 / most < row.height / height < most:
                yield _with_signs(row._replace(height=max(row.height, height)), blots, is_free)


def _row_along(ridge: Ridge, blots: Blots, fits: Mask, height: float) -> Row | None:
    columns = np.arange(int(ridge.xs.min()), int(ridge.xs.max()) + 1)
    curve = _smoothed(ridge, columns, height)
    near = (curve + _ACROSS[:, None] * height).astype(np.intp)
    inside = near.clip(0, blots.ink.height - 1)
    amounts = (blots.pixels[inside, columns] * (near == inside)).mean(axis=1)
    if max(amounts[_ABOVE].min(), amounts[_BELOW].min()) > _CLEAR * amounts[_WITHIN].mean():
        return None
    own = np.unique(blots.labels[inside[_WITHIN], columns])
    if not len(own := own[fits[own]]):
        return None
    left = max(blots.left[own].min(), int(columns[0] - height))
    right = min(blots.right[own].max(), int(columns[-1] + height))
    middle = np.interp(np.arange(left, right), columns, curve)
    if np.ptp(middle) < _FLAT * height:
        middle[:] = middle.mean()
    return Row(int(left), middle, blots.usual_height(own), own)


def _smoothed(ridge: Ridge, columns: NDArray[np.intp], height: float) -> NDArray[np.float64]:
    """The ridge's level in each column. A longer line may bend more often."""
    xs, ys, weights = ridge
    if bends := min(_MOST_BENDS, int(len(columns) / height / _LENGTH_A_BEND + 0.4)):
        return np.polynomial.Polynomial.fit(xs, ys, bends, w=weights)(columns)
    return np.full(len(columns), ys @ weights**2 / (weights**2).sum())


def _with_signs(row: Row, blots: Blots, is_free: Mask) -> Row:
    """With the dots, commas and loose signs that lie along it."""
    is_within = (blots.left > row.left - row.height) & (blots.right < row.right + row.height)
    near = (is_free & is_within & (blots.height < _TALLEST_SIGN * row.height)).nonzero()[0]
    columns = ((blots.left[near] + blots.right[near]) // 2 - row.left).clip(0, len(row.middle) - 1)
    distances = abs((blots.top[near] + blots.bottom[near]) / 2 - row.middle[columns])
    return row._replace(blots=np.union1d(row.blots, near[distances < _SIGNS * row.height]))
