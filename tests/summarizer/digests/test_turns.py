import dataclasses
import json

import pytest

from summarizer import Report
from summarizer.digests import gist, has_moved_on
from summarizer.digests.tolls import tolls_in
from tests.summarizer.digests.reports import FERRY_AGAIN, FERRY_EARLY, FERRY_LATER, report


@pytest.mark.parametrize(
    ("words", "tolls"),
    [
        ("সংঘর্ষে নিহত ৩ আহত ১০", [("dead", 3), ("injured", 10)]),
        ("সংঘর্ষে ৩ জন নিহত ১০ জন আহত", [("dead", 3), ("injured", 10)]),
        ("নিহতের সংখ্যা বেড়ে সাতজনে দাঁড়িয়েছে।", [("dead", 7)]),
        ("২৪ ঘণ্টায় দুই শিশুর মৃত্যু", [("dead", 2)]),
        ("প্রাণ গেল 12 জনের", [("dead", 12)]),
        ("দুই পুলিশসহ নিহত ৪", [("dead", 4)]),
        ("সংঘর্ষে আহত ৩ পুলিশসহ ২০", [("injured", 20)]),
        ("নিহত নারী ও শিশুসহ ৫, আহত ৯", [("dead", 5), ("injured", 9)]),
        ("নিহত ২, শিশুসহ ১০ জন আহত", [("dead", 2), ("injured", 10)]),
        ("ভূমিকম্পে নিহত বেড়ে ৪ হাজার ৩৩৩", [("dead", 4333)]),
        ("দেড় হাজার নিহত, আহত সাড়ে তিন হাজার", [("dead", 1500), ("injured", 3500)]),
        ("১ লাখ ৪৫ হাজারের বেশি মানুষের মৃত্যু", [("dead", 145_000)]),
        ("ডেঙ্গুতে আক্রান্ত ৪৮০ মৃত্যু ৭", [("dead", 7)]),
        ("৬ হাজার টাকার জন্য খুন", []),
        ("দুই বাসের চাপায় হকার নিহত", []),
        ("রফিক (৩৫) নিহত", []),
        ("৭০ বছরের বৃদ্ধ নিহত", []),
        ("তিন হত্যা মামলায় জামিন", []),
        ("কবির মৃত্যু ১২ এপ্রিল", []),
        ("কেউ নিহত নয়", []),
    ],
)
def test_tolls_are_read(words, tolls):
    assert [toll[:2] for toll in tolls_in(words)] == tolls


def moved(sent, *later):
    return has_moved_on(json.loads(json.dumps(gist(sent))), [*sent, *later])


def test_a_higher_toll_is_news_and_a_repeat_is_not():
    assert moved([FERRY_EARLY], FERRY_LATER)
    assert not moved([FERRY_EARLY])
    assert not moved([FERRY_EARLY, FERRY_LATER], FERRY_AGAIN)


@pytest.mark.parametrize(
    ("hour", "title", "is_news"),
    [
        (20, "ট্রলারডুবি: জাহাজের চালক গ্রেপ্তার", True),
        (8, "ট্রলারডুবি: জাহাজের চালক গ্রেপ্তার", False),
        (20, "ট্রলারডুবির পর আটক হয়নি কেউ", False),
        (20, "জাহাজের চালককে গ্রেপ্তার করার দাবি", False),
        (20, "মেঘনায় ট্রলার ডুবে প্রাণ গেল ৩ জনের", False),
        (20, "মেঘনার তীরে স্বজনদের আহাজারি", False),
    ],
)
def test_only_a_turn_that_was_taken_later_is_news(hour, title, is_news):
    assert moved([FERRY_LATER], report("new", "ঘ", hour, title)) == is_news


def test_what_had_not_happened_yet_is_news_when_it_does():
    sent = report("sent", "ক", 9, "ট্রলারডুবির পর আটক হয়নি কেউ")
    assert moved([sent], report("new", "খ", 20, "ট্রলারডুবি: জাহাজের চালক আটক"))


@pytest.mark.parametrize(
    ("title", "is_news"),
    [
        ("ট্রলারডুবি: চালকের বিরুদ্ধে মামলা", True),
        ("ট্রলারডুবির কারণ খুঁজতে তদন্ত কমিটি", True),
        ("চালক গ্রেপ্তার না হওয়ায় স্বজনদের ক্ষোভ ও মানববন্ধন", False),
        ("উদ্ধার অভিযান স্থগিত হওয়ার পর ঘাটে স্বজনদের ভিড়", False),
    ],
)
def test_a_turn_that_is_denied_or_only_background_is_no_news(title, is_news):
    assert moved([FERRY_LATER], report("new", "ঘ", 20, title)) == is_news


