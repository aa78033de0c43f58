import io

import docx
import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter

from summarizer import Cause
from summarizer.articles import Article
from summarizer.articles.files import read_file
from tests.pictures import needs_ocr, saved, scenery, write
from tests.summarizer.articles.made import cause_of, line, pdf, prose
from tests.summarizer.articles.sample import OTHER, PARAGRAPHS, TEXT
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


@pytest.mark.parametrize("label", ["", "সংবাদ বিজ্ঞপ্তি"])
def test_word_file_that_holds_only_a_scan(label):
    scanned(PARAGRAPHS[:2]).save(picture := io.BytesIO(), "PNG")
    document = docx.Document()
    document.add_paragraph(label)
    document.add_picture(picture)
    document.save(file := io.BytesIO())
    assert PHRASE in read_file("notice.docx", file.getvalue()).text


def test_short_page_blurred_past_reading_is_not_skipped():
    blurred = scanned(PARAGRAPHS[:1]).filter(ImageFilter.GaussianBlur(8))
    assert cause_of(pdf([], picture=blurred)) == Cause.POOR_READ


def landscape():
    """Its bands of cloud and field are as wide and low as blurred lines."""
    rows = np.linspace((90, 140, 220), (70, 150, 60), 1754) * (
        1 + 0.15 * np.sin(np.arange(1754) / 25)[:, None] * np.linspace(1, 0, 1754)[:, None] ** 0.2
    )
    image = Image.fromarray(rows[:, None].repeat(1240, axis=1).clip(max=255).astype(np.uint8))
    image.paste(scenery((400, 1754)))
    return image


def report(cover):
    """A picture, and then a page with a good text layer."""
    document = pypdfium2.PdfDocument(saved(cover, "PDF", resolution=150))
    document.import_pages(pypdfium2.PdfDocument(pdf(prose(PARAGRAPHS))))
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("cover", [landscape, lambda: scenery((1240, 1754))])
def test_cover_photo_adds_nothing_and_refuses_nothing(cover):
    assert read_file("-", report(cover())) == Article(TEXT)


def test_cover_photo_needs_no_language_data(tmp_path, monkeypatch):
    monkeypatch.setenv("SARANGSHO_TESSDATA", str(tmp_path))
    assert read_file("-", report(landscape())) == Article(TEXT)
    assert cause_of(report(scanned([SHOWN]))) == Cause.NO_OCR_DATA


@pytest.mark.parametrize("turn", [0, 90])
def test_blurred_page_among_good_ones_refuses_the_file(turn):
    blurred = scanned(PARAGRAPHS).filter(ImageFilter.GaussianBlur(14)).rotate(turn, expand=True)
    assert cause_of(report(blurred)) == Cause.POOR_READ


def test_blank_paper_in_uneven_light_is_no_blurred_page():
    paper = Image.linear_gradient("L").point(lambda grey: 200 + grey // 6).resize((1240, 1754))
    assert read_file("-", report(paper)) == Article(TEXT)


def test_scanned_page_of_figures_is_kept():
    page = scanned([])
    for row, figure in enumerate(["৩১,৬৫০", "২৭,৯২০", "৫৬,৭৩৫"]):
        write(page, figure, 100, 300 + 50 * row, 30)
    assert "২৭,৯২০" in read_file("-", report(page)).text


def test_caption_under_a_photo_is_read_without_ocr(monkeypatch):
    monkeypatch.delattr("summarizer.articles.ocr.page.read_image")
    data = pdf(prose([SHOWN]), picture=landscape())
    assert read_file("-", data).text == SHOWN
