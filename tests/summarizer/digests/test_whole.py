import dataclasses
import datetime
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer import Report, digest
from summarizer.articles import Article
from summarizer.digests import write
from summarizer.digests.drafting import draft
from summarizer.stories import DHAKA
from tests.summarizer.digests.reports import (
    DAY,
    FERRY_AGAIN,
    FERRY_EARLY,
    FERRY_LATER,
    POLL,
    STORIES,
    ids,
)


def test_reports_of_one_event_are_one_story_and_the_most_covered_is_first():
    stories = digest(DAY)
    assert ids(stories) == STORIES
    assert [len(story.sources) for story in stories] == [3, 2, 1, 1]
    assert [story.category for story in stories[:2]] == ["accident", "sports"]


def test_the_words_are_those_of_the_first_source():
    for story in digest(DAY):
        assert story.title == story.sources[0].title
        assert story.summary
        assert all(part in story.sources[0].text for part in story.summary.split("। "))


def test_the_later_toll_is_quoted_and_the_other_is_named():
    story = digest(DAY)[0]
    assert "৬" in story.title
    assert [(each.source, each.words) for each in story.other_tolls] == [
        (FERRY_EARLY, FERRY_EARLY.title)
    ]


def test_an_outlet_is_not_set_against_its_own_earlier_toll():
    for outlet in (FERRY_LATER.outlet, FERRY_AGAIN.outlet):
        early = dataclasses.replace(FERRY_EARLY, outlet=outlet)
        [story] = digest([early, FERRY_LATER, FERRY_AGAIN])
        assert "৬" in story.title
        assert story.other_tolls == ()


def test_the_quoted_outlets_later_toll_is_still_told():
    later = dataclasses.replace(FERRY_LATER, outlet=FERRY_EARLY.outlet)
    assert [each.source for each in write([draft(FERRY_EARLY)], [later]).other_tolls] == [later]


def test_one_toll_in_digits_and_in_words_is_no_difference():
    assert digest([each for each in DAY if each is not FERRY_EARLY])[0].other_tolls == ()


@pytest.mark.parametrize(
    "lacking",
    [
        {"text": ""},
        {"title": None},
        {"outlet": None, "url": None, "published": None},
        {"title": None, "outlet": None, "url": None, "published": None},
    ],
)
def test_grouping_does_with_less(lacking):
    stories = digest(dataclasses.replace(each, **lacking) for each in DAY)
    assert any({"ferry-early", "ferry-later"} <= own for own in ids(stories))
    assert frozenset({"other-ferry"}) in ids(stories)
    assert all(story.title and story.title not in story.summary for story in stories)


def test_two_articles_are_enough():
    assert len(digest([FERRY_EARLY, FERRY_LATER])) == 1
    assert len(digest([FERRY_EARLY, POLL])) == 2


def test_order_and_unicode_form_change_nothing():
    def retyped(text):
        return unicodedata.normalize("NFD", text).replace("য\u09bc", "\u09df")

    other = [
        dataclasses.replace(r, title=retyped(r.title), text=retyped(r.text)) for r in DAY[::-1]
    ]
    assert ids(digest(other)) == STORIES
    assert digest(other)[0].summary == retyped(digest(DAY)[0].summary)


def test_a_flood_of_copies_is_one_story():
    assert [len(story.sources) for story in digest([POLL] * 300)] == [300]


def test_a_notice_under_every_headline_joins_nothing():
    notice = "পাঠকের আস্থাই আমাদের শক্তি, বস্তুনিষ্ঠ সাংবাদিকতার পঁচিশ বছর পূর্তিতে সকল শুভানুধ্যায়ীকে অভিনন্দন।"
    titles = ["ডিমের দাম কমেছে", "সুন্দরবনে বাঘ বেড়েছে", "মেট্রোরেল বন্ধ"]
    stories = digest({"title": title, "text": notice} for title in titles)
    assert [story.summary for story in stories] == ["", "", ""]


def test_every_kind_of_input_is_taken():
    inputs = [
        {"title": "ডিমের দাম কমেছে", "id": 7, "published": "2026-03-15T07:30", "text": float("nan")},
        Article(POLL.text, POLL.title, date=datetime.date(2026, 3, 15)),
        f"{FERRY_EARLY.title}\n{FERRY_EARLY.text}",
        "The committee met on Monday.",
        {"title": " ", "text": "…"},
    ]
    stories = {story.title: story for story in digest(iter(inputs))}
    assert set(stories) == {"ডিমের দাম কমেছে", POLL.title, FERRY_EARLY.title, inputs[3]}
    published = stories["ডিমের দাম কমেছে"].sources[0].published
    assert published == datetime.datetime(2026, 3, 15, 7, 30, tzinfo=DHAKA)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"articles": "একটি লেখা"}, TypeError, "list of articles"),
        ({"articles": [3]}, TypeError, "not int"),
        ({"articles": [{"title": 3}]}, TypeError, '"title"'),
        ({"articles": [Report(title="ক", url=3)]}, TypeError, '"url"'),
        ({"articles": [Report(title="ক", text=None)]}, TypeError, '"text"'),
        ({"articles": [{"title": "ক", "published": "noon"}]}, ValueError, "'noon' is not a time"),
        ({"articles": [], "about": ["খেলা"]}, TypeError, "about must be a string"),
        ({"articles": [], "stories": 0}, ValueError, "1 or more"),
    ],
)
def test_bad_input_names_its_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        digest(**arguments)


