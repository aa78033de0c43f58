import pytest

pytest.importorskip("tesserocr")

from summarizer.articles.ocr.engine import Word
from summarizer.articles.ocr.voting import vote
from summarizer.text.normalise import normalise


def outcome(*readings, confidence=92):
    """The line, with a star before each doubtful word."""
    words = [[Word(text, confidence) for text in normalise(line).split()] for line in readings]
    return " ".join("*" * choice.is_doubtful + choice.text for choice in vote(words))


@pytest.mark.parametrize(
    ("readings", "expected"),
    [
        (["৪৪ কোটি", "88 কোটি"], "৪৪ কোটি"),
        (["88 কোটি", "88 কোটি"], "*৪৪ কোটি"),
        (["2025 সালে", "2025 সালে"], "2025 সালে"),
        (["১৭ জন"], "*১৭ জন"),
        (["১৭ জন", "৬৭ জন", "১৭ জন"], "*১৭ জন"),
        (["১৭ জন", "৬৭ জন", "১৭ জন", "১৭ জন"], "১৭ জন"),
        (["২.৫ শতাংশ", "২৫ শতাংশ"], "*২.৫ শতাংশ"),
        (["২5 জন", "২5 জন"], "*২5 জন"),
        (["০০ জন", "০০ জন"], "*০০ জন"),
        (["ওয় বর্ষ", "ওয় বর্ষ"], "*৩য় বর্ষ"),
        (["মোট গ দিনের", "মোট দিনের", "মোট গু দিনের", "মোট দিনের", "মোট ঢ দিনের"], "*মোট দিনের"),
        (["930 ফল", "SSC ফল", "550 ফল"], "SSC ফল"),
    ],
)
def test_a_number_is_trusted_only_when_the_readings_agree(readings, expected):
    assert outcome(*readings) == normalise(expected)


def test_agreement_without_confidence_is_not_enough():
    assert outcome("১৭ জন", "১৭ জন", confidence=60) == "*১৭ জন"


@pytest.mark.parametrize(
    ("readings", "expected"),
    [
        (["নতুন সেতু চালু", "নতন সেতুচালু"], "নতুন সেতু চালু"),
        (["তীর সঙ্গে", "তাঁর সঙ্গে"], "তাঁর সঙ্গে"),
        (["আযাকাউন্ট বন্ধ |"], "অ্যাকাউন্ট বন্ধ।"),
        (["সাবিক এক্যের ডাক"], "সার্বিক ঐক্যের ডাক"),
        (["কর বাড়ছে", "কর বাড়ছে"], "কর বাড়ছে"),
        (["_ আযান হলো"], "আযান হলো"),
    ],
)
def test_the_likelier_words_win(readings, expected):
    assert outcome(*readings) == normalise(expected)
