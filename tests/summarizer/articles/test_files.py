import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import summarizer
from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.files import is_readable, read_file
from summarizer.errors import Cause, RefusedError
from tests.summarizer.articles import made
from tests.summarizer.articles.made import docx, old_office, paragraphs, pdf, prose
from tests.summarizer.articles.sample import PAGE, PARAGRAPHS, TEXT, TITLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_files_as_windows_saves_them(encoding):
    def saved(text):
        return ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding)

    assert read_file("story.txt", saved(TEXT)) == Article(TEXT)
    assert read_file("STORY.HTM", saved(PAGE)) == Article(TEXT, TITLE)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_exactly_however_odd(encoding, text):
    assert read_file("story.txt", text.encode(encoding)).text == text


@pytest.mark.parametrize("cut", [b"\xe0", b"\xe0\xa6"])
def test_letter_cut_in_half_in_the_head(cut):
    page = PAGE.encode().replace(b"</head>", b'<meta name="description" content="%b"></head>' % cut)
    assert read_file("story.html", page).text == TEXT


@pytest.mark.parametrize(
    ("name", "media_type", "readable"),
    [
        ("NEWS.TXT", None, True),
        ("story.htm", "application/octet-stream", True),
        ("খবর", "text/html", True),
        ("খবর 12.03.2025", "text/plain", True),
        ("ড. রহিমের কথা", "text/plain", True),
        ("খবর", None, False),
        ("story.pdf", "text/plain", True),
        ("download.php", "application/pdf", True),
        ("figures.xlsx", None, False),
    ],
)
def test_kind_of_file(name, media_type, readable):
    assert is_readable(name, media_type) == readable


@pytest.mark.parametrize("declared", ["windows-1252", "ISO-8859-1"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_charset_in_the_page_counts_unless_it_was_saved_as_unicode(declared, encoding):
    page = PAGE.replace("<head>", f'<head><meta charset="{declared}">')
    assert read_file("story.html", page.encode(encoding, "xmlcharrefreplace")).text == TEXT


@pytest.mark.parametrize(("name", "text"), [("a.txt", TEXT), ("a.html", PAGE)], ids=range(2))
def test_stray_nul(name, text):
    assert read_file(name, text.replace("বংশী", "বংশী\0").encode() + bytes(99)).text == TEXT


def test_standard_input():
    assert read_file("-", TEXT.encode()) == Article(TEXT)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("story.pdf", b"%PDF-1.4\n1 0 obj", Cause.DAMAGED_FILE),
        ("story.html", b"%PDF-1.4\n\xe2\xe3", Cause.DAMAGED_FILE),
        ("story.pdf", bytes(range(256)), Cause.DAMAGED_FILE),
        ("story.docx", b"PK\x03\x04\x14\x00\x00\x00", Cause.DAMAGED_FILE),
        ("story.docx", old_office("WordDocument"), Cause.OLD_WORD_FILE),
        ("story.doc", b"{\\rtf1 story}", Cause.OLD_WORD_FILE),
        ("story.docx", old_office("EncryptedPackage"), Cause.LOCKED_FILE),
        ("figures.xls", old_office("Workbook"), Cause.NOT_TEXT),
        ("story.bin", bytes(range(256)), Cause.NOT_TEXT),
        ("french.txt", "La réforme était nécessaire.".encode("cp1252"), Cause.NOT_TEXT),
        ("large.txt", b"a" * (limits.MAX_PAGE_BYTES + 1), Cause.FILE_TOO_LARGE),
        ("large.pdf", b"%PDF-1.4".ljust(limits.MAX_FILE_BYTES + 1), Cause.FILE_TOO_LARGE),
    ],
    ids=range(12),
)
def test_file_that_is_refused(name, data, cause):
    with pytest.raises(RefusedError) as refused:
        read_file(name, data)
    assert refused.value.cause == cause


def test_text_file_loads_no_heavy_library():
    script = (
        "import sys; from summarizer.articles.files import read_file; read_file('a.txt', b'a');"
        "print({'aiohttp', 'turbohtml', 'trafilatura', 'pdfminer', 'pypdfium2', 'tesserocr', 'PIL'}"
        " & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("above", ["", "<!-- saved from url -->\n", '<?xml version="1.0"?>'])
def test_only_a_page_is_taken_for_one(above):
    assert read_file("-", (above + PAGE).encode()) == Article(TEXT, TITLE)
    assert read_file("-", (above + TEXT).encode()) == Article(above + TEXT)


@pytest.mark.parametrize("name", ["-", "story.txt", "story.jpg", "story.doc", "story.pdf"])
@pytest.mark.parametrize(
    "data", [pdf(prose(PARAGRAPHS)), docx(paragraphs(PARAGRAPHS)), TEXT.encode()], ids=range(3)
)
def test_the_bytes_choose_the_reader(name, data):
    assert read_file(name, data) == Article(TEXT)


@pytest.mark.parametrize("media_type", ["application/pdf", "application/download"])
async def test_link_to_a_pdf_larger_than_a_page_may_be(news, fetcher, media_type):
    data = pdf(prose(PARAGRAPHS), padding=limits.MAX_PAGE_BYTES)
    url = news.serve("/notice", body=data, content_type=media_type)
    assert await fetcher.fetch(url) == Article(TEXT, url=url)


@pytest.mark.parametrize("width", [32, 75])
@pytest.mark.parametrize(
    ("around", "each"), [("", "<p>{}</p>"), ("", "<div>{}</div>"), ("<table>", "<tr><td>{}")]
)
def test_page_with_a_box_for_each_printed_line_keeps_its_sentences_whole(width, around, each):
    lines = [line for line in made.wrapped(PARAGRAPHS, width) if line]
    page = f"<html><h1>{TITLE}</h1><article>{around}{''.join(map(each.format, lines))}"
    summary = summarizer.summarize_article(read_file("a.html", page.encode()))
    sentences = [" ".join(each.text.split()) for each in summary.sentences]
    assert sentences == summarizer.split_sentences(" ".join(PARAGRAPHS))


def test_page_of_printed_lines_keeps_the_short_ones_that_open_it():
    lines = ["জেলা পরিষদ", "সেতু শাখা", *filter(None, made.wrapped(PARAGRAPHS, 75))]
    page = f"<html><title>Notice</title><article>{''.join(map('<p>{}</p>'.format, lines))}"
    assert read_file("a.html", page.encode()).text.split() == " ".join(lines).split()


def test_notices_reference_and_date_are_neither_headline_nor_summary():
    head = ["স্মারক নং- ০৫.০০.০০০০.১২৩.৪৫.০০৬.২৫-৭৮৯", "তারিখঃ ১৮ আষাঢ় ১৪৩২ বঙ্গাব্দ ০২ জুলাই ২০২৫ খ্রি."]
    notice = made.docx(made.paragraphs([*head, TITLE, *PARAGRAPHS]))
    summary = summarizer.summarize_article(read_file("a.docx", notice))
    assert summary.title == TITLE
    assert not any(line in summary.text for line in head)
