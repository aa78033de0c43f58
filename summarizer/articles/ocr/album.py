"""Pictures, in order, as one article."""

from collections.abc import Sequence

from summarizer.articles import Article
from summarizer.articles.ocr import Scan
from summarizer.articles.printed.paragraphs import join_lines
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause


def article_of(scans: Sequence[Scan]) -> Article:
    if any(scan.fault is Cause.POOR_READ for scan in scans):
        raise refusal(Cause.POOR_READ)
    if not (lines := [line for scan in scans if not scan.fault for line in scan.lines]):
        raise refusal(Cause.NO_BANGLA_IN_PICTURE)
    text, doubtful = join_lines(lines)
    return Article(text, by_ocr=True, doubtful_numbers=doubtful)
