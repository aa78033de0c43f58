"""Reads a picture with little text, such as a card, in more inks, and accounts for each mark."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from summarizer.articles.ocr.barred import barred_words
from summarizer.articles.ocr.decoding import for_reading
from summarizer.articles.ocr.engine import Engine
from summarizer.articles.ocr.found import Found, read_layout
from summarizer.articles.ocr.leftovers import read_alone
from summarizer.articles.ocr.lettering import lettering_of
from summarizer.articles.ocr.marks import Marks
from summarizer.articles.ocr.rivals import covers, without_doubles
from summarizer.articles.ocr.shapes import box_of
from summarizer.articles.ocr.upright import Layout, layout_of, turned
from summarizer.articles.printed import Line
from summarizer.articles.vocabulary import bangla_words

_PIXELS = 800_000  # for large type, a small copy will do
_WORDS_OF_A_HEADLINE = range(3, 36)  # a word may be two marks
_LOWEST_HEADLINE = 25  # pixels, of a word
_NEAR = 2  # lines
_HELD = 0.6  # of a mark's area
_LETTERS_OF_A_WORD = 4
# The size of a line, to the height of the headline's words.
_SMALLEST_PART, _SMALL_PRINT = 0.5, 0.9


def read_closely(
    first: Sequence[Found], layout: Layout, picture: Image.Image, engine: Engine
) -> tuple[list[Found], list[Line]]:
    """The lines, given those of the first reading, and the words that are in none of them."""
    zoom = min(1, math.sqrt(_PIXELS / picture.width / picture.height))
    marks = Marks(turned(for_reading(picture, zoom), layout.turn))
    lines = [_holding(found, layout, marks, 1 / zoom).scaled(zoom) for found in first]
    if _is_plain_text(lines, marks):
        return list(first), []
    if marks.words:
        lines += _read(layout_of(marks.ink(marks.shapes), 0), marks, engine, is_clean=True)
    lettered = layout_of(lettering_of(marks.image), 0)
    lines += _read(lettered, marks, engine, is_clean=False)
    if marks.words in _WORDS_OF_A_HEADLINE:
        lines = [found for found in lines if not _is_scenery(found, marks)]
    lines, unread = _with_leftovers(without_doubles(lines), marks, engine)
    text = [found.line for found in lines if found.is_legible or found.is_clean]
    unread += [
        word
        for word in barred_words(lettered.blots)
        if marks.is_as_crisp(word) and not any(covers(line, word) for line in text)
    ]
    return [found.scaled(1 / zoom) for found in lines], [word.scaled(1 / zoom) for word in unread]


def _is_plain_text(lines: Sequence[Found], marks: Marks) -> bool:
    """Small type, or many words, of which the first reading missed none."""
    held = {number for found in lines if found.is_legible for number in found.marks}
    return (
        bool(marks.words)
        and (marks.height < _LOWEST_HEADLINE or marks.words >= _WORDS_OF_A_HEADLINE.stop)
        and all(number in held for number, mark in enumerate(marks.large) if mark.is_word)
    )


def _read(layout: Layout, marks: Marks, engine: Engine, *, is_clean: bool) -> Iterator[Found]:
    for found in read_layout(layout, engine):
        held = _holding(found, layout, marks, 1)
        is_large = found.line.size > _SMALL_PRINT * marks.height
        if found.is_legible:
            yield held._replace(is_clean=is_clean and is_large and len(held.marks) > 1)


def _holding(found: Found, layout: Layout, marks: Marks, scale: float) -> Found:
    """With the large marks that were in the ink which it was read from."""
    held, labels = set(), layout.blots.labels
    for number, mark in enumerate(marks.large):
        if abs(box_of([mark]).middle * scale - found.line.middle) < found.line.size:
            points = (np.argwhere(mark.mask) + [side.start for side in mark.place]) * scale
            ys, xs = np.minimum(points.astype(np.intp), np.subtract(labels.shape, 1)).T
            if np.isin(labels[ys, xs], found.blots).mean() > _HELD:
                held.add(number)
    return found._replace(marks=frozenset(held))


def _is_scenery(found: Found, marks: Marks) -> bool:
    """Beside a headline, what is large, in no mark and no plain word was read into the photo."""
    words = bangla_words(" ".join(found.sound_words))
    has_a_word = found.is_sure and any(len(word) >= _LETTERS_OF_A_WORD for word in words)
    is_a_figure = found.is_cell and found.is_sure and not words
    is_large = found.line.size > _SMALLEST_PART * marks.height
    return is_large and not (found.marks or has_a_word or is_a_figure)


def _with_leftovers(
    lines: list[Found], marks: Marks, engine: Engine
) -> tuple[list[Found], list[Line]]:
    """Marks that no legible line holds are read by themselves, or else are listed as unread."""
    text, unread = [found for found in lines if found.is_legible], []
    held = {number for found in text for number in found.marks}
    for group in marks.side_by_side(but=held):
        box = box_of(group)
        over = next((found.line for found in text if covers(found.line, box)), None)
        if over and over.size < _SMALL_PRINT * marks.height:
            continue
        is_worded = any(mark.is_word for mark in group)
        if not (over or is_worded or any(_is_set_with(box, found.line) for found in text)):
            continue  # a logo, or a bit of the photo
        alone = read_alone(group, marks, engine)
        if over:
            unread += [] if alone and alone.line.text in over.text else [box]
        elif alone:
            others = (each for each in lines if each.is_legible or not covers(each.line, box))
            lines = [alone, *others]
        elif is_worded:
            unread.append(box)
    return lines, unread


def _is_set_with(box: Line, line: Line) -> bool:
    """Level with the line, or near it and either flush with it or centred on it."""
    down, left, right = abs(box.middle - line.middle), box.left - line.left, box.right - line.right
    is_aligned = min(abs(left), abs(right), abs(left + right) / 2) < line.size
    return down < line.size / 2 or (is_aligned and down < box.height + _NEAR * line.size)
