"""Checks a reading against the digits that stand alone, which Tesseract skips or takes for ও."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import ndimage

from summarizer.articles.ocr.ink import INKED, Grey, runs_of
from summarizer.articles.ocr.strips import Strip
from summarizer.articles.ocr.voting import Choice

# A short word, or one with a part that stands off from the rest.
_MAY_BE_ONE_GLYPH = re.compile(r"^.{1,3}$|^[এঐ]|ও|[^\u0980-\u09e3,-]")
_FURTHER_GLYPH = re.compile(r" |(?<=\d)\S")
# In heights of the letters' bodies.
_SPACE = 0.33
_NARROWEST, _WIDEST, _LOWEST = 0.45, 1.7, 0.7
_BAR = 1.15
_NOTCH = 0.02
_NEAR = 0.2  # of the strip's length
_MOST_ENLARGED = 1.3  # smaller type may not show its notch


def with_lone_digits_checked(words: Sequence[Choice], strip: Strip) -> list[Choice]:
    """If one was skipped, the word nearest to its place is in doubt."""
    if not words:
        return []
    checked, lengths = list(words), np.array([len(word.text) + 1 for word in words])
    middles = (lengths.cumsum() - lengths / 2) / lengths.sum()
    is_short = np.array([any(map(_MAY_BE_ONE_GLYPH.search, word.text.split())) for word in words])
    glyphs = list(_lone_glyphs(strip))
    accounted = is_short.sum() + sum(len(_FURTHER_GLYPH.findall(word.text)) for word in words)
    for place, ink in glyphs:
        distances = abs(middles - place)
        near = np.flatnonzero(is_short & (distances < _NEAR + lengths / lengths.sum() / 2))
        if not len(near) or len(glyphs) > accounted:
            at = int(distances.argmin())
            checked[at] = words[at]._replace(is_doubtful=True)
        elif _is_a_three(words[at := near[distances[near].argmin()]].text, ink, strip):
            checked[at] = words[at]._replace(text="৩", is_doubtful=True)
    return checked


def _is_a_three(read: str, ink: Grey, strip: Strip) -> bool:
    return read == "ও" and strip.scale < _MOST_ENLARGED and _notch(ink) < _NOTCH


def _lone_glyphs(strip: Strip) -> Iterator[tuple[float, Grey]]:
    """The ink of each letter or digit between two spaces, and how far along the strip it is."""
    inked, space = strip.ink[slice(*strip.body)] > INKED, round(_SPACE * strip.height)
    closed = ndimage.maximum_filter1d(np.pad(inked.any(axis=0), space), space)
    for start, end in runs_of(closed) - space:
        columns = slice(max(0, start), end)
        is_narrow = _NARROWEST < (end - start - space) / strip.height < _WIDEST
        bars = ndimage.minimum_filter1d(
            inked[:, columns], round(_BAR * strip.height), mode="constant"
        )
        if is_narrow and not bars.any() and inked[:, columns].any(axis=1).mean() > _LOWEST:
            yield (start + end) / 2 / inked.shape[1], strip.ink[:, columns]


def _notch(ink: Grey) -> float:
    """How far its right side is dented, to its height. That of ৩ is one curve, and ও has two."""
    ink = ink[ink.max(axis=1) > INKED]
    sides = np.maximum.accumulate(ink[:, ::-1], axis=1).sum(axis=1) / ink.max(axis=1)
    step = len(sides) // 6 + 1
    dents = (sides[: -2 * step] + sides[2 * step :]) / 2 - sides[step:-step]
    return float(dents.max(initial=0) / len(sides))
