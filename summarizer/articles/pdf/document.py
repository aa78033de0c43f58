"""All that PDFium does: opening a file, cutting out its pages, and drawing one."""

import io
import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer import limits
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

if TYPE_CHECKING:
    from PIL.Image import Image

_ONE_THREAD = threading.RLock()  # PDFium allows no more, even in different documents
_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
# Each opens on its fixed letters, which are found quickly.
_LISTED_OBJECT = re.compile(rb" 00000 n(?<=(\d{10}) 00000 n)")
_OBJECT = re.compile(rb"obj(?<=[\s\d]obj)")
_DOTS_PER_POINT = 200 / 72  # OCR reads 200 dpi better than 300
# Scanning apps give a page any size, from a stamp's to a wall's. A4 has 3.9 million pixels.
_FEWEST_PIXELS = 2_500_000
_MOST_PIXELS = 9_000_000
_LONGEST_SIDE = 20_000
_SMALL_SIDE = 560  # pixels, of the longer
_WHOLE_PAGE = 0.85
# Letters that are drawn as shapes take dozens each.
_CURVES_OF_A_WORD = 100
_CURVES_OF_OUTLINED_TEXT = 3_000


class Survey(NamedTuple):
    has_text: bool
    pictured_share: float  # of the page, under pictures or drawings that could hold text
    is_blank: bool


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with _ONE_THREAD, closing(pdfium.PdfDocument(data)) as document:
            yield document
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in _LOCKED
        raise refusal(Cause.LOCKED_FILE if is_locked else Cause.DAMAGED_FILE) from None


def count_pages(data: bytes) -> int:
    """Refuses a file that cannot be read whole."""
    with _opened(data) as document:
        count = len(document)
    if _has_lost_objects(data):
        raise refusal(Cause.DAMAGED_FILE)
    if count > limits.MAX_PAGES:
        raise refusal(Cause.TOO_MANY_PAGES)
    return count


def _has_lost_objects(data: bytes) -> bool:
    """PDFium mends a file that was cut off or has a hole, and shows what is left of it."""
    is_cut_off = b" obj" in data[data.rfind(b"%%EOF") + 1 :]
    offsets = set(_LISTED_OBJECT.findall(data)) - {b"0" * 10}
    return is_cut_off or len(offsets) > len(_OBJECT.findall(data))


def cut_out(data: bytes, numbers: range, most_bytes: float = math.inf) -> list[bytes]:
    """Each of these pages as a file of its own, stopping once they have too many bytes in all."""
    pages: list[bytes] = []
    with _opened(data) as document:
        for number in numbers:
            with closing(pdfium.PdfDocument.new()) as single:
                single.import_pages(document, [number])
                single.save(file := io.BytesIO())
            pages.append(file.getvalue())
            if (most_bytes := most_bytes - len(pages[-1])) < 0:
                break
    return pages


def survey(single_page: bytes) -> Survey:
    with _opened(single_page) as document:
        page = document[0]
        area = max(1, math.prod(page.get_size()))
        has_text, pictured, curves = False, 0.0, 0
        for each in page.get_objects():
            has_text |= each.type == raw.FPDF_PAGEOBJ_TEXT
            if each.type == raw.FPDF_PAGEOBJ_IMAGE:
                covered = _area(each) / area
                pictured += covered
                has_text &= covered < _WHOLE_PAGE  # what lies under a scan is another's OCR
            elif each.type == raw.FPDF_PAGEOBJ_PATH:
                curves += raw.FPDFPath_CountSegments(each)
        is_blank = not has_text and not pictured and curves < _CURVES_OF_A_WORD
        return Survey(has_text, 1 if curves > _CURVES_OF_OUTLINED_TEXT else pictured, is_blank)


def _area(picture: pdfium.PdfObject) -> float:
    """A picture is a unit square, scaled by its own matrix and those of the forms around it."""
    area, holder = 1.0, picture
    while holder is not None:
        matrix = holder.get_matrix()
        area *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
        holder = holder.container
    return area


def draw(single_page: bytes) -> tuple["Image", float]:
    """The page in grey, and its pixels to a point."""
    with _opened(single_page) as document:
        page = document[0]
        width, height = (max(1, side) for side in page.get_size())
        pixels = min(max(width * height * _DOTS_PER_POINT**2, _FEWEST_PIXELS), _MOST_PIXELS)
        scale = min(math.sqrt(pixels / (width * height)), _LONGEST_SIDE / max(width, height))
        with closing(page.render(scale=scale, grayscale=True)) as bitmap:
            return bitmap.to_pil().copy(), scale


def draw_pictures(single_page: bytes) -> "Image":
    """The page, small and in colour, without the text of its layer."""
    with _opened(single_page) as document:
        page = document[0]
        for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
            raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        with closing(page.render(scale=_SMALL_SIDE / max(1, *page.get_size()))) as bitmap:
            picture: Image = bitmap.to_pil()
            return picture.convert("RGB")
