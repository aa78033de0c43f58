"""PDFs. The libraries are imported late, so that text starts quickly."""

from functools import partial

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.formats.parts import Parts
from summarizer.articles.formats.payload import Payload
from summarizer.articles.printed import Sheet

_MOST_BYTES_OF_PAGES = 1.25 * limits.MAX_FILE_BYTES  # each has its own copy of the fonts


def read(payload: Payload) -> Parts:
    """Each job carries only its own page, unless the pages share too much to be cut apart."""
    from summarizer.articles.pdf.document import count_pages, cut_out

    numbers = range(count_pages(payload.data))
    pages = cut_out(payload.data, numbers, _MOST_BYTES_OF_PAGES)
    if len(pages) == len(numbers):
        jobs = [partial(_read_page, page) for page in pages]
    else:
        jobs = [partial(_read_page, payload.data, number) for number in numbers]
    return Parts(jobs, partial(_join, payload.url))


def _read_page(data: bytes, number: int | None = None) -> Sheet:
    from summarizer.articles.pdf.document import cut_out
    from summarizer.articles.pdf.page import read_page

    return read_page(data if number is None else cut_out(data, range(number, number + 1))[0])


def _join(url: str | None, sheets: list[Sheet]) -> Article:
    from summarizer.articles.printed.margins import without_margins
    from summarizer.articles.printed.paragraphs import join_lines

    text, doubtful = join_lines(list(without_margins(sheets)))
    by_ocr = any(sheet.by_ocr for sheet in sheets)
    return Article(text, url=url, by_ocr=by_ocr, doubtful_numbers=doubtful)
