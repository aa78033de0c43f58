"""Puts back a chandrabindu or a reph that Tesseract passed over, where its ink can be seen."""

import re
from collections.abc import Sequence

import numpy as np

from summarizer.articles.ocr.ink import INKED, Mask, runs_of
from summarizer.articles.ocr.strips import Strip
from summarizer.articles.ocr.voting import Choice
from summarizer.articles.vocabulary import is_known, log_likelihood

# A word with nothing that rises over its bar, and the mark after it.
_LOW_WORD = re.compile("((?:(?!র্)[অআএওক-ঞড-হং\u09bcাু-ৃেো্])+)([।,]?)")
_PLACES = ((re.compile("(?<=[আএওাুূেো])"), "ঁ"), (re.compile("(?<=[^্])(?=[ক-হ])"), "র্"))
# In heights of the letters' bodies.
_SIGN = (0.25, 0.8)  # over the bar. Ink that reaches higher is of the line above.
_LEAST_INK = 0.02  # squared
_SPACE = 0.12
_FAR_LIKELIER = 3  # on the scale of `log_likelihood`: twenty times


def with_lost_signs(words: Sequence[Choice], strip: Strip) -> list[Choice]:
    """Only if it is plain which known word has such a sign, so তার becomes তাঁর by its ink alone."""
    inked = strip.ink > INKED
    restored = list(words)
    texts = [text for word in words for text in word.text.split()]
    spans = _spans(inked, strip.body, len(texts))
    place = 0
    for index, word in enumerate(words):
        low = _LOW_WORD.fullmatch(word.text)
        if spans and low and _has_sign(inked[:, slice(*spans[place])], strip.body):
            signed = (
                low[1][: at.start()] + sign + low[1][at.start() :]
                for places, sign in _PLACES
                for at in places.finditer(low[1])
            )
            least = log_likelihood(low[1]) - _FAR_LIKELIER  # or the ink is likelier a neighbour's
            plausible = [each for each in signed if is_known(each) and log_likelihood(each) > least]
            if certain := _far_likeliest(plausible):
                restored[index] = word._replace(text=certain + low[2])
        place += len(word.text.split())
    return restored


def _far_likeliest(words: list[str]) -> str | None:
    best = max(map(log_likelihood, words), default=0)
    likely = [word for word in words if log_likelihood(word) > best - _FAR_LIKELIER]
    return likely[0] if len(likely) == 1 else None


def _spans(inked: Mask, body: tuple[int, int], count: int) -> list[tuple[int, int]]:
    """The columns of so many words, or none if the gaps don't tell them."""
    top, bottom = body
    starts, ends = runs_of(inked[top:bottom].max(axis=0)).T
    if not 0 < count <= len(starts):
        return []
    gaps = starts[1:] - ends[:-1]
    spaces = np.sort(np.argsort(-gaps, kind="stable")[: count - 1])
    if (gaps[spaces] < _SPACE * (bottom - top)).any():
        return []
    return list(zip(starts[np.r_[0, spaces + 1]], ends[np.r_[spaces, -1]], strict=True))


def _has_sign(word: Mask, body: tuple[int, int]) -> bool:
    height = body[1] - body[0]
    amounts = word.sum(axis=1)
    bar = int((amounts > amounts.max() / 2).argmax())
    low, high = (max(0, bar - round(share * height)) for share in _SIGN)
    return bool(amounts[high:low].sum() > _LEAST_INK * height**2 and not amounts[:high].any())
