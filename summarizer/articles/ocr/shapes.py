"""The shapes in a picture that may be letters: thin, even inside, and sharp all round.

Each is cut out in the colour and at the level that suit it, so the ground may be anything.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from summarizer.articles.ocr.barred import bar_of
from summarizer.articles.ocr.blots import ALL_AROUND
from summarizer.articles.ocr.ink import Grey, Mask
from summarizer.articles.printed import Line

Place = tuple[slice, slice]

REACH = 5  # pixels, across which an edge rises
_RED_AND_GREEN = "RG"  # one of them parts any two colours that a card sets on each other
# In levels of 255.
_LEVELS = (70, 110, 145, 180, 215)
_WEAK_EDGE, _LEAST_CONTRAST = 60, 95
_MOST_WEAK = 0.08  # of its rim
_UNEVEN = 0.09  # of its contrast
_LOWEST, _TALLEST = 1 / 70, 1 / 3.5  # of the picture's shorter side
_SMALLEST_AREA = 40  # pixels
_THIN = 21  # its rim, squared, to its area. A disc has 10.
_STROKES_HIGH = (2.6, 30)
_THICKEST = 1.7  # times its usual stroke
_BOXED = 0.85  # of the way round its place
_WIDEST = 14  # heights


class Shape(NamedTuple):
    place: Place
    mask: Mask  # within its place
    plane: Grey  # one colour of the picture, inverted if the shape is dark
    level: int  # above which it lies
    is_dark: bool
    length: int  # of its rim
    contrast: float
    sharpness: float  # the rise from one side of its rim to the other, where that is low

    @property
    def height(self) -> int:
        return len(self.mask)

    @property
    def is_word(self) -> bool:
        return self.mask.shape[1] > self.height and bar_of(self.mask) is not None

    @property
    def stroke(self) -> float:
        """Its usual thickness."""
        return 2 * int(self.mask.sum()) / self.length


def find_shapes(image: Image.Image) -> Iterator[Shape]:
    """A letter comes several times: in pieces, whole, and run into its ground."""
    for name in _RED_AND_GREEN:
        colour = np.asarray(image.getchannel(name))
        highs, lows = ndimage.maximum_filter(colour, REACH), ndimage.minimum_filter(colour, REACH)
        edges = _Edges(highs, highs - lows, ndimage.morphological_gradient(colour, 3))
        for level in _LEVELS:
            light = _above(level, colour, edges, is_dark=False)
            dark = _above(level, ~colour, edges._replace(peaks=~lows), is_dark=True)
            yield from filter(_has_a_letters_form, (*light, *dark))


def box_of(shapes: Sequence[Shape]) -> Line:
    downs, acrosses = zip(*(shape.place for shape in shapes), strict=True)
    left, top = (min(side.start for side in sides) for sides in (acrosses, downs))
    right, bottom = (max(side.stop for side in sides) for sides in (acrosses, downs))
    return Line("?", left, top, right, bottom)


def rim_of(mask: Mask) -> Mask:
    padded = np.pad(mask, 1)
    return mask & ~(padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:])


class _Edges(NamedTuple):
    peaks: Grey
    contrasts: Grey
    slopes: Grey


def _above(level: int, plane: Grey, edges: _Edges, *, is_dark: bool) -> Iterator[Shape]:
    labels, count = ndimage.label(inside := plane > level, ALL_AROUND)
    rim = rim_of(inside).nonzero()
    owners, area = labels[rim], np.bincount(labels.ravel())
    length = np.bincount(owners, minlength=count + 1).clip(min=1)

    def mean(values: NDArray[np.generic]) -> NDArray[np.float64]:
        return np.asarray(np.bincount(owners, values.astype(np.float64), count + 1) / length)

    def deviation(values: Grey) -> NDArray[np.float64]:
        return np.asarray(np.sqrt(mean((values - mean(values)[owners]) ** 2)))

    peaks, contrasts, slopes = (each[rim] for each in edges)
    contrast, sharpness = mean(contrasts), (mean(slopes) - deviation(slopes)).clip(min=0)
    fits = (area > _SMALLEST_AREA) & (length**2 > _THIN * area) & (contrast > _LEAST_CONTRAST)
    fits &= (mean(contrasts < _WEAK_EDGE) < _MOST_WEAK) & (deviation(peaks) < _UNEVEN * contrast)
    places = ndimage.find_objects(labels) if fits.any() else []
    for label in fits.nonzero()[0]:
        place, measures = places[label - 1], (length[label], contrast[label], sharpness[label])
        yield Shape(place, labels[place] == label, plane, level, is_dark, *measures)


def _frame(mask: Mask) -> Mask:
    return np.concatenate([mask[1], mask[-2], mask[:, 1], mask[:, -2]])


def _has_a_letters_form(shape: Shape) -> bool:
    (height, width), stroke = shape.mask.shape, shape.stroke
    return (
        _LOWEST < height / min(shape.plane.shape) < _TALLEST
        and _STROKES_HIGH[0] < height / stroke < _STROKES_HIGH[1]
        and width < _WIDEST * height
        and (width < 2 * stroke or _frame(shape.mask).mean() < _BOXED)
        and not ndimage.minimum_filter(
            shape.mask, round(_THICKEST * stroke) + 1, mode="constant"
        ).any()
    )
