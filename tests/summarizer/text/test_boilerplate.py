"""A phrase in a list counts in a text and on a page alike."""

import pytest

from summarizer import summarize
from summarizer.articles.page.extraction import read_page
from summarizer.text.boilerplate import is_label
from summarizer.text.months import MONTH_NAMES, MONTH_NUMBERS
from summarizer.text.normalise import normalise
from summarizer.text.words import word_list
from tests.summarizer.articles.sample import BODY, H1, OTHER_TITLE, PARAGRAPHS, TEXT, site

LINES = {
    "credits": "{}: নমুনা নাম",
    "sources": "{}: নমুনা বার্তা",
    "pictures": "সেতুতে মানুষের ভিড় | {}: নমুনা নাম",
    "stock_captions": "{}",
    "lone_labels": "{}",
    "reporters": "নিজস্ব {}, ঢাকা",
    "read_verbs": "আরও {}: " + OTHER_TITLE,
}


@pytest.mark.parametrize("name", LINES)
def test_every_listed_phrase_is_left_out(name):
    for phrase in word_list(f"boilerplate/{name}"):
        line = LINES[name].format(phrase)
        assert read_page(site(f"{H1}{BODY}<p>{line}</p>{BODY}")).text == f"{TEXT}\n\n{TEXT}", line
        text = "\n\n".join([*PARAGRAPHS[:2], line, *PARAGRAPHS[2:]])
        left_out = [s.text for s in summarize(text).sentences if not s.eligible]
        assert " ".join(left_out) == line


@pytest.mark.parametrize(
    "sentence",
    [
        "আগে পড়ুন, তারপর সই করুন।",
        "ঘটনাটি আমাদের সমাজের এক প্রতীকী চিত্র।",
        "গ্রাফিক্স: আট গিগাবাইট",
    ],
)
def test_story_that_sounds_like_a_label(sentence):
    assert not is_label(normalise(sentence))


@pytest.mark.parametrize(("name", "number"), MONTH_NUMBERS.items())
def test_every_spelling_of_a_month_dates_a_page(name, number):
    assert read_page(site(f"{H1}<p>৫ {name} ২০২৫</p><div>{BODY}</div>")).date.month == number


def test_months_are_in_order():
    assert [len(names) for names in MONTH_NAMES.values()] == [12, 12]
    assert (MONTH_NUMBERS["মার্চ"], MONTH_NUMBERS["dec"], MONTH_NAMES["bn"][4]) == (3, 12, "মে")


def test_word_that_starts_like_may_is_no_month():
    assert read_page(site(f"{H1}<p>৫ মেয়র ২০২৫</p><div>{BODY}</div>")).date is None
