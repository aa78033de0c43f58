import json
import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import split_sentences
from summarizer.text.normalise import INVISIBLE
from tests.summarizer.stories import BRIDGE_BODY, BRIDGE_TITLE

# "¦" marks where each text splits.
CASES = {
    "plain": "বৃষ্টি থেমেছে।¦ খেলা কি আজ হবে?¦ দর্শকেরা অপেক্ষায়!",
    "title": "সভায় ছিলেন ড. মো. করিম ও মোছা. সালমা।¦ প্রধান অতিথি ডা. রায় আসেননি।",
    "rank": "দায়িত্ব নিলেন মে. জে. (অব.) হাসান।¦ হজরত আলী (রা.)-এর কথাও ওঠে।",
    "initials": "রায় দেন বিচারক এ. বি. এম. হক।¦ বাদী কে.এম. আলম এম.এ. পাস।",
    "unit": "খালটি ৮ কি.মি. লম্বা।¦ কাজ করছে মেঘ ট্রেডার্স লি. নামের প্রতিষ্ঠান।",
    "visarga": "মোঃ রফিক ও ডাঃ মিতা এসেছেন।¦ সভা শুরু হয়েছে।",
    "decimal": "প্রবৃদ্ধি ৬.৫ শতাংশ।¦ লক্ষ্য ছিল ৭.২৫।¦ ঘাটতি বেড়েছে।",
    "date_and_time": "পরীক্ষা ০২.০৪.২০২৭।¦ শুরু সকাল ৯:৩০।¦ শেষ দুপুরে।",
    "link": "দেখুন https://example.com/a?b=1 পাতায়।¦ লিখুন a.b@example.org ঠিকানায়।",
    "currency_sign_as_danda": "হাট ভেঙেছে৷¦ সবাই ফিরছেন৷",
    "pipe": "নদী ভাঙছে |¦ মানুষ ঘর সরাচ্ছে|",
    "pipe_as_separator": "খেলা | ফুটবল বিভাগে খবরটি ছাপা হয়েছে।¦ অনেকে পড়েছেন।",
    "double_danda": "গান শেষ হলো॥¦ আলো নিভল।।¦ সবাই উঠলেন।",
    "no_space": "ট্রেন ছাড়ল।¦যাত্রী ছিলেন ৯০।¦১০ জন নামলেন।¦কেন?¦কেউ জানে না।",
    "space_before": "পানি নামছে ।¦ ত্রাণ কবে আসবে ?¦ জানা যায়নি ।",
    "list_in_a_sentence": "আটক হন ১। রফিক (৩০), ২। মিতা ও ৩। সুমন।¦ আহত ১।¦ নিখোঁজ ২।",
    "reported_question": "সেতু কবে খুলবে?—এমন প্রশ্নে তিনি হাসেন।¦ টোল কত? জানতে চাইলে চুপ থাকেন।",
    "english_before_bangla": "তিনি লেখেন, ‘See you soon.’¦ ভক্তরা খুশি।¦ Roy Bros. দোকানটি বন্ধ।",
    "stray_comma": "পানি নামছে।,¦ বাঁধ কোথায়?,¦কেউ জানে না।¦ ত্রাণ আসছে।",
    "closing_quote": 'মেয়র বলেন, ‘খাল উদ্ধার হবে।’¦ একজন বলেন, "বিশ্বাস করি না।"¦ সভা শেষ হয়।',
    "quoted_question": "তাঁর প্রশ্ন, “টাকা কোথায়?”¦ উত্তর মেলেনি।",
    "question_in_a_title": "‘কে দায়ী?’ নাটকটি মঞ্চস্থ হয়।¦ সবাই ‘বাহ! বাহ!’ বলে ওঠেন।",
    "speaker_after_quote": "‘আমরা হারিনি।’ বলেন অধিনায়ক।¦ দল কাল ফিরবে।",
    "bracketed_mark": "এই সাফল্যে (!) কেউ খুশি নন।¦ (ছবি তোলা নিষেধ।)¦ মেলা চলবে।",
    "apostrophe": "দু’দিনে তিন শ’ লোক এসেছেন।¦ ’৭১ সালের কথা ওঠে।¦ সবাই শোনেন।",
    "repeated_marks": "এও সম্ভব?!¦ আবার হার!!¦ সমর্থকেরা হতাশ।",
    "ellipsis": "মাছ, মাংস... কিছুই কেনা হয়নি।¦ দাম… অনেক বেশি।",
    "english": "Mr. J. Smith ও Acme Ltd. চুক্তি করেছে।¦ It is signed.¦ Work starts soon.",
    "full_stops": "মো. রনি বাড়ি ফিরেছেন.¦ তাঁর বয়স ২০.¦ সবাই খুশি.",
    "heading": "খালে ফিরল পানি¦\nদশ বছর পর খালটিতে পানি এসেছে।¦\n\nকৃষকের স্বস্তি¦\n\nসেচের খরচ কমবে।",
    "numbered_list": "দাবিগুলো হলো:¦\n১. বেতন বাড়াতে হবে।¦\n২। ছুটি দিতে হবে।¦\nগ. মামলা তুলতে হবে।",
    "bullets": "• চালের দাম কমানো¦\n• ডালের শুল্ক প্রত্যাহার¦\n• তেলের সরবরাহ বৃদ্ধি",
    "lines_without_dandas": "আজ সকালে শহরে বৃষ্টি হয়েছে¦\nঅনেক সড়কে পানি জমে গেছে¦\nস্কুল বন্ধ রাখা হয়েছে",
    "break_after_comma": "সচিব বলেন,\n‘কাজ চলছে।’¦ পরে তিনি চলে যান।",
    "dateline": "নিজস্ব প্রতিবেদক, খুলনা:¦ শহরে আজ হরতাল চলছে।¦ দোকান বন্ধ।",
}

