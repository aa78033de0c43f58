"""Tells a photo from a page of print by a small drawing of it, with no reading."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops
from scipy import ndimage

from summarizer.articles.ocr.ink import Mask, ink_of, runs_of
from summarizer.articles.ocr.marks import Marks
from summarizer.articles.ocr.stripes import count_stripes, share_of_one_hue

Floats = NDArray[np.float32]

_SIZE = (150, 300)  # pixels, whatever the page's shape
_EDGE = 0.06  # of each side, where a scanner leaves shadows
_SAME_GREY, _SHARP = 2, 60  # levels of 255
_NO_HUE, _PALE = 128, 14
_BRIGHTEST, _PAPER = 0.9, 0.98  # quantiles
# As shares of the paper's brightness. Blurred print is grey, since most of a line is paper.
_UNMARKED, _SHADED, _DARKEST = 0.94, 0.6, 0.45
# As shares of the picture.
_ALL_PAPER, _SOME_PAPER, _FLAT_GROUND = 0.7, 0.25, 0.25
_ONE_HUE = 0.8
_LEAST_MARKED, _MOST_MARKED = 0.1, 0.8
_LINE_WIDTH = 0.3
_LINE_HEIGHTS = range(3, 45)  # in pixels: more than a ruled line's, and less than a photo's
_BLOCK = 75  # pixels, across which bare paper shows
_FEWEST_WORDS = 2


def is_photo(page: Image.Image, most_paper: float = _SOME_PAPER) -> bool:
    """Whether it has no paper, no flat ground and no large words."""
    grey, hues = _grey_and_hues(picture := _cropped(page))
    is_paper = _is_light(grey) & ((np.linalg.norm(hues, axis=2) < _PALE) | _has_one_hue(picture))
    is_flat = abs(grey - np.bincount(grey.astype(np.uint8).ravel()).argmax()) <= _SAME_GREY
    has_ground = is_paper.mean() > most_paper or is_flat.mean() > _FLAT_GROUND
    return not has_ground and Marks(picture).words < _FEWEST_WORDS


def may_hold_text(page: Image.Image, *, is_set_in_text: bool = False) -> bool:
    """A scan that an author set among words is cropped. A scanning app's may show the table."""
    is_a_photo = is_photo(page, _ALL_PAPER if is_set_in_text else _SOME_PAPER)
    return not is_a_photo or bool(count_stripes(ink_of(_cropped(page))))


def is_blurred_print(page: Image.Image) -> bool:
    """Light paper of one hue, with grey bands on it or grey patches that have no edge."""
    grey, _ = _grey_and_hues(page)
    marked = (grey < _UNMARKED * ndimage.grey_closing(grey, _BLOCK)).mean()
    if not _has_one_hue(page) or _is_light(grey).mean() < _ALL_PAPER or marked > _MOST_MARKED:
        return False
    is_soft = ndimage.morphological_gradient(grey, 2).max() < _SHARP
    return _has_bands(grey) or _has_bands(grey.T) or bool(is_soft and marked > _LEAST_MARKED)


def _cropped(page: Image.Image) -> Image.Image:
    return page.crop(ImageChops.invert(page).getbbox())


def _grey_and_hues(page: Image.Image) -> tuple[Floats, Floats]:
    across, down = page.width * _EDGE, page.height * _EDGE
    inside = (across, down, page.width - across, page.height - down)
    small = page.resize(_SIZE, Image.Resampling.BOX, inside).convert("YCbCr")
    pixels = np.asarray(small, np.float32)
    return pixels[..., 0], pixels[..., 1:] - _NO_HUE


def _is_light(grey: Floats) -> Mask:
    return np.asarray(grey >= _SHADED * np.quantile(grey, _BRIGHTEST))


def _has_one_hue(page: Image.Image) -> bool:
    return share_of_one_hue(page) > _ONE_HUE


def _has_bands(grey: Floats) -> bool:
    """Wide, low and faint ones. Each row has its own paper, since the light may be uneven."""
    light = grey / np.maximum(1, np.quantile(grey, _PAPER, axis=1, keepdims=True))
    is_marked = light < _UNMARKED
    return any(
        end - start in _LINE_HEIGHTS
        and np.median(light[start:end][is_marked[start:end]]) > _DARKEST
        for start, end in runs_of(is_marked.mean(axis=1) > _LINE_WIDTH)
    )
