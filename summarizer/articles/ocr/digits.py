"""Checks a reading against the digits that stand alone, which Tesseract skips or takes for ও."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import ndimage

from summarizer.articles.ocr.ink import INKED, Grey, runs_of
from summarizer.articles.ocr.strips import Strip
from summarizer.articles.ocr.voting import Choice

_MAY_BE_ONE_GLYPH = re.compile(r"^.{1,3}$|[\d?A-Za-z]")
# In heights of the letters' bodies.
_SPACE = 0.33
_NARROWEST, _WIDEST, _LOWEST = 0.45, 1.25, 0.7
_NOTCH = 0.02
_MOST_ENLARGED = 1.3  # smaller type may not show its notch


def with_lone_digits_checked(words: Sequence[Choice], strip: Strip) -> list[Choice]:
    """If one was skipped, the word nearest to its place is in doubt."""
    checked, glyphs = list(words), list(_lone_glyphs(strip))
    short = [
        at
        for at, word in enumerate(words)
        for text in word.text.split()
        if _MAY_BE_ONE_GLYPH.search(text)
    ]
    if words and len(glyphs) > len(short):
        for at in {int(place * len(words)) for place, _ in glyphs}:
            checked[at] = words[at]._replace(is_doubtful=True)
    elif strip.scale < _MOST_ENLARGED:
        lone = [at for at, word in enumerate(words) if len(word.text) == 1 and word.text.isalnum()]
        for at, (_, ink) in zip(lone, glyphs if len(glyphs) == len(lone) else (), strict=False):
            if words[at].text == "ও" and _notch(ink) < _NOTCH:
                checked[at] = words[at]._replace(text="৩", is_doubtful=True)
    return checked


def _lone_glyphs(strip: Strip) -> Iterator[tuple[float, Grey]]:
    """The ink of each letter or digit between two spaces, and how far along the strip it is."""
    inked, space = strip.ink[slice(*strip.body)] > INKED, round(_SPACE * strip.height)
    closed = ndimage.maximum_filter1d(np.pad(inked.any(axis=0), space), space)
    for start, end in runs_of(closed) - space:
        columns = slice(max(0, start), end)
        is_narrow = _NARROWEST < (end - start - space) / strip.height < _WIDEST
        if is_narrow and inked[:, columns].any(axis=1).mean() > _LOWEST:
            yield (start + end) / 2 / inked.shape[1], strip.ink[:, columns]


def _notch(ink: Grey) -> float:
    """How far its right side is dented, to its height. That of ৩ is one curve, and ও has two."""
    ink = ink[ink.max(axis=1) > INKED]
    sides = np.maximum.accumulate(ink[:, ::-1], axis=1).sum(axis=1) / ink.max(axis=1)
    step = len(sides) // 6 + 1
    dents = (sides[: -2 * step] + sides[2 * step :]) / 2 - sides[step:-step]
    return float(dents.max(initial=0) / len(sides))
