"""Picks a card's words and digits from its shapes, and draws them without the photo."""

from collections.abc import Container, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from summarizer.articles.ocr.blots import ALL_AROUND
from summarizer.articles.ocr.ink import Grey, Mask
from summarizer.articles.ocr.shapes import REACH, Place, Shape, box_of, find_shapes, rim_of
from summarizer.articles.printed import Line

_TAKEN = 0.2  # of a shape's area
_SCRAP, _OUTLINE, _ENCLOSED = 0.1, 0.3, 0.8  # of its rim
_USUAL_SIDE = 1.25  # what it counts to be light among light words, or dark among dark
_CRISP = 0.6  # sharpness, to contrast
_LIKE_THE_WORDS = 0.45  # in sharpness and in stroke
_THINNEST_DIGIT = 0.7  # of their stroke
_FLAT, _SAME_COLOUR = 30, 90  # of 255
# In heights.
_LOWEST_DIGIT, _NARROWEST_DIGIT = 0.5, 0.35
_WIDEST_SPACE = _SIGN_REACH = 0.8
_LARGEST_SIGN = 2  # the length of its strokes
_PEAK = 0.8  # a quantile
_HAZE, _PALEST_SIGN = 0.15, 0.3  # of the contrast


class Marks:
    """None unless there is a Bangla word. What has no bar must be drawn as crisply as those."""

    def __init__(self, image: Image.Image) -> None:
        self.image, self._pixels = image, np.asarray(image)
        shapes = _best_cuts(list(find_shapes(image)), image.size)
        self._sharpness, stroke, self.height, is_dark = _usual_word(shapes)
        crisp = [
            shape
            for shape in (_without_grounds(shapes, bool(is_dark)) if stroke else ())
            if shape.stroke > _LIKE_THE_WORDS * stroke
            if shape.is_word
            or shape.sharpness > max(_LIKE_THE_WORDS * self._sharpness, _CRISP * shape.contrast)
        ]
        self.large = [shape for shape in crisp if self._is_large(shape, stroke)]
        # What is small, and has no word's colour, is the photo showing between letters.
        colours = np.array([_colour_of(shape, self._pixels) for shape in self.large])
        self.shapes = [
            shape
            for shape in (crisp if self.large else ())
            if _are_alike(colours, _colour_of(shape, self._pixels)).any()
        ]
        self.words = sum(shape.is_word for shape in self.large)

    def _is_large(self, shape: Shape, stroke: float) -> bool:
        """A word or a digit of the headline, and not small print or a rule."""
        if shape.height < _LOWEST_DIGIT * self.height:
            return False
        core = self._pixels[shape.place][shape.mask & ~rim_of(shape.mask)]
        return shape.is_word or bool(
            shape.mask.shape[1] > _NARROWEST_DIGIT * shape.height
            and shape.stroke > _THINNEST_DIGIT * stroke
            and len(core)
            and core.std(axis=0).max() < _FLAT
        )

    def is_as_crisp(self, box: Line) -> bool:
        """Roof tiles under a band look like a word under its bar, but are softer."""
        pixels = np.asarray(self.image.crop((box.left, box.top, box.right, box.bottom)))
        slopes = ndimage.morphological_gradient(pixels, (3, 3, 1)).max(axis=2)
        return bool(np.quantile(slopes, _PEAK) > _CRISP * self._sharpness)

    def ink(self, shapes: Sequence[Shape]) -> Image.Image:
        ink = np.zeros(self._pixels.shape[:2], np.uint8)
        for shape in shapes:
            around = _widened(shape.place, round(_SIGN_REACH * shape.height))
            np.maximum(ink[around], _with_signs(shape, around, self._pixels), out=ink[around])
        return Image.fromarray(ink)

    def side_by_side(self, but: Container[int]) -> list[list[Shape]]:
        """The large marks in groups, except those with these numbers."""
        groups: list[list[Shape]] = []
        left = (shape for number, shape in enumerate(self.large) if number not in but)
        for shape in sorted(left, key=lambda shape: shape.place[1].start):
            beside = (group for group in groups if _follows(box_of([shape]), box_of(group)))
            if group := next(beside, None):
                group.append(shape)
            else:
                groups.append([shape])
        return groups


