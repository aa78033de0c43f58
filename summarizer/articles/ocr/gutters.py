"""Finds the gaps between columns, which may be narrower than those between a column's words."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from summarizer.articles.ocr.ink import Mask

# In heights of a word.
_SMALLEST = ((0.5, 14), (0.9, 7))  # width and length; the gaps between words seldom line up so
_BESIDE = (5, 8)  # the height and width of the patch in which text is looked for, on each side
_OVERHANG = 5
# As shares of the area.
_BLANK = 0.1
_TEXT = 0.022  # the numbers of a list's items come to less


def find_gutters(density: NDArray[np.floating], height: int) -> Mask:
    """`height` is a word's, in cells of `density`."""
    has_text = (
        ndimage.uniform_filter(density, np.multiply(_BESIDE, height), mode="constant") > _TEXT
    )
    reach = _BESIDE[1] * height // 2
    padded = np.pad(has_text, ((0, 0), (reach, reach)))
    is_between = padded[:, : -2 * reach] & padded[:, 2 * reach :]
    gutters: Mask = np.zeros_like(has_text)
    for width, length in _SMALLEST:
        is_blank = ndimage.maximum_filter1d(density, round(width * height), axis=1) < _BLANK
        cores = ndimage.minimum_filter1d(
            is_blank & is_between, length * height, axis=0, mode="constant"
        )
        gutters |= is_blank & ndimage.maximum_filter(cores, ((length + _OVERHANG) * height, height))
    return gutters
