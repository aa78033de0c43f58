"""Turns a picture until its lines can be read, and cuts them out."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from summarizer.articles.ocr.blots import Blots
from summarizer.articles.ocr.engine import WITH_ENGLISH, Engine
from summarizer.articles.ocr.pieces import whole_rows
from summarizer.articles.ocr.rows import Row, find_rows
from summarizer.articles.ocr.stripes import count_stripes
from summarizer.articles.ocr.strips import STROKES_OF_A_LONG_LINE, Strip, cut_strips
from summarizer.articles.ocr.tilt import likely_turns

_LONGEST_LINES, _LINES_TRIED = 8, 3
_SURE = 80  # a word's confidence
_SHORTEST_WORD = 3
_DOUBT = 10  # characters, added to those read so that a word or two prove little
_READABLE = 0.45  # of the characters
_CLEARLY_BETTER = 0.1


class Layout(NamedTuple):
    turn: float  # degrees, anticlockwise
    blots: Blots
    rows: list[Row]
    is_english: bool = False


class _Trial(NamedTuple):
    layout: Layout
    is_upside_down: bool
    share: float  # of the characters, those in sure words
    is_english: bool


def upright_layout(ink: Image.Image, engine: Engine) -> Layout:
    trials = _trials(ink, engine)
    best = next(trials)
    while best.share < _READABLE and (trial := next(trials, None)):
        best = trial if _is_better(trial, best) else best
    layout = layout_of(ink, best.layout.turn + 180) if best.is_upside_down else best.layout
    return layout._replace(is_english=best.is_english)


def layout_of(ink: Image.Image, turn: float) -> Layout:
    blots = Blots(turned(ink, turn))
    return Layout(turn, blots, whole_rows(find_rows(blots)))


def turned(image: Image.Image, turn: float) -> Image.Image:
    return image.rotate(turn, Image.Resampling.BICUBIC, expand=True)


def _is_better(trial: _Trial, best: _Trial) -> bool:
    """With nothing to choose by, a picture is level, unless blurred lines run another way."""
    if trial.share > best.share + _CLEARLY_BETTER or trial.share >= _READABLE:
        return True
    is_level = not trial.layout.turn and not trial.is_upside_down
    return is_level and trial.share >= best.share and not count_stripes(best.layout.blots.ink)


def _trials(ink: Image.Image, engine: Engine) -> Iterator[_Trial]:
    """Each reads a part of the few lines that have most strokes."""
    for turn in likely_turns(ink):
        layout = layout_of(ink, turn)
        rows = sorted(layout.rows, key=lambda row: len(row.middle) / row.height)[-_LONGEST_LINES:]
        strips = sorted(cut_strips(rows, layout.blots), key=lambda strip: strip.strokes)
        tried = [strip.in_phrases()[0] for strip in strips[-_LINES_TRIED:]]
        yield _Trial(layout, False, *_try_reading(tried, engine))
        if sum(strip.strokes >= STROKES_OF_A_LONG_LINE for strip in strips) > 1:
            flipped = [strip.upside_down() for strip in tried]
            yield _Trial(layout, True, *_try_reading(flipped, engine))


def _try_reading(strips: list[Strip], engine: Engine) -> tuple[float, bool]:
    """The share that is sure, and whether that is English."""
    words = [word for strip in strips for word in engine.read(strip, WITH_ENGLISH)]
    sure = [
        text for text, confidence in words if confidence >= _SURE and len(text) >= _SHORTEST_WORD
    ]
    total = sum(len(word.text) for word in words)
    is_english = len(sure) > _DOUBT and all(map(str.isascii, sure))
    return sum(map(len, sure)) / (total + _DOUBT), is_english
