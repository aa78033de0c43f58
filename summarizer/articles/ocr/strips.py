"""Cuts each line out of the ink, straightened and without the bits of its neighbours."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from PIL import Image
from scipy import ndimage

from summarizer.articles.ocr.blots import Blots
from summarizer.articles.ocr.ink import INKED, Grey, runs_of
from summarizer.articles.ocr.rows import Row

STROKES_OF_A_LONG_LINE = 20  # such as handwriting has too, and a photo seldom
_WORD_PIXELS = 36
_BODIES_OF_A_WORD = range(15, 38)  # with signs above and below, and with none
# In heights of a word.
_REACH = 1.1
_MARGIN = 1.0
_FAINT_REACH = 0.8  # faint strokes and signs lie within half of this from a word
_WIDEST_GAP = 0.7  # Tesseract sees marks in a wider one
_LEAST_BODY = 0.45
_SIGNS_SHARE = 0.33  # of the ink in a row of pixels through the letters
_LINE_HEIGHT = 1.6  # bodies
# In heights of the letters' bodies.
_PHRASE = 40
_SHORTEST_BAR = 1.15
_NARROW_SPACE, _USUAL_SPACE = 0.17, 0.36
_HAZE, _SOLID = 25, 235
_CLEARED = np.interp(np.arange(256), (_HAZE, _SOLID), (0, 255)).astype(np.uint8)


class Strip(NamedTuple):
    ink: Grey
    body: tuple[int, int]  # its rows from the bar over the letters to their feet
    scale: float  # its pixels to one of the picture's

    @property
    def height(self) -> int:
        """Of its letters' bodies."""
        return self.body[1] - self.body[0]

    @property
    def length(self) -> float:
        """In heights of its letters, which is what the time to read it grows with."""
        return int(self.ink.shape[1]) / self.height

    @property
    def strokes(self) -> int:
        """How often the middle of its letters is crossed by ink."""
        middle = self.ink[(self.body[0] + self.body[1]) // 2] > INKED
        return int((middle[1:] & ~middle[:-1]).sum() + middle[0])

    @property
    def size(self) -> float:
        """About a line's height, in the picture's pixels. Signs above and below don't change it."""
        return _LINE_HEIGHT * self.height / self.scale

    def upside_down(self) -> Self:
        return self._replace(ink=(ink := self.ink[::-1, ::-1]), body=_body(ink))

    def without_a_bar(self) -> Self:
        """Digits stand as high as letters, so all of their ink is the body."""
        rows = np.flatnonzero(self.ink.max(axis=1) > INKED)
        return self._replace(body=(int(rows[0]), int(rows[-1]) + 1)) if len(rows) else self

    def in_phrases(self) -> list[Self]:
        """A long line is cut at wide spaces, so that a doubt costs a few words' second reading."""
        if (count := round(self.length / _PHRASE)) < 2:
            return [self]
        edges = runs_of(self.ink.max(axis=0) < INKED)
        middles, widths = edges.mean(axis=1), np.diff(edges)[:, 0]
        step, cuts = self.ink.shape[1] / count, []
        for place in np.arange(1, count) * step:
            near = widths * (abs(middles - place) < step / 4)
            if near.max(initial=0) >= int(_USUAL_SPACE * self.height):
                cuts.append(int(middles[near.argmax()]))
        return [self._replace(ink=_closed_up(ink)) for ink in np.split(self.ink, cuts, axis=1)]


def cut_strips(rows: Sequence[Row], blots: Blots) -> list[Strip]:
    """A word or two say little of their type's size, so they take that of a line beside them."""
    strips = [_cut(row, blots) for row in rows]
    long = [(row, strip.size) for row, strip in zip(rows, strips, strict=True) if not row.is_short]
    for index, (row, strip) in enumerate(zip(rows, strips, strict=True)):
        bodies = [
            body
            for other, size in (long if row.is_short else ())
            if row.is_next_to(other)
            if (body := round(size * strip.scale / _LINE_HEIGHT)) in _BODIES_OF_A_WORD
        ]
        if bodies:
            body = min(bodies, key=lambda body: abs(body - strip.height))
            amounts = np.sqrt((strip.ink > INKED).sum(axis=1))
            top = int(np.convolve(amounts, np.ones(body), "valid").argmax())
            strips[index] = strip._replace(body=(top, top + body))
    return strips


def _cut(row: Row, blots: Blots) -> Strip:
    reach, margin = _REACH * row.height, round(_MARGIN * row.height)
    left, right = max(0, row.left - margin), min(blots.ink.width, row.right + margin)
    top, bottom = int(row.middle.min() - reach), int(row.middle.max() + reach) + 2
    own = Image.fromarray(_own_ink(row, blots, (left, top, right, bottom)))

    scale = _WORD_PIXELS / row.height
    width, height = round(own.width * scale), round(own.height * scale)
    ink = np.asarray(own.resize((width, height), Image.Resampling.LANCZOS))
    middle = np.interp(np.arange(width) / scale + left, np.arange(row.left, row.right), row.middle)
    tops = np.rint((middle - reach - top) * scale).astype(np.intp)
    rows = tops + np.arange(round(2 * reach * scale))[:, None]
    ink = _closed_up(_CLEARED[np.take_along_axis(ink, rows.clip(0, height - 1), axis=0)])
    body = _body(ink)
    return Strip(_spaced_out(ink, body), body, scale)


def _own_ink(row: Row, blots: Blots, box: tuple[int, int, int, int]) -> Grey:
    left, top, right, bottom = box
    above, below = max(0, top), min(blots.ink.height, bottom)
    labels = np.pad(blots.labels[above:below, left:right], ((above - top, bottom - below), (0, 0)))
    is_own = np.isin(labels, row.blots)
    halo = 2 * round(row.height / 15) + 1
    is_other = ndimage.maximum_filter((labels > 0) & ~is_own, halo + 2)
    is_near = ndimage.maximum_filter(is_own, round(_FAINT_REACH * row.height) | 1)
    is_kept = ndimage.maximum_filter(is_own, halo) | (is_near & ~is_other)
    return np.where(is_kept, np.asarray(blots.ink.crop(box)), 0)


def _closed_up(ink: Grey) -> Grey:
    """With no margins, and no gap wider than a space."""
    is_inked = ink.max(axis=0) > INKED / 2
    if not is_inked.any():
        return ink
    columns = ndimage.maximum_filter1d(is_inked, round(_WIDEST_GAP * _WORD_PIXELS)).nonzero()[0]
    first, last = is_inked.nonzero()[0][[0, -1]]
    return ink[:, columns[(columns >= first) & (columns <= last)]]


def _spaced_out(ink: Grey, body: tuple[int, int]) -> Grey:
    """Some fonts set words so close that Tesseract joins them. Digits have no bar, and stay."""
    height = body[1] - body[0]
    starts, ends = runs_of(ink.max(axis=0) > INKED).T
    is_barred = ndimage.minimum_filter1d(
        ink > INKED, round(_SHORTEST_BAR * height), mode="constant"
    ).any(axis=0)
    gaps, is_word = starts[1:] - ends[:-1], np.logical_or.reduceat(is_barred, starts)
    is_space = (gaps > _NARROW_SPACE * height) & (is_word[:-1] | is_word[1:])
    lacking = (round(_USUAL_SPACE * height) - gaps[is_space]).clip(min=0)
    return np.insert(ink, (starts[1:] - gaps // 2)[is_space].repeat(lacking), 0, axis=1)


def _body(ink: Grey) -> tuple[int, int]:
    """From the bar, where the ink rises most steeply, to where only signs are left."""
    amounts = ink.sum(axis=1, dtype=np.float64)
    centre = len(amounts) // 2
    top = int(ndimage.gaussian_filter1d(amounts, 1, order=1)[:centre].argmax())
    lowest = max(top + round(_LEAST_BODY * _WORD_PIXELS), centre)
    is_body = amounts[lowest:] > _SIGNS_SHARE * np.median(amounts[top:lowest])
    return top, lowest + int(np.append(is_body, False).argmin())
