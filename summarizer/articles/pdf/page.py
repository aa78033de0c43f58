"""One page: its text layer is tested, and OCR reads what that does not give."""

from collections.abc import Iterable

from pdfminer.psexceptions import PSException

from summarizer.articles import vocabulary
from summarizer.articles.ocr.installation import what_is_missing
from summarizer.articles.pdf.document import draw, survey
from summarizer.articles.pdf.layer import NO_LAYER, Layer, parse, read_layer
from summarizer.articles.pdf.streams import check_streams
from summarizer.articles.printed import Line, Sheet
from summarizer.articles.printed.tables import in_rows
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

# With fewer words than this, a sound layer may be only the letterhead or watermark of a scan.
_WORDS_OF_A_WHOLE_PAGE = 60
_PICTURED_SHARE = 0.25
_SCANNED_SHARE = 0.5
_FAR_MORE = 1.5
_WORDS_OF_A_STAMP = 12
_MOST_INSTRUCTIONS = 3_000_000  # bytes; pdfminer would take longer over more than OCR does


def read_page(single_page: bytes) -> Sheet:
    try:
        instructions = check_streams(document := parse(single_page))
    except PSException:
        raise refusal(Cause.DAMAGED_FILE) from None
    has_text, pictured_share, is_blank = survey(single_page)
    layer = read_layer(document) if has_text and instructions <= _MOST_INSTRUCTIONS else NO_LAYER
    if is_blank:
        return layer.sheet
    if layer.is_sound:
        is_whole = (
            sum(len(line.text.split()) for line in layer.sheet.lines) >= _WORDS_OF_A_WHOLE_PAGE
        )
        if is_whole or pictured_share < (_SCANNED_SHARE if what_is_missing() else _PICTURED_SHARE):
            return layer.sheet
    return _recognise(single_page, layer, is_scan=pictured_share >= _SCANNED_SHARE)


def _recognise(single_page: bytes, layer: Layer, is_scan: bool) -> Sheet:
    from summarizer.articles.ocr.page import read_image  # late, for its libraries are large
    from summarizer.articles.pdf.smudges import has_smudged_lines

    image, scale = draw(single_page)
    scan = read_image(image)
    is_smudged = is_scan and scan.fault is Cause.EMPTY and has_smudged_lines(image)
    in_layer, is_poor = (
        _count_bangla(layer.sheet.lines),
        is_smudged or scan.fault is Cause.POOR_READ,
    )
    has_more = _count_bangla(scan.lines) > _FAR_MORE * in_layer + _WORDS_OF_A_STAMP
    if is_poor and (not layer.is_sound or (is_scan and (has_more or in_layer < _WORDS_OF_A_STAMP))):
        raise refusal(Cause.POOR_READ)  # for the other pages are not the whole
    if layer.is_sound and (is_poor or not has_more):
        return layer.sheet
    lines = tuple(_in_points(line, scale) for line in in_rows(scan.lines))
    return Sheet(lines, scan.height / scale, by_ocr=bool(lines))


def _count_bangla(lines: Iterable[Line]) -> int:
    return sum(len(vocabulary.bangla_words(line.text)) for line in lines)


def _in_points(line: Line, scale: float) -> Line:
    left, top, right, bottom = (
        edge / scale for edge in (line.left, line.top, line.right, line.bottom)
    )
    return line._replace(left=left, top=top, right=right, bottom=bottom, size=line.size / scale)
