"""A page's text layer, as lines in reading order."""

import io
import logging
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser

from summarizer.articles.bijoy.fonts import Fonts, Run
from summarizer.articles.pdf.columns import in_reading_order
from summarizer.articles.pdf.glyphs import Glyph, read_glyphs
from summarizer.articles.pdf.soundness import is_sound, without_junk
from summarizer.articles.pdf.strips import Strip, rows_of, runs_of, strips_of
from summarizer.articles.printed import Line, Sheet

# Its warnings quote the file, and would otherwise be printed on standard error.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())
logging.getLogger("pdfminer").propagate = False

# In sizes of the type.
_DESCENT = 0.3
_GAP_OF_CELLS = 2.0
_GAP_OF_A_PAIR = 5.0  # wider than a tab after an item's number

_WORDS_OF_A_CELL = 5


class Layer(NamedTuple):
    sheet: Sheet
    is_sound: bool


NO_LAYER = Layer(Sheet((), 0), is_sound=False)


def parse(single_page: bytes) -> PDFDocument:
    return PDFDocument(PDFParser(io.BytesIO(single_page)))


def read_layer(document: PDFDocument) -> Layer:
    try:
        glyphs, height = read_glyphs(next(PDFPage.create_pages(document)))
    except MemoryError:
        raise
    except Exception:  # pdfminer has no one error for a page that it cannot follow
        return NO_LAYER
    rows = rows_of(list(in_reading_order(strips_of(glyphs))))
    runs = [runs_of(row) for row in rows]
    fonts = Fonts(runs)
    texts = [fonts.in_unicode(each) for each in runs]
    by_font = [fonts.in_unicode([Run(text, font)]) for font, text in fonts.texts.items()]
    lines = tuple(
        _line(shown, row)
        for text, row in zip(texts, rows, strict=True)
        if (shown := " ".join(without_junk(text).split()))
    )
    sound = is_sound("\n".join(texts), by_font, _is_as_typed(glyphs, fonts))
    return Layer(Sheet(lines, height), sound)


def _is_as_typed(glyphs: list[Glyph], fonts: Fonts) -> bool:
    """Whether most of the Bangla is in Bijoy, or in fonts whose clusters are spelt out."""
    bangla = [glyph for glyph in glyphs if "\u0980" <= glyph.text < "\u0a00"]
    spelt_out = {glyph.font for glyph in bangla if glyph.is_spelt_out}
    as_typed = sum(glyph.font in spelt_out or glyph.font in fonts.bijoy for glyph in glyphs)
    return sum(glyph.font not in spelt_out for glyph in bangla) * 10 < as_typed


def _line(text: str, row: list[Strip]) -> Line:
    [(size, _)] = sum((strip.sizes for strip in row), Counter[float]()).most_common(1)
    bottom = row[0].baseline + _DESCENT * size
    is_row = len(row) > 1 and _are_cells(row)
    return Line(text, row[0].left, bottom - size, row[-1].right, bottom, size=size, is_row=is_row)


def _are_cells(row: list[Strip]) -> bool:
    """Not a line of prose after its item's numbers, nor one with a few loose spaces."""
    gaps = [(after.left - before.right) / after.size for before, after in pairwise(row)]
    is_short = all(len(strip.text.split()) <= _WORDS_OF_A_CELL for strip in row)
    return is_short and max(gaps) > (_GAP_OF_CELLS if len(gaps) > 1 else _GAP_OF_A_PAIR)
