"""What goes under a headline must bear it out, and never mislead."""

import pytest

from summarizer import Report, digest
from summarizer.digests import write
from summarizer.digests.drafting import draft

FILLER = "এলাকাটি জেলা শহর থেকে বেশ দূরে। সেখানে যাওয়ার রাস্তাও কাঁচা।"


def drafted(title, *sentences):
    return draft(Report(title=title, text=" ".join(sentences)))


def test_a_blocked_lead_gives_way_to_no_stray_sentence():
    lead = "তবে নাটোরে জমি নিয়ে দুই পক্ষের সংঘর্ষে নয়জন আহত হয়েছেন।"
    stray = "স্থানীয় বাজারে প্রতি সোমবার গরুর হাট বসে।"
    assert drafted("নাটোরে জমি নিয়ে সংঘর্ষে আহত ৯", lead, stray, FILLER).summary == ""


def test_a_rumour_is_not_left_as_the_last_word():
    sentences = [
        "লিগে টানা পাঁচ ম্যাচে গোল পায়নি পদ্মা।",
        "এরপরই গুঞ্জন ওঠে, পদ্মা ক্লাবের প্রধান কোচ রফিক উদ্দিন চলতি মৌসুমেই বরখাস্ত হচ্ছেন।",
        "অবশেষে রোববার ক্লাব কর্তৃপক্ষ বিষয়টি নিশ্চিত করেছে।",
    ]
    assert "গুঞ্জন" not in drafted("কোচ রফিককে বরখাস্ত করল পদ্মা ক্লাব", *sentences).summary


def test_under_a_win_the_sentences_reach_the_win():
    defeats = "জাতীয় লিগের চলতি আসরে টানা চার ম্যাচে হেরেছে খুলনা বিভাগ।"
    win = "অবশেষে পঞ্চম রাউন্ডে বরিশালের মাঠে জয়ের দেখা পেয়েছে তারা।"
    assert win in drafted("অপেক্ষা ফুরাল, প্রথম জয় পেল খুলনা", defeats, win, FILLER).summary


def test_background_gives_way_to_the_next_report():
    title = "সাঁতারু রুমানা জাতীয় দল ছাড়লেন"
    medals = drafted(title, "দশ বছরের ক্যারিয়ারে রুমানা জিতেছেন সাতটি আন্তর্জাতিক সোনা।")
    news = drafted(title, "কাঁধের পুরোনো চোটের কারণে জাতীয় দল ছেড়েছেন দেশসেরা সাঁতারু রুমানা আক্তার।")
    assert medals.has_summary
    assert not medals.will_do
    assert write([medals, news]).summary == news.summary


def test_a_new_figure_is_worth_a_sentence_that_repeats_the_headline():
    scene = "দেশে ডেঙ্গুর প্রকোপ ভয়াবহ আকার ধারণ করেছে।"
    count = "ডেঙ্গুতে ছয় শিশুর মৃত্যু হয়েছে এবং আক্রান্ত হয়েছে ৯১২ জন।"
    assert count in drafted("ডেঙ্গুতে ছয় শিশুর মৃত্যু", scene, count, FILLER).summary


@pytest.mark.parametrize(
    ("title", "lead"),
    [
        ("পাবনায় ইউপি সদস্য গ্রেপ্তার", "পাবনার বেড়া উপজেলার ইউপি সদস্য করিম মিয়াকে গ্রেপ্তার করেছে পুলিশ."),
        (
            "নদী দখল অগ্রহণযোগ্য: মেয়র",
            "তুরাগের তীরে নতুন গুদাম উঠছে জানিয়ে মেয়র রফিক উদ্দিন বলেছেন, নদীর এই দখল অগ্রহণযোগ্য।",
        ),
        ("নতুন সম্পাদক রফিক উদ্দিন", "দৈনিক আমাদের নমুনার সম্পাদকের দায়িত্ব নিয়েছেন প্রবীণ সাংবাদিক রফিক উদ্দিন।"),
    ],
)
def test_a_sound_lead_is_not_taken_for_a_broken_one(title, lead):
    assert drafted(title, f"{lead}\n{FILLER}").summary == lead


