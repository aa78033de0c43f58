"""Finds the printed lines, straight or bent, as the ridges of the ink when it is smeared sideways.

Tesseract's own layout analysis loses lines without a sign, and finds none on a photo card.
Lengths here are in heights of a word, and each size of type is looked for in its turn.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from summarizer.articles.ocr.gutters import find_gutters
from summarizer.articles.ocr.ink import Mask, is_inked

_SMALLEST_WORD = 7  # pixels
_TINY = 10
_WORDS_OF_A_TEXT = 20
_SMALLEST_SHARE = 1 / 160  # of the shorter side
_MOST_SIZES = 10
_SIZE_RANGE = 1.35  # one search finds type this much larger or smaller
_LOWEST_BLOT, _TALLEST_BLOT = 0.3, 3.5  # words of two lines may touch
_CELLS = 8  # to a word's height, while smearing
_SMEAR = (0.36, 1.0)  # down and across
_LEAST_DENSITY = 0.07
_BRIDGE = 3
_SPANNING = 5
_SHORT = 10
_PATCH = 4
_SIZE_RANGE_IF_SHORT = 1.65  # a word may have signs above and below, or none
_SIGNS = 0.8  # a dot or a mark further from a line's middle is another line's
_ACROSS = np.linspace(-1, 1, 21)
_CLEAR = 0.35  # of its own ink, above and below a line. What is found in a photo has more.
_CORE = 0.25  # what comes this near to a line's middle is part of it
_LENGTH_A_BEND = 9
_MOST_BENDS = 3
_FLAT = 0.2
_ALL_AROUND = np.ones((3, 3))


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

    def may_go_with(self, other: "Row") -> bool:
        """Whether the other is the next line up or down, in what may be the same type."""
        is_near = (
            abs(
                self.middle[0]
                - other.middle[min(max(self.left - other.left, 0), len(other.middle) - 1)]
            )
            < _SPANNING / 2 * other.height
        )
        is_alike = max(self.height, other.height) < _SIZE_RANGE_IF_SHORT * min(
            self.height, other.height
        )
        return bool(is_near and is_alike and self.left < other.right and other.left < self.right)


class Blots:
    """The connected patches of ink. A Bangla word is mostly one, as a bar joins its letters."""

    def __init__(self, ink: Image.Image) -> None:
        self.ink = ink
        self.pixels = np.asarray(ink)
        self.labels, _ = ndimage.label(is_inked(ink), _ALL_AROUND)
        boxes = [(y.start, y.stop, x.start, x.stop) for y, x in ndimage.find_objects(self.labels)]
        self.top, self.bottom, self.left, self.right = np.array([(0, 0, 0, 0), *boxes]).T
        self.height, self.width = self.bottom - self.top, self.right - self.left

    def usual_height(self, chosen: NDArray[np.intp]) -> float:
        weights = self.width[chosen]
        return float(np.quantile(self.height[chosen], 0.5, weights=weights, method="inverted_cdf"))


def has_tiny_type(ink: Image.Image) -> bool:
    """Whether it must be enlarged for its lines to be found."""
    blots = Blots(ink)
    is_word = (blots.height > 2) & (blots.width > blots.height)
    return bool(is_word.sum() > _WORDS_OF_A_TEXT and _commonest_height(blots, is_word) < _TINY)


def find_rows(blots: Blots) -> list[Row]:
    rows: list[Row] = []
    is_free = blots.height > 0
    is_untried = (
        (blots.height >= max(_SMALLEST_WORD, _SMALLEST_SHARE * min(blots.ink.size)))
        & (blots.width < 20 * blots.height)
        & (blots.height < 3 * blots.width)
    )
    for _ in range(_MOST_SIZES):
        if not (is_untried & is_free).any():
            break
        height = _commonest_height(blots, is_untried & is_free)
        for row in list(_rows_of_size(blots, is_free, height)):
            rows.append(row)
            # A patch of a photo can pass for one huge word, and must not take the text beside it.
            is_patch = len(row.middle) < _PATCH * height and height > min(blots.ink.size) / 12
            is_free[row.blots] &= is_patch
        is_untried &= abs(np.log(np.maximum(blots.height, 1) / height)) > np.log(_SIZE_RANGE) * 0.8
    return rows


def _commonest_height(blots: Blots, chosen: Mask) -> float:
    steps = np.rint(np.log(blots.height[chosen]) * 20).astype(np.intp)
    widths = np.bincount(steps, blots.width[chosen])
    return float(np.exp(ndimage.gaussian_filter1d(widths, 3, mode="constant").argmax() / 20))


def _rows_of_size(blots: Blots, is_free: Mask, height: float) -> Iterator[Row]:
    is_rule = ((blots.height > 1.6 * height) & (blots.width < 0.3 * height)) | (
        (blots.height < 0.55 * height) & (blots.width > 5 * height)
    )
    fits = is_free & ~is_rule
    fits &= (blots.height > _LOWEST_BLOT * height) & (blots.height < _TALLEST_BLOT * height)
    cell = height / _CELLS
    size = [max(1, round(side / cell)) for side in blots.ink.size]
    drawn = Image.fromarray((fits * np.uint8(255))[blots.labels])
    density = np.asarray(drawn.resize((size[0], size[1]), Image.Resampling.BOX), np.float32) / 255
    across, down = blots.ink.width / size[0], blots.ink.height / size[1]
    gutters = find_gutters(density, _CELLS)
    smeared = ndimage.gaussian_filter(
        density, np.multiply(_SMEAR, _CELLS), mode="constant", truncate=2.5
    )
    ridges = (smeared == ndimage.maximum_filter1d(smeared, _CELLS + 1, axis=0)) & (
        smeared > _LEAST_DENSITY
    )
    ridges &= ~gutters
    # Justified lines have wide gaps, which the lines above or below them span.
    is_spanned = ndimage.maximum_filter(ridges, (_SPANNING * _CELLS, _CELLS))
    bands = ndimage.maximum_filter(ridges, (3, _BRIDGE * _CELLS)) & is_spanned & ~gutters
    labels, _ = ndimage.label(bands, _ALL_AROUND)
    for label, box in enumerate(ndimage.find_objects(labels), start=1):
        ys, xs = ((labels[box] == label) & ridges[box]).nonzero()
        if len(xs) >= _CELLS / 2:
            ys, xs = ys + box[0].start, xs + box[1].start
            row = _row_along(
                (xs + 0.5) * across, (ys + 0.5) * down, smeared[ys, xs], blots, fits, height
            )
            if not row:
                continue
            ratio, row = row.height / height, row._replace(height=max(row.height, height))
            most = _SIZE_RANGE_IF_SHORT if row.is_short else _SIZE_RANGE
            if 1 / most < ratio < most:
                yield _with_signs(row, blots, is_free & ~is_rule)


def _row_along(
    xs: NDArray[np.float64],
    ys: NDArray[np.float64],
    weights: NDArray[np.float32],
    blots: Blots,
    fits: Mask,
    height: float,
) -> Row | None:
    degree = min(_MOST_BENDS, int(np.ptp(xs) / height / _LENGTH_A_BEND + 0.4))
    curve = np.polynomial.Polynomial.fit(xs, ys, degree, w=weights, domain=(xs.min() - 1, xs.max()))
    columns = np.arange(int(xs.min()), int(xs.max()) + 1)
    near = (curve(columns) + _ACROSS[:, None] * height).astype(np.intp)
    inside = near.clip(0, blots.ink.height - 1)
    own = np.unique(blots.labels[inside[abs(_ACROSS) < _CORE], columns])
    own = own[fits[own]]
    amounts = (blots.pixels[inside, columns] * (near == inside)).mean(axis=1)
    clearest = max(amounts[_ACROSS < -_CORE].min(), amounts[_ACROSS > _CORE].min())
    if not len(own) or clearest > _CLEAR * amounts[abs(_ACROSS) < _CORE].mean():
        return None
    left = max(blots.left[own].min(), int(xs.min() - height))
    right = min(blots.right[own].max(), int(xs.max() + height))
    middle = curve(np.arange(left, right).clip(xs.min(), xs.max()))
    if np.ptp(middle) < _FLAT * height:
        middle[:] = middle.mean()
    return Row(int(left), middle, blots.usual_height(own), own)


def _with_signs(row: Row, blots: Blots, is_free: Mask) -> Row:
    """With the dots, commas and loose signs that lie along it."""
    reach = row.height / 2
    near = (
        is_free
        & (blots.height < 1.5 * row.height)
        & (blots.left > row.left - 2 * reach)
        & (blots.right < row.right + 2 * reach)
    ).nonzero()[0]
    columns = ((blots.left[near] + blots.right[near]) // 2 - row.left).clip(0, len(row.middle) - 1)
    distances = abs((blots.top[near] + blots.bottom[near]) / 2 - row.middle[columns])
    return row._replace(blots=np.union1d(row.blots, near[distances < _SIGNS * row.height]))
