"""Turns a picture until its lines can be read, and cuts them out."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from summarizer.articles.ocr.barred import barred_words
from summarizer.articles.ocr.blots import Blots
from summarizer.articles.ocr.engine import WITH_ENGLISH, Engine
from summarizer.articles.ocr.pieces import whole_rows
from summarizer.articles.ocr.rows import Row, find_rows
from summarizer.articles.ocr.stripes import count_stripes
from summarizer.articles.ocr.strips import STROKES_OF_A_LONG_LINE, Strip, cut_strips
from summarizer.articles.ocr.tilt import likely_turns
from summarizer.articles.printed import Line

_LINES_TRIED = 3
_SURE = 80  # a word's confidence
_SHORTEST_WORD = 3
_DOUBT = 10  # characters, added to those read so that a word or two prove little
_READABLE = 0.45  # of the characters
_CLEARLY_BETTER = 0.1


class Layout(NamedTuple):
    turn: float  # degrees, anticlockwise
    rows: list[Row]
    strips: list[Strip]
    stripes: int  # lines seen, whether or not they were found
    words: list[Line]  # likewise
    is_english: bool = False


def upright_layout(ink: Image.Image, engine: Engine) -> Layout:
    best, best_share = Layout(0, [], [], 0, []), -1.0
    for layout in _layouts(ink):
        share, is_english = _try_reading(layout.strips, engine)
        if share > best_share + _CLEARLY_BETTER or (
            not layout.turn and share >= best_share and not best.stripes
        ):
            best, best_share = layout._replace(is_english=is_english), share
        if share >= _READABLE:
            break
    return best


def layout_of(ink: Image.Image, turn: float) -> Layout:
    blots = Blots(turned(ink, turn))
    rows = whole_rows(find_rows(blots))
    strips = cut_strips(rows, blots)
    return Layout(turn, rows, strips, count_stripes(blots.ink), list(barred_words(blots)))


def _layouts(ink: Image.Image) -> Iterator[Layout]:
    for turn in likely_turns(ink):
        yield (layout := layout_of(ink, turn))
        if sum(strip.strokes >= STROKES_OF_A_LONG_LINE for strip in layout.strips) > 1:
            yield layout_of(ink, turn + 180)


def turned(image: Image.Image, turn: float) -> Image.Image:
    return image.rotate(turn, Image.Resampling.BICUBIC, expand=True)


def _try_reading(strips: list[Strip], engine: Engine) -> tuple[float, bool]:
    """The share that is sure, of a few lines with most strokes, and whether that is English."""
    strips = sorted(strips, key=lambda strip: strip.strokes, reverse=True)
    words = [word for strip in strips[:_LINES_TRIED] for word in engine.read(strip, WITH_ENGLISH)]
    sure = [
        text for text, confidence in words if confidence >= _SURE and len(text) >= _SHORTEST_WORD
    ]
    total = sum(len(word.text) for word in words)
    is_english = len(sure) > _DOUBT and all(map(str.isascii, sure))
    return sum(map(len, sure)) / (total + _DOUBT), is_english
