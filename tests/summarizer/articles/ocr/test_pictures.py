"""Pictures through `read_file`, with the real engine."""

import pickle
import struct
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFilter, ImageFont

from summarizer.articles.files import read_file
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.picture import join_parts, read_part
from summarizer.articles.ocr.installation import language_files
from summarizer.errors import Cause, RefusedError
from summarizer.text.normalise import normalise
from tests import pictures
from tests.pictures import HEADLINE, PARAGRAPHS, STORY, saved

pytestmark = pictures.needs_ocr

SHORT = "\n\n".join(PARAGRAPHS[:2])


def short_page():
    return pictures.page(PARAGRAPHS[:2], None)


def text_of(image, kind="PNG", **options):
    return read_file("picture", saved(image, kind, **options)).text


def cause_of(data):
    with pytest.raises(RefusedError) as refused:
        read_file("picture.png", data)
    return refused.value.cause


def parts_of(images):
    return [read_part(Payload(saved(image))) for image in images]


@pytest.mark.parametrize("dark", [False, True])
def test_a_screenshot_gives_its_story_without_bars_or_adverts(dark):
    image = pictures.screenshot(pictures.page(dark=dark, advert=True))
    article = read_file("screenshot.png", saved(image, "JPEG", quality=85))
    assert article.text == normalise(STORY)
    assert article.by_ocr
    assert not article.doubtful_numbers
    assert not article.is_headline_only


def test_columns_are_read_in_order_under_their_headline():
    assert text_of(pictures.columns()).split() == normalise(STORY).split()


@pytest.mark.parametrize("angle", [4, 88, 183, 270])
def test_a_bent_and_shaded_photo_is_read_any_way_up(angle):
    image = pictures.photo(short_page()).rotate(
        angle - 3, Image.Resampling.BICUBIC, True, fillcolor=90
    )
    article = read_file("photo.jpg", saved(image, "JPEG"))
    specks = {article.text[start:end] for start, end in article.doubtful_numbers}  # the page's edge
    assert [word for word in article.text.split() if word not in specks] == normalise(SHORT).split()


def test_a_very_tall_screenshot_keeps_its_resolution():
    image = Image.new("RGB", (pictures.SCREEN_WIDTH, 12_000), "white")
    image.paste(pictures.page(PARAGRAPHS[:1], None), (0, 0))
    image.paste(pictures.page(PARAGRAPHS[1:2], None), (0, 11_700))
    assert text_of(image) == normalise(SHORT)


def test_the_camera_s_note_of_rotation_is_followed():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 2  # mirrored, which no turning would mend
    mirrored = short_page().transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert text_of(mirrored, "JPEG", exif=exif) == normalise(SHORT)


def transparent(colour):
    image = Image.new("RGBA", short_page().size, colour)
    image.putalpha(short_page().convert("L").point(lambda level: 255 - level))
    return image


@pytest.mark.parametrize(
    ("kind", "draw"),
    [
        ("WEBP", short_page),
        ("GIF", short_page),
        ("JPEG", lambda: short_page().convert("CMYK")),
        (
            "TIFF",
            lambda: Image.fromarray(np.asarray(short_page().convert("L"), np.uint16) * 200 + 9000),
        ),
        ("PNG", lambda: transparent("black")),
        ("PNG", lambda: transparent("white")),
    ],
)
def test_every_way_of_saving_reads_alike(kind, draw):
    assert text_of(draw(), kind) == normalise(SHORT)


@pytest.mark.parametrize(("ground", "colour"), [("#b00000", "white"), ("gold", "#003060")])
def test_a_card_gives_its_headline_alone(ground, colour):
    article = read_file("card.jpg", saved(pictures.card(ground=ground, colour=colour), "JPEG"))
    assert article.text == normalise(HEADLINE)
    assert article.is_headline_only


START, MIDDLE, END = "নতুন সেতু চালু", "হওয়ায় কমল", "যাতায়াতের সময়"
ON_RED, ON_GOLD, ON_WHITE = ("#c00000", "white"), ("gold", "black"), ("white", "#c00000")