@pytest.mark.parametrize(
    ("about", "first_ids"),
    [
        ("নির্বাচন", {"poll"}),
        ("নির্বাচনে", {"poll"}),
        ("evm", {"poll"}),
        ("মনপুরা", {"other-ferry"}),
        ("ভোলা মেঘনা", {"other-ferry"}),
        ("ভোলা, পৌরসভা", {"other-ferry", "poll"}),
        ("খেলা, পৌরসভা", {"match", "match-again", "poll"}),
        ("খেলা", {"match", "match-again"}),
        ("খেলার খবর", {"match", "match-again"}),
        ("Sports", {"match", "match-again"}),
        ("ভূমিকম্প", set()),
        ("নৌ দুর্ঘটনা", {"ferry-early", "ferry-later", "ferry-again", "other-ferry"}),
        ("সড়ক দুর্ঘটনা", set()),
    ],
)
def test_about_keeps_what_concerns_it(about, first_ids):
    assert set().union(*ids(digest(DAY, about=about))) == first_ids


def test_since_keeps_the_later_the_undated_and_the_same_day():
    more = [
        {"id": "undated", "title": "ডিমের দাম কমেছে"},
        {"id": "today", "title": "মেট্রোরেল বন্ধ", "published": "2026-03-15"},
        {"id": "yesterday", "title": "সুন্দরবনে বাঘ বেড়েছে", "published": "2026-03-14"},
    ]
    kept = set().union(*ids(digest([*DAY, *more], since="2026-03-15T17:00")))
    assert kept == {"match", "match-again", "undated", "today"}


def test_stories_keeps_the_best_and_the_papers_model_groups_alike():
    assert digest(DAY, stories=2) == digest(DAY)[:2]
    assert ids(digest(DAY, model="paper")) == STORIES


_WORDS = st.sampled_from([*FERRY_EARLY.text.split(), *"‘’।?:|\n", "...", "[খেলা]", "a", "১২"])
_TEXTS = st.lists(_WORDS, max_size=25).map(" ".join)


@settings(max_examples=60)
@given(st.lists(st.tuples(_TEXTS, _TEXTS), max_size=6))
def test_each_readable_input_is_in_exactly_one_story(pairs):
    reports = [
        Report(id=at, title=f"ক {title}" if at % 2 else None, text=f"খবর {text}")
        for at, (title, text) in enumerate(pairs)
    ]
    stories = digest(reports)
    assert sorted(source.id for story in stories for source in story.sources) == [
        *range(len(pairs))
    ]
    assert all(story.title for story in stories)


def test_tolls_in_thousands_are_compared():
    lead = "নেপালের পোখারায় ভূমিকম্পে ধসে পড়া ভবনে উদ্ধারকাজ চলছে।"
    counted = {"ক": "১ হাজার ২০০", "খ": "১,২০০", "গ": "দেড় হাজার"}
    reports = [
        Report(outlet=outlet, title=f"নেপালে ভূমিকম্পে নিহত {count}", text=lead)
        for outlet, count in counted.items()
    ]
    assert not digest(reports[:2])[0].other_tolls
    assert len(digest(reports)[0].other_tolls) == 1


def earlier(report, **gap):
    return dataclasses.replace(report, published=report.published - datetime.timedelta(**gap))


@pytest.mark.parametrize(("days", "stories"), [(1, 1), (4, 2), (2000, 2)])
def test_reports_days_apart_tell_different_events(days, stories):
    assert len(digest([earlier(FERRY_EARLY, days=days), FERRY_LATER])) == stories


def test_a_toll_of_another_week_is_no_other_toll():
    assert write([draft(FERRY_LATER)], [earlier(FERRY_EARLY, days=1)]).other_tolls
    assert not write([draft(FERRY_LATER)], [earlier(FERRY_EARLY, days=7)]).other_tolls


@pytest.mark.parametrize(
    ("first", "second", "stories"),
    [("15T15:00", "15T17:00", 1), ("14T16:00", "15T16:00", 2), ("14", "15", 2)],
)
def test_each_days_bulletin_is_a_story_of_its_own(first, second, stories):
    def bulletin(dead, day):
        text = f"দেশে গত ২৪ ঘণ্টায় ডেঙ্গুতে আরও {dead} জনের মৃত্যু হয়েছে বলে জানিয়েছে স্বাস্থ্য অধিদপ্তর।"
        return {"title": f"ডেঙ্গুতে {dead} জনের মৃত্যু", "text": text, "published": f"2026-03-{day}"}

    assert len(digest([bulletin("৭", first), bulletin("৪", second)])) == stories
