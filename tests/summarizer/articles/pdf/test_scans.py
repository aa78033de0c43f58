import io

import docx
import pytest
from PIL import ImageFilter

from summarizer import Cause
from summarizer.articles.files import read_file
from tests.pictures import needs_ocr
from tests.summarizer.articles.made import cause_of, line, pdf, prose
from tests.summarizer.articles.sample import OTHER, PARAGRAPHS
from tests.summarizer.articles.scans import scanned

pytestmark = needs_ocr

SHOWN = PARAGRAPHS[1]
PHRASE = "২৪০ মিটার দীর্ঘ সেতুটি"
WATERMARK = [line("Scanned with Sample Scanner", y=830)]


@pytest.mark.parametrize(
    ("layer", "is_covered"), [([], False), (WATERMARK, False), (prose([OTHER] * 3), True)]
)
def test_scan_is_read_as_it_looks_whatever_its_layer_says(layer, is_covered):
    article = read_file("-", pdf(layer, picture=scanned([SHOWN]), is_covered=is_covered))
    assert article.by_ocr
    assert PHRASE in article.text
    assert "সবজি" not in article.text


def test_sound_layer_over_a_background_needs_no_ocr():
    article = read_file("-", pdf(prose(PARAGRAPHS), picture=scanned([])))
    assert not article.by_ocr


def test_blurred_scan_is_not_passed_off_as_its_watermark():
    blurred = scanned(PARAGRAPHS * 3).filter(ImageFilter.GaussianBlur(5))
    assert cause_of(pdf(WATERMARK, picture=blurred)) == Cause.POOR_READ


def test_word_file_that_holds_only_a_scan():
    scanned([SHOWN]).save(picture := io.BytesIO(), "PNG")
    document = docx.Document()
    document.add_picture(picture)
    document.save(file := io.BytesIO())
    assert PHRASE in read_file("notice.docx", file.getvalue()).text
