"""One picture, or several in order, as one article."""

from collections.abc import Sequence
from itertools import groupby

from summarizer.articles import Article
from summarizer.articles.ocr import Block, Scan
from summarizer.articles.ocr.cards import headline_of_card, is_partial
from summarizer.articles.ocr.grids import with_rows
from summarizer.articles.ocr.kinds import CLOSED
from summarizer.articles.ocr.scrolling import stitched
from summarizer.articles.ocr.story import story_of
from summarizer.articles.printed import Line, as_one_line
from summarizer.articles.printed.paragraphs import join_lines
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

_FULL_LINE = 0.75  # of its block's width


def article_of(scans: Sequence[Scan]) -> Article:
    if any(scan.fault is Cause.POOR_READ for scan in scans):
        raise refusal(Cause.POOR_READ)  # for the other pictures are not the whole
    scans = [scan for scan in scans if not scan.fault]
    headlines = [headline_of_card(scan.blocks) for scan in scans]
    is_headline_only = all(headlines)
    if (is_headline_only or len(scans) == 1) and any(map(is_partial, headlines, scans)):
        raise refusal(Cause.POOR_READ)
    if is_headline_only:
        lines = [_headline(blocks) for blocks in headlines]
    else:
        # Pictures of one width are at one scale, so their sizes of type can be compared.
        groups = (list(group) for _, group in groupby(stitched(scans), lambda scan: scan.width))
        stories = (
            story_of([block for scan in group for block in with_rows(scan.blocks)])
            for group in groups
        )
        lines = _lines_of([block for story in stories for block in story])
    if not lines:
        raise refusal(Cause.NO_BANGLA_IN_PICTURE)
    text, doubtful = join_lines(lines)
    return Article(text, by_ocr=True, doubtful_numbers=doubtful, is_headline_only=is_headline_only)


def _headline(blocks: Sequence[Block]) -> Line:
    """Always at the same height, which keeps the headlines of several cards apart."""
    line = as_one_line([line for block in blocks for line in block.lines])
    text = line.text if line.doubtful else line.text.rstrip(".")  # a speck of the photo
    return line._replace(text=text, top=0, bottom=line.size)


def _lines_of(blocks: Sequence[Block]) -> list[Line]:
    """Half a sentence, cut by the picture's edge, is no more to be shown than a wrong number."""
    lines = [line for block in blocks for line in block.lines]
    if (
        lines
        and not CLOSED.search((last := lines[-1]).text)
        and "।" in blocks[-1].text
        and last.width > _FULL_LINE * blocks[-1].width
    ):
        last_word = last.text.rfind(" ") + 1, len(last.text)
        lines[-1] = last._replace(doubtful=tuple(sorted({*last.doubtful, last_word})))
    return lines