PIECES = [
    *"।?!.|৷‘’“”\"'(),:১\n\n  \r\u200d\u200c\ufeff\u00a0…-",
    "মো",
    "হয়েছে",
    "তিনি",
    "বলেন",
    "ছবি",
    "a",
    "😀",
]
messy_text = st.one_of(st.text(max_size=60), st.lists(st.sampled_from(PIECES)).map("".join))


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("marked", CASES.values(), ids=CASES)
def test_splits(marked, form):
    marked = unicodedata.normalize(form, marked)
    assert split_sentences(marked.replace("¦", "")) == [part.strip() for part in marked.split("¦")]


@pytest.mark.parametrize("width", [30, 45, 72, 100])
def test_hard_wrapped_lines_are_joined(width):
    wrapped = "\n".join(textwrap.fill(line, width) for line in BRIDGE_BODY.splitlines())
    assert [" ".join(s.split()) for s in split_sentences(wrapped)] == split_sentences(BRIDGE_BODY)


@pytest.mark.parametrize("width", [40, 72, 90])
def test_a_headline_above_wrapped_lines(width):
    wrapped = "\n".join(textwrap.fill(line, width) for line in (BRIDGE_TITLE, BRIDGE_BODY))
    assert split_sentences(wrapped)[0].split() == BRIDGE_TITLE.split()


def test_empty_text():
    assert split_sentences(" \n\ufeff") == []


def is_blank(text):
    return all(character.isspace() or character in INVISIBLE for character in text)


@given(messy_text)
def test_sentences_are_ordered_slices_that_lose_nothing(text):
    rest = text
    for sentence in split_sentences(text):
        assert sentence == sentence.strip() != ""
        skipped, found, rest = rest.partition(sentence)
        assert found
        assert is_blank(skipped)
    assert is_blank(rest)


def test_hard_cases_of_the_corpus(corpus):
    cases = [*map(json.loads, (corpus / "sentences.jsonl").read_text("utf-8").splitlines())]
    assert [split_sentences(case["text"]) for case in cases] == [
        case["sentences"] for case in cases
    ]


def test_a_space_after_every_line_does_not_join_a_long_heading_to_its_lead():
    lines = [
        "উপজেলার সব মাধ্যমিক বিদ্যালয়ের বার্ষিক পরীক্ষার সংশোধিত সময়সূচি প্রকাশ",
        "উপজেলার মাধ্যমিক বিদ্যালয়গুলোর বার্ষিক পরীক্ষা আগামী রবিবার শুরু হবে।",
        "সময়সূচি বিদ্যালয় থেকে পাওয়া যাবে।",
    ]
    assert split_sentences(" \n".join(lines)) == split_sentences("\n".join(lines)) == lines