@pytest.mark.parametrize(
    "lines",
    [
        [[(START, *ON_GOLD)], [(MIDDLE, *ON_RED)], [(END, *ON_WHITE)]],
        [[(START, *ON_WHITE), (MIDDLE, *ON_RED)], [(END, *ON_GOLD)]],
    ],
)
def test_a_headline_in_light_and_dark_boxes_is_read_whole(lines):
    assert text_of(pictures.boxed_card(*lines), "JPEG", quality=85) == normalise(HEADLINE)


def test_a_headline_keeps_a_last_line_of_two_letters():
    card = pictures.boxed_card([("সেতু আজ চালু হচ্ছে", *ON_RED)], [("না", *ON_GOLD)])
    assert text_of(card) == normalise("সেতু আজ চালু হচ্ছে না")


@pytest.mark.parametrize(("number", "size"), [("৩", 50), ("২৪", 110), ("৭", 90), ("৩৫০", 50)])
def test_a_number_on_a_line_of_its_own_is_not_lost(number, size):
    lines = [
        ("সেতুর কাজ শেষ হবে", 50, "white"),
        (number, size, "yellow"),
        ("দিনের মধ্যে", 50, "white"),
    ]
    expected = " ".join(text for text, _, _ in lines)
    assert text_of(pictures.photo_card(*lines), "JPEG", quality=85) == normalise(expected)


def test_a_rule_beside_a_headline_is_no_danda():
    card = pictures.card()
    card.paste("white", (18, 410, 26, 540))
    article = read_file("card.png", saved(card))
    assert (article.text, article.is_headline_only) == (normalise(HEADLINE), True)


def test_a_digit_in_a_colour_of_its_own_stays_in_its_line():
    card = pictures.boxed_card(
        [("সেতুর কাজ শেষ হবে", *ON_RED), ("৭", *ON_GOLD)], [("দিনের মধ্যে", *ON_RED)]
    )
    assert text_of(card) == normalise("সেতুর কাজ শেষ হবে ৭ দিনের মধ্যে")


def test_a_headline_keeps_lines_whose_words_differ_in_height():
    headline = "সেতুর ওপর দেখা গেল অনেক লোক বিশৃঙ্খলা এড়াতে দিল্লিতে বিশেষ ব্যবস্থা"
    assert text_of(pictures.screenshot(pictures.page(headline=headline))).startswith(
        normalise(headline) + "\n\n"
    )


def test_a_screenshot_s_byline_and_time_are_left_out():
    byline = ["নিজস্ব প্রতিবেদক", "প্রকাশ: ১২ মার্চ ২০২৫, ১০:৪৫"]
    assert text_of(pictures.screenshot(pictures.page(byline + PARAGRAPHS))) == normalise(STORY)


def test_a_headline_with_a_line_that_cannot_be_read_is_refused():
    card = pictures.boxed_card([(f"{START} {MIDDLE}", *ON_RED)], [("যাতায়াতের", *ON_GOLD)])
    line = (0, 506, card.width, 572)
    card.paste(card.crop(line).transpose(Image.Transpose.FLIP_LEFT_RIGHT), line)
    assert cause_of(saved(card)) is Cause.POOR_READ


@pytest.mark.parametrize("is_ruled", [True, False])
def test_a_table_is_read_row_by_row_with_its_lone_numbers(is_ruled):
    rows = [
        ("ক্রমিক", "জেলা", "সেতু", "খরচ"),
        ("১", "ঢাকা", "৭", "৩১,৬৫০"),
        ("২", "খুলনা", "১২", "৮৮,৬২৯"),
        ("৩", "সিলেট", "৫", "৯২০"),
        ("৪", "রংপুর", "৯", "২৭৫"),
    ]
    expected = "\n\n".join([PARAGRAPHS[0], *map(" ".join, rows), PARAGRAPHS[2]])
    assert text_of(pictures.table(rows, is_ruled=is_ruled)) == normalise(expected)


def test_an_album_is_one_article_whatever_its_order_and_repeats():
    parts = pickle.loads(pickle.dumps(parts_of(pictures.album())))
    assert len(parts) > 2
    assert join_parts(parts).text == normalise(STORY)
    assert join_parts([*parts[::-1], parts[0]]).text == normalise(STORY)


