"""A number that OCR may have misread is never shown."""

import pytest

from summarizer import Cause, RefusedError, summarize
from summarizer.articles import Article
from summarizer.pipeline import summarize_article
from tests.pictures import PARAGRAPHS, STORY

LENGTHS = [{"sentences": 1}, {"ratio": 0.5}, {"ratio": 1}, {"words": 30}, {"words": 999}]


def doubting(text, *numbers, **fields):
    spans = tuple((text.index(number), text.index(number) + len(number)) for number in numbers)
    return Article(text, by_ocr=True, doubtful_numbers=spans, **fields)


@pytest.mark.parametrize("model", ["default", "paper"])
@pytest.mark.parametrize("length", LENGTHS)
def test_its_sentence_is_kept_out_at_every_length(length, model):
    summary = summarize_article(doubting(STORY, "৪৪", "৩৫০"), model=model, **length)
    assert summary.text
    assert "৪৪" not in summary.text
    assert "৩৫০" not in summary.text


def test_other_sentences_make_up_the_count():
    summary = summarize_article(doubting(STORY, "৪৪"), sentences=4)
    assert sum(sentence.selected for sentence in summary.sentences) == 4


@pytest.mark.parametrize("length", LENGTHS)
def test_a_sentence_that_needs_it_goes_too(length):
    quote = (
        "মেয়র বলেন, ‘এই সেতু বানাতে আমাদের জেলার ৭৭ জন শ্রমিক দিনরাত কাজ করেছেন। "
        "আগামী মাসে একটি অনুষ্ঠান করে তাঁদের সবাইকে পুরস্কার দেওয়া হবে।’"
    )
    text = f"{PARAGRAPHS[0]} {quote}"
    assert summarize(text).sentences[3].needs == (2,)
    shown = summarize_article(doubting(text, "৭৭"), **length).text
    assert "৭৭" not in shown
    assert "পুরস্কার" not in shown


def test_it_is_never_the_title():
    text = "\n\n".join(["সেতুর খরচ ৯৯ কোটি টাকা", *PARAGRAPHS])
    assert "৯৯" in summarize_article(doubting(text, "৩৫০")).title
    summary = summarize_article(doubting(text, "৯৯"), ratio=1)
    assert summary.title is None
    assert "৯৯" not in summary.text


def test_with_nothing_else_to_show_the_read_is_poor():
    with pytest.raises(RefusedError) as refused:
        summarize_article(doubting("সড়কে ঝরল ৬ প্রাণ", "৬", is_headline_only=True))
    assert refused.value.cause is Cause.POOR_READ


def test_a_card_s_headline_is_shown_whole():
    text = "সেতু চালু হবে কবে? জানালেন মন্ত্রী"
    summary = summarize_article(Article(text, is_headline_only=True), sentences=1)
    assert summary.text.split() == text.split()


def test_notice_whose_order_leans_on_a_doubtful_sentence_still_has_a_summary():
    notice = (
        "গণপ্রজাতন্ত্রী বাংলাদেশ সরকার\n\nস্মারক নং- ০৫.১২৩\n\nবিষয়: সেতুতে ভারী যান চলাচল প্রসঙ্গে\n\n"
        "নতুন সেতুতে ফাটল দেখা দিয়েছে।\n\n১। সেতুর দুই পাশের সড়ক এখন খুব সরু।\n\n"
        "২। সেতুর ৭৭টি খুঁটি এখন দুর্বল। তাই সব ভারী যান সরিয়ে নেওয়ার জন্য অনুরোধ করা হলো।\n\n"
        "৩। ফেরিঘাট দিনরাত খোলা থাকে।"
    )
    shown = summarize_article(doubting(notice, "৭৭")).text
    assert shown
    assert "৭৭" not in shown
