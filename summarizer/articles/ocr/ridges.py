"""Ink that is smeared sideways forms a ridge along each line, straight or bent."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from summarizer.articles.ocr.blots import ALL_AROUND
from summarizer.articles.ocr.gutters import find_gutters
from summarizer.articles.ocr.ink import Grey

_CELLS = 8  # to a word's height
_LEAST_DENSITY = 0.07
# In heights of a word.
_SMEAR = (0.36, 1.0)  # down and across
_BRIDGE = 3
_SPANNING = 5


class Ridge(NamedTuple):
    """Points along it, in pixels."""

    xs: NDArray[np.float64]
    ys: NDArray[np.float64]
    densities: NDArray[np.float32]


def find_ridges(ink: Grey, height: float) -> Iterator[Ridge]:
    """For words of about that height."""
    rows, columns = (max(1, round(side * _CELLS / height)) for side in ink.shape)
    cells = Image.fromarray(ink).resize((columns, rows), Image.Resampling.BOX)
    density = np.asarray(cells, np.float32) / 255
    gutters = find_gutters(density, _CELLS)
    smear = np.multiply(_SMEAR, _CELLS)
    smeared = ndimage.gaussian_filter(density, smear, mode="constant", truncate=2.5)
    ridges = smeared == ndimage.maximum_filter1d(smeared, _CELLS + 1, axis=0)
    ridges &= (smeared > _LEAST_DENSITY) & ~gutters
    # Justified lines have wide gaps, which the lines above or below them span.
    is_spanned = ndimage.maximum_filter(ridges, (_SPANNING * _CELLS, _CELLS))
    bands = ndimage.maximum_filter(ridges, (3, _BRIDGE * _CELLS)) & is_spanned & ~gutters
    labels, _ = ndimage.label(bands, ALL_AROUND)
    down, across = ink.shape[0] / rows, ink.shape[1] / columns
    for label, box in enumerate(ndimage.find_objects(labels), start=1):
        ys, xs = ((labels[box] == label) & ridges[box]).nonzero()
        if len(xs) >= _CELLS / 2:
            ys, xs = ys + box[0].start, xs + box[1].start
            yield Ridge((xs + 0.5) * across, (ys + 0.5) * down, smeared[ys, xs])
