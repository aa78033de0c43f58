import io

import docx as python_docx
import pytest

from summarizer import Cause, limits, split_sentences
from summarizer.articles.files import read_file
from tests.summarizer.articles.made import (
    cause_of,
    docx,
    paragraph,
    paragraphs,
    run,
    wrapped,
    zipped,
)
from tests.summarizer.articles.sample import BIJOY_PARAGRAPHS, PARAGRAPHS, TEXT, TITLE


def text_of(body, **parts):
    return read_file("story.docx", docx(body, **parts)).text


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraphs(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def test_file_from_another_writer_without_its_header_and_footer():
    document = python_docx.Document()
    document.sections[0].header.paragraphs[0].text = "নমুনা বার্তা"
    document.add_heading(TITLE)
    for text in PARAGRAPHS:
        document.add_paragraph(text)
    document.save(file := io.BytesIO())
    assert read_file("story.docx", file.getvalue()).text == f"{TITLE}\n\n{TEXT}"


@pytest.mark.parametrize("font", ["SutonnyMJ", "Calibri"])
def test_bijoy_in_runs_that_end_within_words(font):
    body = "".join(
        paragraph(*(run(text[at : at + 3], font) for at in range(0, len(text), 3)))
        for text in BIJOY_PARAGRAPHS
    )
    assert text_of(body) == TEXT


def test_fonts_settle_words_that_could_be_either_language():
    styles = (
        '<w:style w:styleId="Base"><w:rPr><w:rFonts w:ascii="SutonnyMJ"/></w:rPr></w:style>'
        '<w:style w:styleId="Story"><w:basedOn w:val="Base"/></w:style>'
    )
    runs = run("me 5"), run(" me 5", "Times New Roman"), run(" As")
    body = paragraph(*runs, properties='<w:pStyle w:val="Story"/>')
    assert text_of(body, styles=styles) == "সব ৫ me 5 অং"


def test_unicode_under_the_name_of_a_bijoy_font():
    text = f"{PARAGRAPHS[0]} এতে SSC ও 4G আছে | খবর"
    assert text_of(paragraphs([text, "2025"], "SutonnyMJ")) == f"{text}\n\n2025"


def test_changes_are_accepted_and_hidden_words_left_out():
    first = paragraph(
        run("ব্যয় "),
        "<w:del><w:r><w:delText>২০</w:delText></w:r></w:del>",
        f"<w:moveFrom>{run('হয়েছে')}</w:moveFrom><w:ins>{run('৩২')}</w:ins>",
        run("৪০", properties="<w:strike/>"),
        run("খসড়া", properties="<w:vanish/>"),
        properties="<w:rPr><w:del/></w:rPr>",
    )
    rest = paragraph(run(" কোটি টাকা।", properties='<w:vanish w:val="0"/>'))
    assert text_of(first + rest) == "ব্যয় ৩২ কোটি টাকা।"


def test_links_and_fields_give_what_they_show():
    code = "<w:r><w:instrText>DATE</w:instrText></w:r>"
    link = f"<w:hyperlink>{run('সেতু ')}</w:hyperlink>"
    body = f"<w:sdt><w:sdtContent>{paragraph(link, code, run('আজ'))}</w:sdtContent></w:sdt>"
    assert text_of(body) == "সেতু আজ"


@pytest.mark.parametrize("width", [32, 80])
def test_printed_lines_that_were_pasted_as_paragraphs_still_make_sentences(width):
    sentences = split_sentences(text_of(paragraphs(wrapped(PARAGRAPHS, width))))
    assert [" ".join(each.split()) for each in sentences] == split_sentences(TEXT)


def test_text_box_is_read_once():
    box = f"<w:txbxContent>{paragraphs([TITLE])}</w:txbxContent>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    anchor = f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>"
    assert text_of(paragraph(anchor, run(PARAGRAPHS[0]))) == f"{TITLE}\n\n{PARAGRAPHS[0]}"


def test_row_of_short_cells_stays_together():
    body = table([["পদ"], ["সংখ্যা"]], [["অফিস", "সহায়ক"], [], ["৩"]])
    assert text_of(body) == "পদ সংখ্যা\n\nঅফিস সহায়ক ৩"


def test_table_that_only_lays_prose_out():
    assert text_of(table([PARAGRAPHS[:2], PARAGRAPHS[2:]])) == TEXT


def test_numbers_of_lists_are_worked_out_in_their_font():
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/>'
        '<w:lvlText w:val="%1|"/><w:rPr><w:rFonts w:ascii="SutonnyMJ"/></w:rPr></w:lvl>'
        '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    body = paragraphs(BIJOY_PARAGRAPHS[:2], "SutonnyMJ", '<w:numPr><w:numId w:val="1"/></w:numPr>')
    assert text_of(body, numbering=numbering) == f"১। {PARAGRAPHS[0]}\n\n২। {PARAGRAPHS[1]}"


def test_a_power_does_not_become_a_digit():
    power = run("২", properties='<w:vertAlign w:val="superscript"/>')
    assert text_of(paragraph(run("১০"), power)) == "১০²"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (docx(paragraphs(PARAGRAPHS))[:-40], Cause.DAMAGED_FILE),
        (docx("<w:p>"), Cause.DAMAGED_FILE),
        (docx("&a;", prologue='<!DOCTYPE d [<!ENTITY a "b">]>'), Cause.DAMAGED_FILE),
        (docx("<w:sdt>" * 5000 + "</w:sdt>" * 5000), Cause.DAMAGED_FILE),
        (docx(" " * limits.MAX_UNPACKED_BYTES), Cause.UNPACKS_TOO_LARGE),
        (docx("<w:p/>" * limits.MAX_WORD_ELEMENTS), Cause.UNPACKS_TOO_LARGE),
        (zipped({"xl/workbook.xml": "<workbook/>"}), Cause.NOT_TEXT),
    ],
    ids=["cut", "unclosed", "entities", "deep", "bomb", "elements", "spreadsheet"],
)
def test_file_that_is_refused(data, cause):
    assert cause_of(data) == cause
