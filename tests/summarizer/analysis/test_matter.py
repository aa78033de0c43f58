"""Whatever is typed or copied around a story, its headline and its sentences are the same."""

import pytest

from summarizer import summarize
from summarizer.analysis.outline import outline
from summarizer.text.sentences import split_sentences
from tests.summarizer.stories import FIRE

TITLE = "তুলার গুদামে আগুন, ক্ষতি কোটি টাকার"
SENTENCES = split_sentences(FIRE)
START, REST = " ".join(SENTENCES[:5]), " ".join(SENTENCES[5:])

ABOVE = {
    "cookies": [
        "এই পোর্টাল আপনার ডিভাইসে কুকি জমা রাখে।\nএসব তথ্য তৃতীয় পক্ষের কাছে যেতে পারে।",
        "আপনার অভিজ্ঞতা উন্নত করতে আমরা এই ওয়েবসাইটে কুকি ব্যবহার করি।\n"
        "সাইটটি ব্যবহার চালিয়ে গেলে আপনি আমাদের গোপনীয়তা নীতিতে সম্মতি দিচ্ছেন।",
        "এই সাইট কুকিজ ব্যবহার করে। বিস্তারিত জানতে আমাদের গোপনীয়তা নীতি পড়ুন।",
        "ভালো সেবা দিতে আমাদের ওয়েবসাইটে কুকি রাখা হয়।\nসম্মত আছি",
        "আপনার গোপনীয়তা আমাদের কাছে গুরুত্বপূর্ণ। আমরা কুকির মাধ্যমে তথ্য সংগ্রহ করি।",
        "আমরা কুকি ব্যবহার করি। চালিয়ে গেলে ধরে নেওয়া হবে আপনি রাজি।\nঠিক আছে",
        "We use cookies to improve your experience on our website.",
        "সর্বশেষ খবরের নোটিফিকেশন পেতে চান? আপনার ব্রাউজারে নোটিফিকেশন চালু করুন।",
        "আমরা ও আমাদের সহযোগীরা বিজ্ঞাপন দেখাতে কুকি ব্যবহার করি। আপনি যেকোনো সময় সেটিংস বদলাতে পারেন।",
    ],
    "banners": [
        "#ব্রেকিং #চাঁদপুর",
        "🔴 ব্রেকিং নিউজ 🔴",
        "‼️ এইমাত্র পাওয়া খবর!",
        "দৈনিক নমুনা বার্তা",
        "Namuna News 24\n#আগুন",
        "**BREAKING NEWS**\n",
        "📢 নদীপুরের মানুষের মুখপত্র",
        "@namuna_barta",
        "━━━━━━━━\nজরুরি সংবাদ\n━━━━━━━━",
    ],
    "stamps": [
        "প্রকাশিত: ৫ মার্চ ২০২৬, ১০:১৫ এএম",
        "নমুনা বার্তা, [12.03.26 21:15]",
        "[Forwarded from নমুনা বার্তা]",
    ],
}
BEFORE_EACH_MESSAGE = [
    "নমুনা বার্তা, [12/03/2026 9:15 PM]\n",
    "[12/03, 9:15 pm] রফিক ভাই: ",
    "[৯:১৫ PM, ১২/৩/২০২৬] +880 1700-000000: ",
    "12/03/2026, 21:15 - Namuna Barta: ",
    "Namuna Barta, [Mar 12, 2026 at 9:15\u202fPM]\n",
    "রফিক — Today at 9:15 PM\n",
    "রফিক (9:15 PM):\n",
    "> নমুনা বার্তা:\n",
]
BEFORE_THE_LEAD = [
    "আপডেট টাইম : ১০:৪২ পূর্বাহ্ন, ৫ মার্চ ২০২৬ / ১২৩ বার পড়া হয়েছে ",
    "প্রকাশ: ১৪ মার্চ ২০২৬, ০৭:২১ • শেষ সংশোধন: ১৪ মার্চ ২০২৬, ০৯:০৫ ",
    "প্রকাশ: ১৭ ডিসেম্বর ২০২৫ | ১৩:২০ | আপডেট: ১৭ ডিসেম্বর ২০২৫ | ১৯:২৬ ",
    "প্রকাশিত: ১০:১৫, ৫ মার্চ ২০২৬ ",
    "আপডেটঃ সোমবার, ০৯ মার্চ ২০২৬, ০৮:৪০ পিএম ",
    "Published: 12 March 2026, 09:15 AM | Updated: 12 March 2026, 10:00 AM ",
    "নিজস্ব প্রতিবেদক প্রকাশ : ০২ জানুয়ারি ২০২৭, ১১:০৫ ",
    "প্রকাশ: ৫ মার্চ ২০২৬ (বৃহস্পতিবার), সকাল ১০টা ১৫ মিনিট ",
    "১৭ ডিসেম্বর ২০২৫, ১৩:২০ ",
    "পুড়ে যাওয়া গুদামছবি: সংগৃহীত",
    "আরও পড়ুনচালের দাম আবার বাড়ল১৪ ডিসেম্বর ২০২৫ ",
]
BELOW = [
    "\n#দুর্ঘটনা #মেঘনা",
    " সবাই পোস্টটা শেয়ার করে দিন প্লিজ 🙏 আল্লাহ সবাইকে হেফাজত করুন",
    "\nসবার আগে সব খবর পেতে আমাদের সঙ্গেই থাকুন।",
    "\n\nখবরটি ভালো লাগলে লাইক দিন ও বন্ধুদের সঙ্গে শেয়ার করতে ভুলবেন না।",
    "\nপুরোটা পড়ার জন্য ধন্যবাদ। সবাই ভালো থাকবেন।",
    "\n👉 বিস্তারিত কমেন্টে\n© নমুনা বার্তা",
    "\nএ বিষয়ে আপনার মতামত কমেন্টে জানান।",
    "\nএই ওয়েবসাইট ব্যবহার করে আপনি আমাদের কুকি নীতি মেনে নিচ্ছেন।",
]


