import pickle
import re
import zlib

import pytest

from summarizer import Cause, limits
from summarizer.articles import Article
from summarizer.articles.files import open_file, read_file
from summarizer.articles.formats.parts import finish
from tests.summarizer.articles.made import LETTER, cause_of, column, line, pdf, prose, wrapped
from tests.summarizer.articles.sample import BIJOY_PARAGRAPHS, OTHER, PARAGRAPHS, TEXT, TITLE

STORY = prose(PARAGRAPHS)
NARROW = wrapped(PARAGRAPHS, 40)
CUT = 7  # within the second paragraph
LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"


@pytest.fixture(autouse=True)
def no_ocr(monkeypatch, tmp_path):
    """A page that is handed to OCR then shows as a refusal."""
    monkeypatch.setenv("SARANGSHO_TESSDATA", str(tmp_path))


def text_of(*pages, **options):
    return read_file("story.pdf", pdf(*pages, **options)).text


def misordered(text):
    """As Word writes it: a vowel sign where it is drawn, before its letter."""
    return re.sub("(.)([িে])", r"\2\1", text)


@pytest.mark.parametrize("font", ["SutonnyMJ", "F1"])
def test_bijoy_with_english_in_a_font_of_its_own(font):
    page = [*prose(BIJOY_PARAGRAPHS, font=font), line("Give me 5", y=500, font="F2")]
    assert text_of(page) == f"{TEXT}\n\nGive me 5"


def test_actual_text_stands_for_its_glyphs():
    page = [each | {"text": "#" * len(each["text"]), "spelt": each["text"]} for each in STORY]
    assert text_of(page) == TEXT


@pytest.mark.parametrize(
    "page",
    [
        prose(map(misordered, PARAGRAPHS)),
        prose(text.replace("্", "\x03") for text in PARAGRAPHS),
        prose(text.translate(str.maketrans("কবরন", "রনকব")) for text in PARAGRAPHS),
        prose(["Qx zK7 vvR pLq wWt jjY"] * 9),
        [*prose(PARAGRAPHS * 4), line("েসতু িনমর্াণ েশষ", y=100, font="Heading")],
        prose(PARAGRAPHS, before="3 Tr"),
    ],
    ids=["order", "conjuncts", "letters", "latin", "heading", "scanner's own"],
)
def test_one_page_that_cannot_be_trusted_needs_ocr(page):
    assert cause_of(pdf(STORY, page)) == Cause.NO_OCR_DATA


def test_blank_pages_and_english_ones_need_none():
    english = "Contact: Dhaka Bridge Office, www.bridge.example"
    assert text_of(STORY, [], [line("3", y=800)], [line(english, y=300)]) == f"{TEXT}\n\n{english}"


@pytest.mark.parametrize("order", ["columns", "rows", "backwards"])
def test_columns_under_a_headline_in_whatever_order_they_are_drawn(order):
    page = [line(TITLE, size=16), *column(NARROW[:CUT]), *column(NARROW[CUT:], x=270)]
    if order != "columns":
        page.sort(key=lambda each: each["y"], reverse=order == "backwards")
    assert text_of(page) == f"{TITLE}\n\n{TEXT}"


def test_table_is_read_row_by_row():
    rows = [("পদ", "সংখ্যা"), ("অফিস সহায়ক", "৩"), ("চালক", "২"), ("মালী", "১")]
    cells = [
        line(cell, 50 + 100 * side, 500 + 30 * at)
        for at, row in enumerate(rows)
        for side, cell in enumerate(row)
    ]
    assert text_of(STORY + cells) == "\n\n".join([TEXT, *map(" ".join, rows)])


def test_sentence_runs_on_past_page_numbers_and_running_heads():
    pages = [
        [line(f"নমুনা বার্তা, সংখ্যা {number}", y=60), *column(texts), line(f"- {number} -", y=800)]
        for number, texts in (("১", NARROW[:CUT]), ("২", NARROW[CUT:]))
    ]
    assert text_of(*pages) == TEXT


def test_title_is_kept_though_later_pages_repeat_it():
    pages = [line(TITLE, y=60, size=16), *STORY], [line(TITLE, y=60), *prose([OTHER])]
    assert text_of(*pages).startswith(f"{TITLE}\n\n{TEXT}")


def test_browsers_small_print_on_a_single_page():
    assert text_of([*STORY, line("https://news.example/story 1/1", y=825, size=7)]) == TEXT


def test_browsers_print_as_large_as_the_text():
    footer = [line("https://news.example/story", y=825), line("1/1", 540, 825)]
    assert text_of(STORY + footer) == TEXT


def test_word_that_is_drawn_after_its_line():
    first = STORY[0]
    before, word, after = first["text"].split(" ", 2)
    pieces = [
        first | {"text": before},
        first | {"text": after, "x": first["x"] + LETTER * (len(before) + len(word) + 2)},
    ]
    late = first | {"text": word, "x": first["x"] + LETTER * (len(before) + 1)}
    assert text_of([*pieces, *STORY[1:], late]) == TEXT


def test_overprinted_bold_and_a_slanting_watermark():
    again = [each | {"x": each["x"] + 0.3} for each in STORY]
    watermark = line("নমুনা কপি", 300, 700, before="0.7 0.7 -0.7 0.7 0 0 cm")
    assert text_of([*STORY, *again, watermark]) == TEXT


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_turned_page(angle):
    assert text_of(STORY, page_entries=f"/Rotate {angle}") == TEXT


