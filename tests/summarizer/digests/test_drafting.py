import dataclasses

import pytest

from summarizer import Report, digest
from summarizer.digests import write
from summarizer.digests.drafting import draft
from tests.summarizer.digests.reports import FERRY_EARLY, FERRY_LATER

TITLE = "রংপুরে নতুন সেতু চালু"
LEAD = "রংপুরের গঙ্গাচড়ায় তিস্তা নদীর ওপর নির্মিত সেতু যান চলাচলের জন্য খুলে দেওয়া হয়েছে।"


def summary(text, title=TITLE, **fields):
    return write([draft(Report(title=title, text=text, **fields))]).summary


@pytest.mark.parametrize(
    "tail",
    [
        " সেতুটি বানাতে ১২০ কোটি টাকা খরচ হয়েছে বলে জানি",
        " সেতুটি বানাতে ১২০ কোটি টাকা খরচ হয়েছে... বিস্তারিত",
        " সেতুটি বানাতে ১২০ কোটি টাকা খরচ […]",
        " সেতু বানাতে ১২০ কোটি টাকা খরচের হিসাব দেন প্রকৌশলী মো.",
        " প্রকৌশলী বলেন, ‘সেতু বানাতে ১২০ কোটি টাকা খরচ হয়েছে। আমরা এখন",
        " বিস্তারিত",
        "\nআরও পড়ুন: ১২০ কোটি টাকার সড়ক তিন মাসেই ভেঙে গেছে।",
        " রোববার সকাল ১০টায় উপজেলা মিলনায়তনে জেলা প্রশাসক এ তথ্য জানান।",
    ],
)
def test_what_is_cut_off_or_adds_no_fact_stays_out(tail):
    assert summary(LEAD + tail) == LEAD


def test_a_second_sentence_with_a_new_figure_is_shown():
    cost = "প্রায় দেড় কিলোমিটার দীর্ঘ সেতুটি বানাতে খরচ হয়েছে ১২০ কোটি টাকা।"
    assert summary(f"{LEAD} {cost}") == f"{LEAD} {cost}"


@pytest.mark.parametrize(
    "text",
    [
        LEAD[:50],
        f"[সারাদেশ] {TITLE}",
        "রংপুরে নতুন সেতু চালু হয়েছে।",
        "তিনি রংপুরের সেতু ঘুরে দেখে স্থানীয় কৃষকদের সঙ্গে কথা বলেছেন।",
        "তবে সেতুর দুই পাশের সংযোগ সড়কের কাজ শেষ হয়নি।",
        "রংপুরের ওই সেতু দিয়ে দিনে হাজারো ট্রাক পারাপার হবে।",
        "রংপুরে সেতু ঘুরে দেখার পর এসব কথা বলেন সড়ক বিভাগের প্রধান প্রকৌশলী রফিক উদ্দিন।",
        "রংপুরের সেতু ভেঙে পড়েছে বলে একটি ভিডিও ফেসবুকে ছড়িয়ে পড়েছে। সড়ক বিভাগ বলছে, ভিডি",
        "আমরা রংপুরের প্রতিটি গ্রামে পাকা সেতু বানিয়ে দেব।",
        "সেতুর সর্বশেষ খবর পেতে আমাদের হোয়াটসঅ্যাপ চ্যানেল ফলো করুন।",
    ],
)
def test_a_lead_that_cannot_stand_alone_leaves_the_headline_alone(text):
    assert summary(text) == ""


def test_a_claim_keeps_its_speaker():
    claim = "আগামী বছরের মধ্যে উত্তরের সব নদীতে সেতু হয়ে যাবে।"
    speaker = "রোববার রংপুরে এক সভায় এ কথা বলেন সড়কমন্ত্রী।"
    assert summary(f"{claim} {speaker}") == f"{claim} {speaker}"
    assert summary(claim, title="সব নদীতে সেতু হবে: সড়কমন্ত্রী") == ""


@pytest.mark.parametrize("title", ["সেতু নিয়ে ফেসবুকে তোলপাড়", None])
def test_a_rumour_keeps_its_denial(title):
    rumour = "তিস্তা সেতু ভেঙে পড়েছে বলে একটি খবর ফেসবুকে ছড়িয়ে পড়েছে।"
    denial = "সড়ক বিভাগ জানিয়েছে, খবরটি ভুয়া।"
    [story] = digest([Report(title=title, text=f"{rumour} অনেকে ছবিও শেয়ার করছেন। {denial}")])
    assert denial in f"{story.title} {story.summary}"


def test_a_number_that_may_be_misread_is_never_shown():
    text = "রংপুরের তিস্তা সেতু বানাতে সরকারের খরচ হয়েছে ১২০ কোটি টাকা।"
    doubts = ((text.index("১২০"), text.index("১২০") + 3),)
    assert "১২০" in summary(text)
    for title in (TITLE, None):
        [story] = digest([Report(title=title, text=text, doubtful_numbers=doubts)])
        assert "১২০" not in story.title + story.summary


@pytest.mark.parametrize("title", ["কেন ডুবল চাঁদপুরের ট্রলার?", "‘মেঘনায় ট্রলার ডুবে সব শেষ’"])
def test_a_plain_headline_is_preferred(title):
    [story] = digest([dataclasses.replace(FERRY_LATER, title=title), FERRY_EARLY])
    assert story.title == FERRY_EARLY.title