def story(text):
    found = outline(text, None)
    return found.title, [found.tokens[index] for index in found.body]


CLEAN = story(FIRE)[1]


@pytest.mark.parametrize("above", [text for texts in ABOVE.values() for text in texts])
def test_matter_above_the_headline(above):
    assert story(f"{above}\n{TITLE}\n{FIRE}") == (TITLE, CLEAN)


@pytest.mark.parametrize("header", BEFORE_EACH_MESSAGE)
def test_copied_messages(header):
    assert story(f"{header}{START}\n\n{header}{REST}") == (None, CLEAN)


@pytest.mark.parametrize("stamp", BEFORE_THE_LEAD)
def test_matter_joined_to_the_lead(stamp):
    assert story(stamp + FIRE)[1] == CLEAN


@pytest.mark.parametrize("below", BELOW)
def test_sign_offs(below):
    assert story(FIRE + below) == (None, CLEAN)


@pytest.mark.parametrize("line", ["# {}", "**{}**", "🔥 {} 🔥", "*{}*", "{} #আগুন #খবর", "__{}__"])
def test_a_decorated_headline(line):
    assert story(f"{line.format(TITLE)}\n{FIRE}") == (TITLE, CLEAN)


@pytest.mark.parametrize("typed", ["{}[১]", "**{}**", "{} 😢", "{}¹", "\n✅ {}"])
def test_ornaments_are_not_wording(typed):
    assert story(" ".join(map(typed.format, SENTENCES))) == (None, CLEAN)


@pytest.mark.parametrize(
    "clean",
    [
        "ঠিকাদার রফিক মিয়া বলেন: কাজ চলছে।",
        "মোঃ করিম জানান:কাজ মূলতঃ শেষ।",
        "তাঁর ভাষ্য: দুঃখের দিন শেষ।",
        "মন্ত্রী বললেন : সভা ৯:৩০ মিনিটে।",
        "ডাঃ মিতা লিখেছেন:- সবাই নিঃস্ব।",
        "প্রশ্ন: টাকা কোথায় গেল?",
    ],
)
def test_a_visarga_typed_for_a_colon(clean):
    assert story(clean.replace(":", "ঃ")) == story(clean)
    assert "".join(story(clean)[1][0]).count("ঃ") == clean.count("ঃ")


@pytest.mark.parametrize(
    "sentence",
    [
        "কুকি জনগোষ্ঠীর নেতারা আমাদের সঙ্গে কথা বলেছেন।",
        "ক্রোম ব্রাউজারে কুকি ব্যবহার বন্ধ করছে গুগল।",
        "ভিডিওটি অনেকে ফেসবুকে শেয়ার করেছেন।",
        "মেয়র বলেন, ‘সবাই খবরটি শেয়ার করুন।’",
        "ফল প্রকাশ ৫ মার্চ ২০২৬ তারিখে হবে।",
    ],
)
def test_story_that_sounds_like_matter(sentence):
    for text in (f"{sentence} {FIRE}", f"{FIRE} {sentence}"):
        assert all(each.eligible for each in summarize(text).sentences)


def test_a_teaser_whose_end_cannot_be_told_is_not_picked():
    assert story(f"{START} আরও পড়ুনচালের দাম বাড়ল সকালে বৃষ্টি হয়েছে। {REST}") == (None, CLEAN)


def test_a_post_with_no_dandas():
    summary = summarize(
        "আজ সকালে মিরপুর ১০ নম্বরে ভয়াবহ আগুন লেগেছে 😭😭 ফায়ার সার্ভিসের ৮টা ইউনিট কাজ করছে... "
        "রাস্তা পুরো বন্ধ 🚫 আহতদের ঢাকা মেডিকেলে নেওয়া হয়েছে... সবাই পোস্টটা শেয়ার করে দিন প্লিজ 🙏"
    )
    assert [each.eligible for each in summary.sentences] == [True] * 4 + [False]


def test_the_first_of_some_bulleted_lines_is_no_headline():
    assert summarize("📌 উত্তরে স্কুল বন্ধ\n📌 ফেরি চলাচল ব্যাহত\n📌 বন্দরে নতুন রেকর্ড").title is None
