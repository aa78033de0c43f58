"""Counts the lines that an eye would see in a picture, even if they are too blurred to be found."""

import numpy as np
from PIL import Image
from scipy import ndimage

from summarizer.articles.ocr.ink import runs_of

_SLABS = 5  # upright, so that neither columns nor a bend hide the lines
_WINDOW = 1 / 12  # of the shorter side; it holds a line and a gap
_LEAST_CONTRAST = 40
_OF_THE_RANGE = 0.35
_REGULAR = 0.2  # of the usual distance between lines
_FEWEST = 5
_CELLS_TO_A_LINE = 8
_BANDED = 1.5
_HUES_SEEN, _SAME_HUE = (96, 96), 8  # pixels, and levels of 255
_LEAST_THICKNESS = 0.3  # of that distance; a table's rules are thinner
_LEAST_EXTENT = 0.25  # of the picture's height; roof tiles behind a headline cover less


def count_stripes(ink: Image.Image) -> int:
    slabs = np.asarray(ink.resize((_SLABS, ink.height), Image.Resampling.BOX), np.float32).T
    window = max(3, round(_WINDOW * min(ink.size)))
    count = sorted(_count(profile, window) for profile in slabs)[-2]  # one slab may be chance
    return count if count and _runs_across(ink, ink.height / count) else 0


def share_of_one_hue(picture: Image.Image) -> float:
    """Print, however blurred, has that of its ground. A photo has many."""
    small = picture.resize(_HUES_SEEN, Image.Resampling.BOX).convert("YCbCr")
    hues = np.asarray(small, np.float32)[..., 1:]
    return float((np.linalg.norm(hues - np.median(hues, axis=(0, 1)), axis=2) < _SAME_HUE).mean())


def _runs_across(ink: Image.Image, pitch: float) -> bool:
    """Seen from afar, lines of text are bands, and a pattern of patches is not."""
    afar = np.asarray(ink.reduce(max(1, round(pitch / _CELLS_TO_A_LINE))), np.float32)
    down, across = ((np.diff(afar, axis=axis) ** 2).sum() for axis in (0, 1))
    return bool(down > _BANDED * across)


def _count(profile: np.ndarray, window: int) -> int:
    low = ndimage.minimum_filter1d(profile, window)
    spread = ndimage.maximum_filter1d(profile, window) - low
    is_dark = (spread > _LEAST_CONTRAST) & (profile > low + _OF_THE_RANGE * spread)
    starts, ends = runs_of(is_dark).T
    if len(starts) <= _FEWEST:
        return 0
    pitches = np.diff(starts)
    pitch = np.median(pitches)
    is_line = (abs(pitches - pitch) <= _REGULAR * pitch) & (
        (ends - starts)[1:] > _LEAST_THICKNESS * pitch
    )
    count = int(is_line.sum())
    is_text = count >= max(_FEWEST, len(pitches) / 2, _LEAST_EXTENT * len(profile) / pitch)
    return count if is_text else 0