def test_what_a_download_script_wraps_it_in():
    assert read_file("-", b"\r\n\r\n" + pdf(STORY) + b"<html></html>" * 200) == Article(TEXT)


def test_progress_is_told_page_by_page():
    told = []
    read_file("-", pdf(STORY, prose([OTHER])), on_progress=lambda *counts: told.append(counts))
    assert told == [(0, 2), (1, 2), (2, 2)]


def test_each_job_carries_only_its_own_page():
    data = pdf(*[STORY] * 20)
    assert max(len(pickle.dumps(job)) for job in open_file("-", data).pages) < len(data) / 3


def test_pages_that_share_too_much_to_be_cut_apart():
    data = pdf(*[prose([text]) for text in PARAGRAPHS], padding=limits.MAX_FILE_BYTES // 2)
    parts = open_file("-", data)
    assert len(pickle.dumps(parts)) < 1.1 * len(data)
    assert finish(parts).text == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf(STORY, trailer=LOCK), Cause.LOCKED_FILE),
        (pdf(STORY, STORY)[:-600], Cause.DAMAGED_FILE),
        (pdf(STORY) + b"9 0 obj\n<</Type", Cause.DAMAGED_FILE),
        (pdf(STORY, b"x\x9c" + b"\xff" * 99), Cause.DAMAGED_FILE),
        (pdf(STORY, zlib.compress(b"q Q " * 99)[:-1] + b"?"), Cause.DAMAGED_FILE),
        (pdf(*[[]] * (limits.MAX_PAGES + 1)), Cause.TOO_MANY_PAGES),
        (pdf(zlib.compress(bytes(limits.MAX_UNPACKED_BYTES + 1))), Cause.UNPACKS_TOO_LARGE),
    ],
    ids=["locked", "cut", "cut update", "bad stream", "bad checksum", "pages", "bomb"],
)
def test_file_that_is_refused(data, cause):
    assert cause_of(data) == cause


def test_picture_with_too_many_pixels(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PIXELS", 0)
    assert cause_of(pdf(STORY, padding=1)) == Cause.TOO_MANY_PIXELS


def test_story_under_another_whose_headline_spans_only_some_columns():
    lines = wrapped([" ".join(PARAGRAPHS[:2])], 26)[:-1]
    third = -(-len(lines) // 3)

    def story(y):
        thirds = (lines[at : at + third] for at in range(0, len(lines), third))
        return [each for at, part in enumerate(thirds) for each in column(part, 50 + 160 * at, y)]

    footer = line("- ১ -", y=800)
    text = text_of([footer, *story(150), line(TITLE[:25], y=400, size=16), *story(430)])
    assert text.split() == " ".join([*lines, TITLE[:25], *lines]).split()


def test_justified_lines_with_very_wide_spaces_are_no_rows_or_columns():
    lines = wrapped(PARAGRAPHS[1:2], 22)[:-1]
    page = []
    for row, text in enumerate(lines):
        x = 50
        for word in text.split():
            page.append(line(f"{word} ", x, 150 + 14 * row))
            x += LETTER * len(word) + min(24, (150 - LETTER * len(text)) / text.count(" ") + LETTER)
    assert text_of(page) == PARAGRAPHS[1]


def test_quotation_mark_drawn_after_its_line_takes_no_space():
    page = [line("নতুন সেতুর নাম "), line("মিলন", 50 + 16 * LETTER), line("‘", 50 + 15 * LETTER)]
    assert text_of(page + STORY).startswith("নতুন সেতুর নাম ‘মিলন")


def test_rows_as_wide_as_the_text_stay_apart_from_it_and_each_other():
    rows = [("জেলা", "সেতু", "ব্যয়"), ("ঢাকা", "১২", "৩৪০"), ("খুলনা", "৮", "২১০")]
    cells = [
        line(cell, 50 + 165 * side, 108 + 14 * at)
        for at, row in enumerate(rows)
        for side, cell in enumerate(row)
    ]
    assert text_of(cells + STORY) == "\n\n".join([*map(" ".join, rows), TEXT])


@pytest.mark.parametrize(("y", "size"), [(60, 12), (35, 16)])
def test_running_head_in_large_type_is_no_title(y, size):
    head = line("নমুনা বার্তা", y=y, size=size)
    pages = [head, line(TITLE, size=16), *STORY], [head, *prose([OTHER])]
    assert text_of(*pages).startswith(TITLE)


def test_file_with_a_hole_where_a_page_had_its_text():
    data = pdf(STORY, prose([OTHER]))
    end = data.rindex(b"endstream\nendobj") + len(b"endstream\nendobj")
    start = data.rindex(b"endobj", 0, end - 1) + len(b"endobj")
    assert cause_of(data[:start] + bytes(end - start) + data[end:]) == "damaged_file"


def test_sign_that_its_font_gives_no_width_does_not_part_its_word():
    halves = [line("স", spelt="সং"), line("বাদ", x=50 + LETTER + 4, spelt="বাদ")]
    assert read_file("-", pdf(halves + prose(PARAGRAPHS))).text.startswith("সংবাদ")
