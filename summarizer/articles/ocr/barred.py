"""Sees Bangla words without reading them, by the bar that their letters hang from."""

from collections.abc import Iterator

import numpy as np

from summarizer.articles.ocr.blots import Blots
from summarizer.articles.ocr.ink import Mask
from summarizer.articles.printed import Line

_LOWEST, _TALLEST = 1 / 50, 1 / 5  # of the picture's shorter side
_BAR = 0.8  # of a word's width
# In heights of a word.
_NARROWEST, _WIDEST = 1.1, 14
_THINNEST_BAR, _THICKEST_BAR = 0.04, 0.25
_FEWEST_STROKES = 3
_INK_UNDER_THE_BAR = (0.2, 0.75)


def barred_words(blots: Blots) -> Iterator[Line]:
    """Their boxes, from the bar down."""
    side, height = min(blots.ink.size), blots.height
    fits = (height > _LOWEST * side) & (height < _TALLEST * side)
    fits &= (blots.width > _NARROWEST * height) & (blots.width < _WIDEST * height)
    for label in fits.nonzero()[0]:
        top, bottom, left, right = (
            int(edge[label]) for edge in (blots.top, blots.bottom, blots.left, blots.right)
        )
        if (bar := bar_of(blots.labels[top:bottom, left:right] == label)) is not None:
            yield Line("?", left, top + bar, right, bottom)


def bar_of(blot: Mask) -> int | None:
    bar = (blot.mean(axis=1) > _BAR).nonzero()[0]
    height = len(blot)
    if not _THINNEST_BAR * height < len(bar) < _THICKEST_BAR * height or bar[-1] > 0.55 * height:
        return None
    letters = blot[bar[-1] + 1 : (bar[-1] + 2 * height) // 3]
    strokes = np.median(np.diff(letters, prepend=False, append=False).sum(axis=1)) / 2
    least, most = _INK_UNDER_THE_BAR
    is_word = (
        strokes >= max(_FEWEST_STROKES, blot.shape[1] / height) and least < letters.mean() < most
    )
    return int(bar[0]) if is_word else None