def _usual_word(shapes: Sequence[Shape]) -> list[float]:
    """Its sharpness, stroke, height and darkness; the headline's, as words count by their area."""
    if not (words := [shape for shape in shapes if shape.is_word]):
        return [0, 0, 0, 0]
    measures = [(word.sharpness, word.stroke, word.height, word.is_dark) for word in words]
    areas = [word.mask.sum() for word in words]
    return list(np.quantile(measures, 0.5, axis=0, weights=areas, method="inverted_cdf"))


def _follows(box: Line, other: Line) -> bool:
    is_level = max(box.top, other.top) < min(box.middle, other.middle)
    return is_level and box.left - other.right < _WIDEST_SPACE * max(box.height, other.height)


def _colour_of(shape: Shape, pixels: Grey) -> NDArray[np.float64]:
    """Where it is strongest, away from its rim."""
    own = shape.plane[shape.place][shape.mask]
    strongest = pixels[shape.place][shape.mask][own >= np.quantile(own, _PEAK)]
    return np.asarray(np.median(strongest, axis=0))


def _are_alike(colours: NDArray[np.number], colour: NDArray[np.float64]) -> Mask:
    return np.asarray(np.abs(colours - colour).max(axis=1) < _SAME_COLOUR)


def _with_signs(mark: Shape, around: Place, pixels: Grey) -> Grey:
    """Its ink, and that of the dots and signs of its colour."""
    plane = mark.plane[around]
    labels, count = ndimage.label(plane > mark.level, ALL_AROUND)
    peaks = np.array(ndimage.maximum_position(plane, labels, np.arange(count + 1)))
    peak = np.quantile(mark.plane[mark.place][mark.mask], _PEAK)
    is_kept = _are_alike(pixels[around][*peaks.T], _colour_of(mark, pixels))
    is_kept &= plane[*peaks.T] > peak - _PALEST_SIGN * mark.contrast
    is_kept &= np.bincount(labels.ravel()) < _LARGEST_SIGN * mark.height * mark.stroke
    is_kept[np.r_[0, labels[0], labels[-1], labels[:, 0], labels[:, -1]]] = False
    strength = np.interp(plane, (peak - (1 - _HAZE) * mark.contrast, peak), (0, 255))
    kept = ndimage.maximum_filter(is_kept[labels] | _drawn(mark, around), 3)
    return np.asarray(strength * kept, np.uint8)


def _best_cuts(shapes: Sequence[Shape], size: tuple[int, int]) -> list[Shape]:
    taken, best = np.zeros((2, *size[::-1]), np.bool_), []
    for shape in sorted(shapes, key=lambda shape: -shape.length * shape.sharpness**2):
        if (own := taken[int(shape.is_dark)][shape.place])[shape.mask].mean() < _TAKEN:
            own |= shape.mask
            best.append(shape)
    return best


def _without_grounds(shapes: Sequence[Shape], is_dark: bool) -> list[Shape]:
    """An outline or a shadow is as sharp as its letter on one side only. A loop lies within it."""
    near, kept = np.zeros((2, *shapes[0].plane.shape), np.bool_), []

    def bordered(shape: Shape) -> float:
        return float(near[int(not shape.is_dark)][shape.place][rim_of(shape.mask)].mean())

    def claim(shape: Shape) -> float:
        return float(
            shape.sharpness * shape.length**0.1 * _USUAL_SIDE ** (shape.is_dark == is_dark)
        )

    for shape in sorted(shapes, key=claim, reverse=True):
        if bordered(shape) < (_OUTLINE if shape.is_dark == is_dark or shape.is_word else _SCRAP):
            kept.append(shape)
            around = _widened(shape.place, REACH)
            near[int(shape.is_dark)][around] |= ndimage.maximum_filter(_drawn(shape, around), REACH)
    return [shape for shape in kept if bordered(shape) < _ENCLOSED]


def _widened(place: Place, reach: int) -> Place:
    down, across = (slice(max(0, side.start - reach), side.stop + reach) for side in place)
    return down, across


def _drawn(shape: Shape, around: Place) -> Mask:
    whole = np.zeros(shape.plane.shape, np.bool_)
    whole[shape.place] = shape.mask
    return whole[around]