def test_a_lead_that_tells_what_is_preferred_to_one_that_tells_when():
    when = "আজ রোববার সকালে রংপুরের গঙ্গাচড়ায় তিস্তা নদীর ওপর নতুন সেতু চালুর অনুষ্ঠান হয়।"
    [story] = digest([Report(title=TITLE, text=text) for text in (when, LEAD, when)])
    assert story.summary == LEAD


def test_a_fetched_page_stands_for_its_lead_among_the_sources():
    lead = dataclasses.replace(FERRY_LATER, text=FERRY_LATER.text[:40], is_lead=True)
    assert not draft(lead).has_summary
    assert write([draft(FERRY_LATER)], [FERRY_EARLY, lead]).sources == (FERRY_LATER, FERRY_EARLY)


def test_a_lead_that_only_sets_the_scene_gives_way():
    scene = "শীতের সকালে কুয়াশায় ঢেকে থাকে উত্তরের মাঠঘাট।"
    assert summary(f"{scene} {LEAD} এলাকার মানুষ এতে খুশি।") == LEAD


def test_an_allegation_comes_with_its_answer_though_that_opens_on_but():
    claim = "রংপুরে সেতুর কাজে নিম্নমানের রড দেওয়ার অভিযোগ উঠেছে ঠিকাদার করিম মিয়ার বিরুদ্ধে।"
    between = "সেতুটির কাজ শুরু হয় গত বছরের মার্চে। কাজ শেষ হওয়ার কথা আগামী জুনে।"
    answer = "তবে অভিযোগ অস্বীকার করে ঠিকাদার করিম মিয়া বলেন, নকশা মেনেই কাজ হচ্ছে।"
    assert summary(f"{claim} {between} {answer}", "সেতুর কাজে অনিয়ম") == f"{claim} {answer}"


def test_under_a_quoted_headline_somebody_is_named_as_speaking():
    title, words = "‘উত্তরের সব নদীতে সেতু দরকার’", "উত্তরের চরাঞ্চলের কৃষকদের জন্য পাকা সেতু এখন জরুরি"
    assert summary(f"{words}।", title) == ""
    assert summary(said := f"{words} বলে মন্তব্য করেছেন সড়কমন্ত্রী।", title) == said


def test_a_headline_with_a_quoted_name_at_each_end_is_plain():
    assert draft(Report(title="‘তিস্তা সেতু’ দিয়ে চলল ‘উত্তরা এক্সপ্রেস’", text=LEAD)).is_plain


def test_a_lead_that_opens_on_them_cannot_stand_alone():
    assert summary("রংপুরের সেতু এলাকা থেকে মঙ্গলবার বিকেলে তাঁদের আটক করে পুলিশ।") == ""


def test_a_flat_denial_needs_nothing_but_the_allegation():
    claim = "রংপুরে সেতুর রড চুরির অভিযোগে এক ঠিকাদারকে নোটিশ দিয়েছে সড়ক বিভাগ।"
    between = "সেতুটির কাজ শুরু হয় গত বছরের মার্চে। কাজ শেষ হওয়ার কথা আগামী জুনে।"
    denial = "তবে এসব অভিযোগ অস্বীকার করেছে নির্মাণ প্রতিষ্ঠান।"
    assert summary(f"{claim} {between} {denial}", "ঠিকাদারকে নোটিশ") == f"{claim} {denial}"


@pytest.mark.parametrize(
    ("whose", "may_follow"), [("মহিপুরের", True), ("খেয়াঘাটটির", False), ("সেখানকার", False)]
)
def test_the_place_needs_the_sentence_that_names_it(whose, may_follow):
    place = "উপজেলার মহিপুরে একটি পুরোনো খেয়াঘাট আছে।"
    loss = f"যাত্রী কমে যাওয়ায় {whose} ৪০ জন মাঝি কাজ হারিয়ে ঢাকায় চলে গেছেন।"
    extras = draft(Report(title=TITLE, text=f"{LEAD} {place} {loss}")).extras
    assert (f"{LEAD} {loss}" in [each.summary for each in extras]) == may_follow


def test_a_report_of_the_event_is_preferred_to_a_preview():
    why = "রংপুরের গঙ্গাচড়ায় তিস্তা নদীর ওপর সেতু বানিয়েছে সরকার।"
    preview = Report(title="রংপুরে নতুন সেতু চালু হচ্ছে", text=f"{why} আজ যান চলাচলের জন্য খুলে দেওয়া হবে।")
    [story] = digest([preview, preview, Report(title=TITLE, text=LEAD)])
    assert story.title == TITLE


def test_with_no_title_the_headline_is_a_whole_sentence_even_if_it_leans():
    first = "তাঁর ইচ্ছা ছিল, নিজের জেলার মাঠে শেষ ম্যাচটা খেলে বিদায় নেবেন।"
    rest = " তবে সেই সুযোগ তিনি আর পাননি, কারণ বৃষ্টিতে খেলাই হয়নি।" * 6
    assert draft(Report(text=first + rest)).headline == first
