"""One page: its text layer is tested, and OCR reads what that does not give."""

import re
from collections.abc import Iterable

from pdfminer.psexceptions import PSException

from summarizer.articles import vocabulary
from summarizer.articles.ocr import Block, Scan
from summarizer.articles.ocr.installation import what_is_missing
from summarizer.articles.pdf.document import draw, draw_pictures, survey
from summarizer.articles.pdf.layer import NO_LAYER, Layer, parse, read_layer
from summarizer.articles.pdf.streams import check_streams
from summarizer.articles.printed import Line, Sheet
from summarizer.articles.printed.tables import in_rows
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

_WORDS_OF_A_WHOLE_PAGE = 60
_PICTURED_SHARE = 0.25
_SCANNED_SHARE = 0.5
_FAR_MORE = 1.5
_WORDS_OF_A_STAMP = 12
_WORDS_OF_A_PHRASE = 2
_WORD_OR_FIGURE = re.compile(r"[A-Za-z][a-z]{3,}|\d{2,}")
_MOST_INSTRUCTIONS = 3_000_000  # bytes; pdfminer would take longer over more than OCR does


def read_page(single_page: bytes) -> Sheet:
    try:
        instructions = check_streams(document := parse(single_page))
    except PSException:
        raise refusal(Cause.DAMAGED_FILE) from None
    has_text, pictured_share, is_blank = survey(single_page)
    layer = read_layer(document) if has_text and instructions <= _MOST_INSTRUCTIONS else NO_LAYER
    if is_blank or (layer.is_sound and _is_whole(layer, single_page, pictured_share)):
        return layer.sheet
    return _recognise(single_page, layer, is_scan=pictured_share >= _SCANNED_SHARE)


def _is_whole(layer: Layer, single_page: bytes, pictured_share: float) -> bool:
    """Whether a sound layer is more than the letterhead or watermark of a scan."""
    words = sum(len(line.text.split()) for line in layer.sheet.lines)
    least_pictured = _SCANNED_SHARE if what_is_missing() else _PICTURED_SHARE
    if words >= _WORDS_OF_A_WHOLE_PAGE or pictured_share < least_pictured:
        return True
    from summarizer.articles.pdf.pictures import may_hold_text  # late, for its libraries are large

    return not may_hold_text(draw_pictures(single_page), is_set_in_text=words > _WORDS_OF_A_STAMP)


def _recognise(single_page: bytes, layer: Layer, is_scan: bool) -> Sheet:
    from summarizer.articles.pdf.pictures import may_hold_text

    if what_is_missing():
        # A cover photo is no reason to refuse a file whose other pages need no OCR.
        if is_scan and not layer.sheet.lines and not may_hold_text(draw_pictures(single_page)):
            return layer.sheet
        raise refusal(Cause.NO_OCR_DATA)
    from summarizer.articles.ocr.page import read_image

    image, scale = draw(single_page)
    scan = read_image(image)
    in_layer = _count_bangla(layer.sheet.lines)
    is_poor = _is_poor(scan, single_page, in_layer) if is_scan else scan.fault is Cause.POOR_READ
    has_more = _count_bangla(scan.lines) > _FAR_MORE * in_layer + _WORDS_OF_A_STAMP
    if is_poor and (not layer.is_sound or (is_scan and (has_more or in_layer < _WORDS_OF_A_STAMP))):
        raise refusal(Cause.POOR_READ)  # for the other pages are not the whole
    if layer.is_sound and (is_poor or not has_more):
        return layer.sheet
    lines = tuple(line.scaled(1 / scale) for line in in_rows(_text_of(scan)))
    return Sheet(lines, scan.height / scale, by_ocr=bool(lines))


def _is_poor(scan: Scan, single_page: bytes, in_layer: int) -> bool:
    """OCR finds nothing on a very blurred page, and may see lines in a photo's tiles or rows."""
    from summarizer.articles.pdf.pictures import is_blurred_print, is_photo

    if scan.fault is Cause.EMPTY:
        return is_blurred_print(draw_pictures(single_page))
    if scan.fault is not Cause.POOR_READ:
        return False
    has_words = in_layer or any(block.words > _WORDS_OF_A_STAMP for block in scan.blocks)
    return bool(has_words) or not is_photo(draw_pictures(single_page))


def _text_of(scan: Scan) -> list[Line]:
    """A page with no Bangla may have English or figures, or only scraps read into a photo."""
    blocks = (
        block
        for block in scan.blocks
        if not scan.fault or (scan.fault is not Cause.POOR_READ and _is_more_than_a_scrap(block))
    )
    return [line for block in blocks for line in block.lines]


def _is_more_than_a_scrap(block: Block) -> bool:
    return len(_WORD_OR_FIGURE.findall(block.text)) >= _WORDS_OF_A_PHRASE


def _count_bangla(lines: Iterable[Line]) -> int:
    return sum(len(vocabulary.bangla_words(line.text)) for line in lines)
