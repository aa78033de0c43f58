"""Tells a page too blurred to give OCR a single word from one that is blank or holds a photo."""

import numpy as np
from PIL import Image

_SIZE = (150, 300)  # pixels, whatever the page's shape
_EDGE = 0.06  # of each side, where a scanner leaves shadows
# How much darker than the paper. Blurred print is grey, since most of a line is paper.
_FAINTEST, _DARKEST = 0.06, 0.55
_LINE_WIDTH = 0.3  # of the page's
_PAPER = 0.98  # a quantile of the row's greys
_HEIGHTS = range(3, 45)  # in pixels: more than a ruled line's, and less than a photo's


def has_smudged_lines(page: Image.Image) -> bool:
    """Whether the grey page has a wide, low, faint band on it."""
    across, down = page.width * _EDGE, page.height * _EDGE
    inside = (across, down, page.width - across, page.height - down)
    grey = np.asarray(page.resize(_SIZE, Image.Resampling.BOX, inside), dtype=np.float32)
    # Each row has its own paper, since the light may be uneven.
    darkness = 1 - grey / np.maximum(1, np.quantile(grey, _PAPER, axis=1, keepdims=True))
    is_marked = darkness > _FAINTEST
    [wide] = np.nonzero(is_marked.mean(axis=1) > _LINE_WIDTH)
    bands = np.split(wide, np.flatnonzero(np.diff(wide) > 1) + 1)
    return any(
        len(rows) in _HEIGHTS and np.median(darkness[rows][is_marked[rows]]) < _DARKEST
        for rows in bands
    )