@pytest.mark.parametrize(
    ("title", "text", "is_news"),
    [
        ("গ্যাসের দাম বাড়ল", "রান্নার গ্যাসের দাম ৫০ টাকা বাড়িয়েছে কমিশন।", True),
        ("গ্যাসের দাম জানা যাবে বিকেলে", "নতুন দাম ঠিক করেছে কমিশন, জানাবে বিকেলে।", False),
        ("গ্যাসের দাম নিয়ে শঙ্কা", "ক্রেতারা বলেছেন, খরচ আগেই বেড়েছে।", False),
    ],
)
def test_what_was_foretold_is_news_when_it_has_happened(title, text, is_news):
    lead = "রান্নার গ্যাসের নতুন দাম আজ ঘোষণা করবে কমিশন।"
    preview = Report(title="গ্যাসের নতুন দাম ঘোষণা আজ", text=lead)
    later = Report(title=title, text=text)
    assert moved([preview], later) == is_news
    assert not moved([preview, later], later)


def test_an_old_toll_in_a_lead_is_no_news():
    title = "লঞ্চমালিকের বিচার সম্প্রচারের আবেদন"
    later = Report(title=title, text="৬ জন নিহত হওয়ার ঘটনায় বিচার সম্প্রচার চান লঞ্চমালিক।")
    assert not moved([Report(title=title)], later)


@pytest.mark.parametrize(
    ("sent", "later", "is_news"),
    [
        ("কুয়াশায় ৩ দিনে ৪০টি ফ্লাইট বাতিল", "কুয়াশায় বাতিল ৬৫ ফ্লাইট", True),
        ("পরীক্ষায় জালিয়াতি, আটক ১০", "পরীক্ষায় জালিয়াতি: ১৭ জন গ্রেপ্তার", True),
        ("বন্যায় ডুবেছে ৯০০ বাড়ি", "বন্যায় ডুবেছে দেড় হাজার বাড়ি", True),
        ("কুয়াশায় ৩ দিনে ৪০টি ফ্লাইট বাতিল", "কুয়াশায় ৪ দিনে ৪০ ফ্লাইট বাতিল", False),
        ("কুয়াশায় ৪০টি ফ্লাইট বাতিল", "কুয়াশায় ৩০ ফ্লাইট বাতিল", False),
        ("কুয়াশায় ৪০টি ফ্লাইট বাতিল", "ফ্লাইট বাতিলে ভোগান্তিতে ৫০০ যাত্রী", False),
    ],
)
def test_a_higher_count_of_the_same_thing_is_news(sent, later, is_news):
    assert moved([Report(title=sent)], Report(title=later)) == is_news


@pytest.mark.parametrize(
    "aside",
    [
        "গত বছর একই নদীতে ট্রলার ডুবে ১৪ জন নিহত হন।",
        "এ নিয়ে জেলায় নৌপথে মৃতের সংখ্যা ৪০ জনে দাঁড়াল।",
    ],
)
def test_an_older_toll_or_a_running_total_hides_no_rise(aside):
    lead = "চাঁদপুরে মেঘনায় ট্রলার ডুবে তিনজন নিহত হয়েছেন।"
    assert moved([dataclasses.replace(FERRY_EARLY, text=f"{lead} {aside}")], FERRY_LATER)


def test_an_older_toll_hides_no_first_death():
    text = "মেঘনায় ট্রলার ডুবে ১০ জন আহত হয়েছেন। এর আগে একই ঘাটে ১৪ জন নিহত হন।"
    assert moved([report("sent", "ক", 9, "ট্রলার ডুবে আহত ১০", text)], FERRY_LATER)


def test_a_total_that_was_told_is_no_news_as_a_headline():
    text = "ট্রলারডুবিতে আরও একজনের মৃত্যু হয়েছে। এ নিয়ে মৃতের সংখ্যা বেড়ে ৬ জনে দাঁড়াল।"
    assert not moved([report("sent", "ক", 9, "আরও একজনের মৃত্যু", text)], FERRY_LATER)


def test_an_older_count_hides_no_rise():
    sent = Report(title="পরীক্ষায় জালিয়াতি, আটক ১০", text="গত বছর একই পরীক্ষায় ৫০ জন গ্রেপ্তার হন।")
    assert moved([sent], Report(title="পরীক্ষায় জালিয়াতি: ১৭ জন গ্রেপ্তার"))
