"""Parts the ink from its ground: paper in uneven light, a dark screen, or a card's panel."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops
from scipy import ndimage

Grey = NDArray[np.uint8]
Mask = NDArray[np.bool_]

INKED = 80  # of 255
_OVER_USUAL, _BUSIEST = 45, 140
# The ground is judged in cells. A window of them is wider than the thickest stroke.
_WINDOW = 9
_CELLS_ACROSS = 200
_SMALLEST_CELL = 4  # pixels
_POLARITY_WINDOW = 11  # of double cells
_VOTING_REACHES = (4, 12)
_EDGE = 30  # grey levels
# Fainter marks are noise, or show through from the back of the page.
_LEAST_CONTRAST = 24
_LEAST_SHARE_OF_STRONGEST = 0.35
_STRONGEST = 98  # a percentile


def ink_of(image: Image.Image) -> Image.Image:
    """255 on a letter of any colour, and 0 on its ground."""
    cell = _cell_of(image)
    dark, light = (_contrast(side, cell) for side in (image, ImageChops.invert(image)))
    return _stretched(Image.composite(light, dark, _light_letters(image, cell)), cell)


def is_inked(ink: Image.Image) -> Mask:
    """Faint print needs a low threshold. Blurred print, and letters on a photo, need a high one."""
    cell = _cell_of(ink)
    usual = ndimage.uniform_filter(np.asarray(ink.reduce(cell)), _WINDOW)
    thresholds = (usual.clip(max=_BUSIEST) + _OVER_USUAL).clip(min=INKED)
    return np.asarray(ink) > np.asarray(_enlarged(thresholds, cell, ink.size))


def runs_of(flags: Mask) -> NDArray[np.intp]:
    """Where each run of true values starts, and where it ends."""
    return np.diff(flags, prepend=False, append=False).nonzero()[0].reshape(-1, 2)


def _cell_of(image: Image.Image) -> int:
    return max(_SMALLEST_CELL, round(min(max(image.size), 2 * min(image.size)) / _CELLS_ACROSS))


def _light_letters(image: Image.Image, cell: int) -> Image.Image:
    """Where letters are lighter than their ground, which is what most pixels nearby are."""
    samples = np.asarray(image.convert("L"))[::cell, ::cell]
    ground = ndimage.median_filter(samples[::2, ::2], _POLARITY_WINDOW)
    # At the edge of a page or a panel the ground is unsure, and what lies further off decides.
    trust = 1 / (1 + (ndimage.morphological_gradient(ground, 5) / _EDGE) ** 4)
    ground, trust = (
        each.repeat(2, 0).repeat(2, 1)[: samples.shape[0], : samples.shape[1]]
        for each in (ground, trust)
    )
    departure = samples.astype(np.float32) - ground
    votes = departure * abs(departure)
    leaning = sum(ndimage.gaussian_filter(votes * trust, reach) for reach in _VOTING_REACHES)
    return _enlarged(
        np.greater(leaning, 0).astype(np.uint8) * 255, cell, image.size, is_smooth=False
    )


def _contrast(image: Image.Image, cell: int) -> Image.Image:
    """How much darker each pixel is than its ground. Red on dark red shows in one channel only."""
    ground = ndimage.grey_closing(np.asarray(image.reduce(cell)), (_WINDOW, _WINDOW, 1))
    channels = ImageChops.subtract(_enlarged(ground, cell, image.size), image).split()
    return reduce(ImageChops.lighter, channels)


def _stretched(contrast: Image.Image, cell: int) -> Image.Image:
    """Each word gets the same strength, whatever its colour or the shadow over it."""
    pixels = np.asarray(contrast)
    noise = int(np.median(pixels[::cell, ::cell]))
    peaks = _cell_maxima(contrast, cell)
    least = max(
        noise + _LEAST_CONTRAST, _LEAST_SHARE_OF_STRONGEST * np.percentile(peaks, _STRONGEST)
    )
    peaks = ndimage.uniform_filter(ndimage.maximum_filter(peaks, _WINDOW), _WINDOW // 2 + 1)
    ranges = np.asarray(
        _enlarged(np.maximum(peaks, np.uint8(min(least, 255))) - noise, cell, contrast.size)
    )
    stretched = (np.maximum(pixels, noise) - noise).astype(np.uint16)
    stretched *= 255
    stretched //= np.maximum(ranges, 1)
    return Image.fromarray(stretched.clip(max=255, out=stretched).astype(np.uint8))


def _cell_maxima(image: Image.Image, cell: int) -> Grey:
    pixels = np.pad(np.asarray(image), [(0, -side % cell) for side in image.size[::-1]], "edge")
    rows = pixels.reshape(-1, cell, pixels.shape[1]).max(1)
    maxima: Grey = np.maximum.reduce([rows[:, start::cell] for start in range(cell)])
    return maxima


def _enlarged(
    cells: Grey, cell: int, size: tuple[int, int], *, is_smooth: bool = True
) -> Image.Image:
    method = Image.Resampling.BILINEAR if is_smooth else Image.Resampling.NEAREST
    return Image.fromarray(cells).resize(size, method, (0, 0, size[0] / cell, size[1] / cell))