def test_among_latin_numbers_a_lone_four_may_be_an_eight():
    text = "গত 2023 সালে জেলায় 35 জন আহত হন। এবার আহত হয়েছেন ৪ জন। পুলিশ তদন্ত শুরু করেছে।"
    article = read_file("page.png", saved(pictures.page([text, PARAGRAPHS[2]], None)))
    assert [article.text[start:end] for start, end in article.doubtful_numbers] == ["৪"]


def test_an_illegible_line_makes_its_sentence_doubtful():
    image = pictures.page(PARAGRAPHS * 2, None)
    line = (0, 30, image.width, 66)
    image.paste(image.crop(line).transpose(Image.Transpose.FLIP_LEFT_RIGHT), line)
    article = read_file("page.png", saved(image))
    assert article.doubtful_numbers[0][0] < article.text.index("।")


@pytest.mark.parametrize("blur", [2.6, 5])
def test_a_blurred_page_is_a_poor_read(blur):
    image = pictures.page().filter(ImageFilter.GaussianBlur(blur))
    assert cause_of(saved(image)) is Cause.POOR_READ


def english_page():
    image = Image.new("RGB", (700, 200), "white")
    text = "The new bridge opened on Monday morning.\nFarmers expect their costs to fall sharply.\n"
    ImageDraw.Draw(image).text((20, 20), text * 2, "black", ImageFont.load_default(28), spacing=12)
    return image


@pytest.mark.parametrize(
    "draw",
    [
        english_page,
        pictures.scenery,
        lambda: Image.new("L", (400, 300), 255),
        lambda: Image.new("L", (1, 1)),
        lambda: Image.new("L", (3000, 2)),
    ],
)
def test_a_picture_with_no_bangla_is_told_apart(draw):
    assert cause_of(saved(draw())) is Cause.NO_BANGLA_IN_PICTURE


def test_the_first_page_of_a_tiff_is_not_passed_off_as_the_whole():
    data = saved(short_page(), "TIFF", save_all=True, append_images=[short_page()])
    assert cause_of(data) is Cause.NOT_TEXT


def test_a_file_that_is_cut_off_is_damaged():
    data = saved(short_page(), "JPEG")
    assert cause_of(data[: len(data) // 2]) is Cause.DAMAGED_FILE


@pytest.mark.parametrize("side", [8_100, 10_000, 60_000])
def test_too_many_pixels_are_refused_by_the_header_alone(side):
    data = bytearray(saved(Image.new("L", (1, 1))))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    assert cause_of(bytes(data)) is Cause.TOO_MANY_PIXELS


def test_threads_read_side_by_side():
    images = [pictures.page([paragraph], None) for paragraph in PARAGRAPHS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(text_of, images)) == list(map(normalise, PARAGRAPHS))


@pytest.mark.parametrize("which", [0, -1])
def test_either_language_file_will_do_alone(which, tmp_path, monkeypatch):
    path = language_files()[which]
    (tmp_path / path.name).symlink_to(path)
    monkeypatch.setenv("SARANGSHO_TESSDATA", str(tmp_path))
    assert text_of(pictures.page(PARAGRAPHS[1:3], None)) == normalise("\n\n".join(PARAGRAPHS[1:3]))


def test_damaged_language_data_is_named(tmp_path, monkeypatch):
    (tmp_path / "ben.traineddata").write_text("<html>not found</html>")
    monkeypatch.setenv("SARANGSHO_TESSDATA", str(tmp_path))
    assert cause_of(saved(short_page())) is Cause.NO_OCR_DATA


def test_joining_an_album_loads_no_picture_library():
    code = (
        "import pickle, sys; from summarizer.articles.formats.picture import join_parts;"
        "join_parts(pickle.load(sys.stdin.buffer));"
        "print(sorted({'PIL', 'numpy', 'scipy', 'tesserocr'} & set(sys.modules)))"
    )
    parts = pickle.dumps(parts_of([short_page()]))
    run = subprocess.run([sys.executable, "-c", code], input=parts, capture_output=True, check=True)
    assert run.stdout.strip() == b"[]"
