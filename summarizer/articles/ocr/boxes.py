"""Tells a card's boxes and bands from its words, among the patches of one colour."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from summarizer.articles.ocr.ink import Mask

Floats = NDArray[np.float32]

_RIM, _WORD_REACH = 2, 21  # pixels
_LEAST_CONTRAST = 80
_LEAST_FILL = 0.42
_MOST_OF, _NEARLY_ALL = 0.7, 0.9
# In heights of a patch.
_SHORTEST_BAR, _LONG_BAR, _THICKEST = 1.2, 2.2, 0.5


class Box(NamedTuple):
    """Whatever differs from a box is ink, even a letter that runs into the ground around it."""

    place: tuple[slice, ...]
    ink: Floats  # from 0 to 1

    @classmethod
    def at(cls, place: tuple[slice, ...], distance: Floats) -> Self:
        """`distance` is each pixel's from the box's colour."""
        inside = distance[place][_RIM:-_RIM, _RIM:-_RIM]
        contrast = np.maximum(ndimage.maximum_filter(inside, _WORD_REACH), _LEAST_CONTRAST)
        return cls(place, np.pad(inside / contrast, _RIM))


def is_box(patch: Mask) -> bool:
    """A word has one long bar, and a box has one above its text and one below."""
    height, width = patch.shape
    if width < height or patch.mean() < _LEAST_FILL:  # as when the words of two lines touch
        return False
    if min(patch[:_RIM].any(axis=0).mean(), patch[-_RIM:].any(axis=0).mean()) > _MOST_OF:
        return True  # though its letters may break those bars
    length = np.clip(_MOST_OF * width, _SHORTEST_BAR * height, _LONG_BAR * height)
    runs = ndimage.minimum_filter1d(patch, round(length), mode="constant")
    bars = runs.any(axis=1).nonzero()[0]
    return bool(len(bars) and np.ptp(bars) > _THICKEST * height)


def is_rectangle(patch: Mask) -> bool:
    """Not the steps that the boxes of several lines make."""
    rim = 2 * _RIM
    if min(patch.shape) <= 2 * rim:
        return False
    sides = patch[:, :rim].any(axis=1), patch[:, -rim:].any(axis=1)
    ends = patch[:rim].any(axis=0), patch[-rim:].any(axis=0)
    return all(side.mean() > _NEARLY_ALL for side in sides) and all(
        end.mean() > _MOST_OF for end in ends
    )