@pytest.mark.parametrize(
    ("title", "is_plain"),
    [
        ("দখলদারদের শহর থেকে বের করে দেওয়া উচিত ছিল", False),
        ("দখলদারদের শহর ছাড়তে হবে", False),
        ("দখলদারদের শহর ছাড়তে হবে: মেয়র", True),
        ("দখলদারদের বের করে দেওয়া উচিত, বললেন মেয়র", True),
    ],
)
def test_a_view_is_plain_only_with_its_speaker(title, is_plain):
    assert drafted(title).is_plain == is_plain


def test_under_a_bare_view_the_speaker_is_named():
    fact = "তুরাগের তীরে ৪০টি অবৈধ গুদাম গড়ে তোলা দখলদারদের জরিমানা না করে জেলে পাঠানো উচিত ছিল।"
    said = "মেয়র রফিক উদ্দিন বলেন, নদী বাঁচাতে দখলদারদের জেলে ভরার বিকল্প নেই।"
    assert said in drafted("দখলদারদের জেলে পাঠানো উচিত ছিল", fact, said, FILLER).summary


def test_a_view_from_the_end_of_a_long_quotation_has_its_speaker():
    opening = "গাজীপুরের মেয়র রফিক উদ্দিন বলেছেন, ‘তুরাগের তীরে ৪০টি অবৈধ গুদাম উঠেছে।"
    middle = "বর্ষায় পানি নামতে পারে না। মানুষ কষ্ট পায়।"
    close = "এ অবস্থায় শুধু জরিমানা নয়, দখলদারদের জেলে পাঠানো উচিত ছিল।’"
    shown = drafted("দখলদারদের জেলে পাঠানো উচিত ছিল", opening, middle, close).summary
    assert shown == f"{opening} {close}"


def test_a_quoted_headline_may_have_the_reporters_lead():
    lead = "নওগাঁর মান্দায় শিলাবৃষ্টিতে তিন শ বিঘা জমির বোরো ধান নষ্ট হয়েছে।"
    assert drafted("‘এখন খাব কী দিয়ে’", lead, FILLER).summary == lead


def test_a_headline_that_tells_the_event_is_preferred_to_a_teaser():
    lead = "নওগাঁর মান্দায় ট্রাকের ধাক্কায় মোটরসাইকেল আরোহী দুই ভাই নিহত হয়েছেন।"
    titles = [
        "ট্রাকের ধাক্কায় চিরবিদায় দুই ভাইয়ের",
        "নওগাঁয় ট্রাকের ধাক্কায় দুই ভাই নিহত",
        "ট্রাকের ধাক্কায় একসঙ্গে চিরবিদায় দুই ভাইয়ের",
    ]
    [story] = digest(Report(title=title, text=lead) for title in titles)
    assert story.title == titles[1]


def test_under_a_quotation_a_speaker_off_the_point_is_better_than_none():
    scene = "আমাদের নদীগুলো দিন দিন শুকিয়ে যাচ্ছে।"
    said = "মেয়র রফিক উদ্দিন বলেন, ছোটবেলায় তুরাগে সাঁতার কাটতেন গ্রামের সবাই।"
    assert drafted("‘দখলদারদের ছাড় নেই’", scene, said, FILLER).summary == said


def test_a_lead_that_adds_only_the_speaker_is_shown_under_a_bare_demand():
    lead = "নদীর তীরের অবৈধ স্থাপনা মালিকদেরই সরিয়ে নিতে হবে বলে জানিয়েছে জেলা প্রশাসন।"
    text = f"{lead} গতকাল বিকেলে এ তথ্য জানানো হয়। এরপর সভা শেষ হয়।"
    [story] = digest([{"title": "নদীর তীরের অবৈধ স্থাপনা মালিকদেরই সরিয়ে নিতে হবে", "text": text}])
    assert story.summary == lead
