import pytest
from PIL import Image

from summarizer.text.normalise import normalise
from tests import pictures

pytest.importorskip("tesserocr")

from summarizer.articles.ocr.digits import with_lone_digits_checked
from summarizer.articles.ocr.ink import ink_of
from summarizer.articles.ocr.signs import with_lost_signs
from summarizer.articles.ocr.strips import cut_strips
from summarizer.articles.ocr.upright import layout_of
from summarizer.articles.ocr.voting import Choice

pytestmark = pictures.needs_ocr


def only_strip(image):
    layout = layout_of(ink_of(image), 0)
    (strip,) = cut_strips(layout.rows, layout.blots)
    return strip


@pytest.mark.parametrize(
    "printed",
    [
        "তিনি তাঁর কাজে বাধা দেননি, ভেঙেছে বাঁধ।",
        "তিনি তার বাড়ির কাঁচা পথে বাদ পড়া কাজ করছেন।",
        "পুলিশ বলছে, তাঁকে নিয়ে নতুন করে আলোচনা হয়নি।",
    ],
)
def test_a_sign_is_put_back_only_where_it_is_printed(printed):
    image = Image.new("RGB", (700, 120), "white")
    pictures.write(image, printed, 20, 40, 28)
    strip = only_strip(image)
    read = normalise(printed).replace("ঁ", "").split()
    words = with_lost_signs([Choice(text, 90, False, True) for text in read], strip)
    assert " ".join(word.text for word in words) == normalise(printed)


def test_stray_ink_does_not_turn_a_common_word_into_a_rare_one():
    image = Image.new("RGB", (700, 120), "white")
    pictures.write(image, "তিনি আঁর কাজে বাধা দেননি।", 20, 40, 28)
    strip = only_strip(image)
    read = [Choice(text, 90, False, True) for text in ("তিনি", "আর", "কাজে", "বাধা", "দেননি।")]
    assert with_lost_signs(read, strip) == read


@pytest.mark.parametrize(
    ("printed", "read", "checked"),
    [
        ("কৃষক ও জেলে", "কৃষক ও জেলে", "কৃষক ও জেলে"),
        ("আহত ৩ জেলে", "আহত ও জেলে", "আহত *৩ জেলে"),
        ("আহত ৫ জেলে", "আহত ৫ জেলে", "আহত ৫ জেলে"),
        ("পুলিশ ৫ জেলেকে", "পুলিশ জেলেকে", "*পুলিশ জেলেকে"),
        ("সড়কে নিহত ২", "সড়কে নিহত", "সড়কে *নিহত"),
        ("৫ বছরে সেতুর কাজ হয়নি", "বছরে সেতুর কাজ হয়নি", "*বছরে সেতুর কাজ হয়নি"),
    ],
)
def test_a_lone_digit_that_was_skipped_or_taken_for_a_word_is_a_doubt(printed, read, checked):
    image = Image.new("RGB", (700, 160), "white")
    pictures.write(image, printed, 20, 40, 48)
    words = [Choice(text, 90, False, True) for text in read.split()]
    words = with_lone_digits_checked(words, only_strip(image))
    assert " ".join("*" * word.is_doubtful + word.text for word in words) == checked
