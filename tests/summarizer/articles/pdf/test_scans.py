import io

import docx
import pytest
from PIL import Image, ImageFilter

from summarizer import Cause
from summarizer.articles.files import read_file
from summarizer.articles.pdf.smudges import has_smudged_lines
from tests.pictures import needs_ocr, scenery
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


def test_short_page_blurred_past_reading_is_not_skipped():
    blurred = scanned(PARAGRAPHS[:1]).filter(ImageFilter.GaussianBlur(8))
    assert cause_of(pdf([], picture=blurred)) == Cause.POOR_READ


def test_uneven_light_and_a_photo_are_no_blurred_lines():
    assert not has_smudged_lines(Image.linear_gradient("L").point(lambda grey: 200 + grey // 6))
    (page := scanned([])).paste(scenery((900, 600)), (170, 300))
    assert not has_smudged_lines(page)
