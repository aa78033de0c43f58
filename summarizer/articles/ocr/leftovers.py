"""Reads a number or a short word that stands alone on a card, and so makes no line to be found."""

from collections.abc import Sequence

import numpy as np

from summarizer.articles.ocr.blots import Blots
from summarizer.articles.ocr.engine import Engine
from summarizer.articles.ocr.found import Found
from summarizer.articles.ocr.marks import Marks
from summarizer.articles.ocr.numbers import numbers_in
from summarizer.articles.ocr.rereading import read_strips
from summarizer.articles.ocr.rows import Row
from summarizer.articles.ocr.shapes import Shape, box_of
from summarizer.articles.ocr.strips import cut_strips

_LIKE_DIGITS = ("ও", "এ")


def read_alone(group: Sequence[Shape], marks: Marks, engine: Engine) -> Found | None:
    """None for an icon. What may be a number is given even if it is doubtful."""
    box, blots = box_of(group), Blots(marks.ink(group))
    middle, every = np.full(int(box.width), box.middle), np.arange(1, len(blots.height))
    row = Row(int(box.left), middle, box.height, every)
    [strip] = cut_strips([row], blots)
    if not any(mark.is_word for mark in group):
        strip = strip.without_a_bar()
    [words] = read_strips(engine, [strip], [True], is_english=False)
    found = Found.of(words, row, strip, is_cell=True)._replace(is_clean=True)
    may_be_a_number = numbers_in(found.line.text) or found.line.text in _LIKE_DIGITS
    return found if found.is_sure or may_be_a_number else None
