"""Finds a card's letters by their flat colours, on boxes, bands and photos alike."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from summarizer.articles.ocr.blots import ALL_AROUND
from summarizer.articles.ocr.boxes import Box, Floats, is_box, is_rectangle

_MOST_COLOURS = 8
_WEIGHTS = np.array([1, 0.8, 0.8], np.float32)  # of YCbCr, for JPEG smears the last two
# In levels of 255.
_FLAT, _EDGE = 20, 80
_STEP = 16
_PURE, _SAME_COLOUR = 22, 45
_REACH = 7  # pixels; so near to a letter's edge, its ground shows
_RAREST = 0.006  # of the flat pixels at edges
_SOLID = 0.55  # of a colour's strength
# As shares of a patch.
_PURE_SHARE, _SHARP_SHARE, _TOUCHING_SHARE = 0.3, 0.4, 0.15
_LOWEST_BOX, _TALLEST_WORD = 1 / 40, 1 / 4  # of the picture's shorter side


class _Layer(NamedTuple):
    """The patches of one colour that may be letters."""

    labels: NDArray[np.int32]
    areas: NDArray[np.int32]  # for each pixel, its patch's
    strength: Floats  # from 0 to 1
    boxes: list[Box]


def lettering_of(image: Image.Image) -> Image.Image:
    """255 on a letter."""
    pixels = np.asarray(image.convert("YCbCr"), np.float32) * _WEIGHTS
    distances = [_distance(pixels, colour) for colour in _palette(pixels)]
    nearest = np.min(distances, axis=0, initial=np.inf)
    layers = [_layer(distance, nearest) for distance in distances]
    ink = np.zeros(pixels.shape[:2], np.float32)
    for layer in layers:
        np.maximum(ink, _letters(layer, layers), out=ink)
    boxes = (box for layer in layers for box in layer.boxes)
    for box in sorted(boxes, key=lambda box: -box.ink.size):
        ink[box.place] = box.ink
    return Image.fromarray((255 * ink).astype(np.uint8))


def _palette(pixels: Floats) -> Iterator[Floats]:
    """The commonest colours that are flat beside a sharp edge."""
    grey = pixels[..., 0].astype(np.uint8)
    is_flat = ndimage.morphological_gradient(grey, 2) < _FLAT
    left = pixels[is_flat & (ndimage.morphological_gradient(grey, _REACH) > _EDGE)]
    fewest = _RAREST * len(left)
    for _ in range(_MOST_COLOURS):
        bins = (left // _STEP).astype(np.intp) @ (_STEP**2, _STEP, 1)
        if not len(left) or (counts := np.bincount(bins)).max() < fewest:
            return
        yield (colour := left[bins == counts.argmax()].mean(axis=0))
        left = left[_distance(left, colour) > _SAME_COLOUR]


def _distance(pixels: Floats, colour: Floats) -> Floats:
    away = pixels - colour
    return np.asarray(np.sqrt(np.einsum("...i,...i", away, away)))


def _layer(distance: Floats, nearest: Floats) -> _Layer:
    contrast = ndimage.maximum_filter(distance, _REACH)
    strength = 1 - distance / np.maximum(contrast, _EDGE)
    labels, count = ndimage.label((strength > _SOLID) & (distance < nearest + _PURE), ALL_AROUND)
    areas, pure, sharp = (
        np.bincount(labels[where], minlength=count + 1)
        for where in (labels > 0, distance < _PURE, contrast > _EDGE)
    )
    is_kept = (areas > 0) & (pure >= _PURE_SHARE * areas) & (sharp >= _SHARP_SHARE * areas)
    boxes = []
    for label, place in enumerate(ndimage.find_objects(labels), start=1):
        if (height := len(labels[place]) / min(labels.shape)) > _TALLEST_WORD:
            is_kept[label] = False
        elif height > _LOWEST_BOX and is_box(patch := labels[place] == label):
            is_kept[label] = False
            if pure[label] >= _PURE_SHARE * areas[label] and is_rectangle(patch):
                boxes.append(Box.at(place, distance))
    areas = (areas * is_kept).astype(np.int32)
    return _Layer(labels * is_kept[labels], areas[labels], strength, boxes)


def _letters(layer: _Layer, layers: list[_Layer]) -> Floats:
    """The ground shows through a letter's loops, as patches that touch a larger one."""
    others = np.maximum.reduce([other.areas * (other is not layer) for other in layers])
    areas = np.bincount(layer.labels.ravel())
    is_touching = ndimage.maximum_filter(others, _REACH) > layer.areas
    touching = np.bincount(layer.labels[is_touching], minlength=len(areas))
    is_letter = touching < _TOUCHING_SHARE * areas
    is_letter[0] = False
    return np.asarray(layer.strength * ndimage.maximum_filter(is_letter[layer.labels], 3))
