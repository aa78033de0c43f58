from pathlib import Path

import pytest

from summarizer import load_model, split_sentences, summarize
from summarizer.analysis.denials import claims_with_answers
from summarizer.pipeline import analyse
from summarizer.records import read_records
from summarizer.text.normalise import normalise
from tests.summarizer.stories import BRIDGE, FIRE


def risks(text):
    model = load_model("default")
    return model.candidates(analyse(text, None, model)).risks


def needs(text):
    return [sentence.needs for sentence in summarize(text).sentences]


@pytest.mark.parametrize("opener", ["তিনি বলেন,", "এতে", "তবে", "এ সময়", "এক পর্যায়ে", "আরও বলেন,"])
def test_an_opener_is_tied_to_the_sentence_before(opener):
    assert risks(f"ঝড় থেমেছে। বাঁধ ভেঙে গেছে। {opener} গ্রামে পানি ঢুকেছে।")[2][1] >= 0.25


def test_this_year_needs_nothing():
    assert needs("বাঁধ ভেঙে গেছে। এ বছর ফলন কম হবে।") == [(), ()]


def test_he_inside_a_sentence_needs_the_person():
    text = "মেলা উদ্বোধন করেন আবদুল করিম। মেলায় ৫০টি স্টল আছে। উদ্বোধন শেষে তিনি স্টল ঘুরে দেখেন।"
    assert 0 in needs(text)[2]


def test_he_after_a_subject_needs_nothing():
    text = "মেলা শুরু হয়েছে। স্টল দিয়েছেন রহিম মিয়া। মেয়র আবদুল করিম জানান, তিনি আগামীকাল মেলা দেখতে যাবেন।"
    assert needs(text)[2] == ()


@pytest.mark.parametrize("sentence", ["শুরুতে তারা এক গোলে পিছিয়ে পড়ে।", "দুই বছর পর দলে জায়গা হলো তার।"])
def test_a_loose_pronoun_is_tied_to_the_sentence_before(sentence):
    assert risks(f"ম্যাচ ছিল ঢাকায়। স্বাগতিক দল ভালো খেলেছে। {sentence}")[2][1] >= 0.25


def test_a_lead_in_needs_its_list():
    assert needs("সভা হয়েছে। শ্রমিকদের দাবিগুলো হলো:\n১. বেতন বাড়াতে হবে।")[1] == (2,)


def test_unquoted_speech_needs_its_speaker():
    text = "মন্ত্রী বলেন, দাম কমবে। মজুত যথেষ্ট আছে। বাজারে আমাদের নজরদারি চলবে।"
    assert needs(text)[2] == (0,)


def test_a_bare_quotation_needs_the_sentence_before():
    assert needs("ঝড় থেমেছে। ঘর হারিয়েছেন এক জেলে। ‘সব ভেসে গেছে।’")[2] == (1,)


@pytest.mark.parametrize("text", [FIRE, BRIDGE], ids=["fire", "bridge"])
@pytest.mark.parametrize("count", range(1, 13))
@pytest.mark.parametrize("weights", [None, {"position": -1}, {"pos": 1}, {"pos": -1}])
def test_extracts_keep_context_and_both_quotation_marks(text, count, weights):
    summary = summarize(text, sentences=count, weights=weights)
    chosen = [sentence for sentence in summary.sentences if sentence.selected]
    assert len(chosen) == count
    assert all(summary.sentences[other].selected for s in chosen for other in s.needs)
    assert summary.text.count("‘") == summary.text.count("’")
    assert ("সরঞ্জাম" in summary.text) == ("উপপরিচালক বলেন" in summary.text)


def test_the_middle_of_a_long_quotation_needs_its_speaker_and_its_end():
    middle = " ".join(f"বাজারে {count} টন চাল আসবে।" for count in range(8))
    assert needs(f"মন্ত্রী বলেন, ‘দাম কমবে। {middle} ভয় নেই।’")[4] == (0, 9)


MISLEADING = [
    record.fields for record in read_records(Path(__file__).with_name("misleading.jsonl"))
]


@pytest.mark.parametrize("case", MISLEADING, ids=[case["id"] for case in MISLEADING])
def test_at_no_length_is_a_sentence_shown_without_what_keeps_it_true(case):
    for count in range(1, len(split_sentences(case["text"]))):
        extract = normalise(summarize(case["text"], sentences=count).text)
        for shown, needed in case["if_then"]:
            assert normalise(shown) not in extract or normalise(needed) in extract


@pytest.mark.parametrize(
    ("sentence", "denies"),
    [
        ("খবরটি ভুয়া বলে জানা গেছে।", True),
        ("খবরটি সঠিক নয়।", True),
        ("ভুয়া সনদ পাওয়া গেছে।", False),
        ("চালক গাড়ি থামাতে অস্বীকার করেন।", False),
    ],
)
def test_a_verdict_is_told_from_an_adjective_or_a_refusal(sentence, denies):
    document = analyse(f"শহরে গতকাল অভিযান হয়েছে। {sentence}", None, load_model())
    assert [*claims_with_answers(document, [0, 0], [0, 0])] == [(0, 1)] * denies


def test_this_player_needs_the_last_one_named():
    text = (
        "বর্ষসেরা ফুটবলার হয়েছেন রাকিব হোসেন। অনুষ্ঠান হয় ঢাকায়। মেয়েদের সেরা হয়েছেন সাবিনা খাতুন। "
        "লিগে ২০টি গোল করে টানা তৃতীয়বার পুরস্কার জিতলেন এই তরুণ অধিনায়ক।"
    )
    assert 2 in needs(text)[3]


@pytest.mark.parametrize("opener", ["সেটি", "সেখানে", "আরও বলেন,"])
def test_a_pronoun_for_a_thing_needs_the_sentence_before(opener):
    assert 1 in needs(f"ঝড় থেমেছে। পাশে একটি গুদাম ছিল। {opener} আগুন লেগে পুড়ে গেছে।")[2]


@pytest.mark.parametrize(
    "text",
    [
        "রাতে বাজারে আগুন ছড়িয়ে পড়ে। দশটি দোকান পুড়েছে। এতে কোনো প্রাণহানি হয়নি।",
        "সরকার দাম বাড়াচ্ছে বলে অভিযোগ করেছেন রফিক মিয়া। সভা হয় ঢাকায়। রফিক মিয়া বলেন, আন্দোলন চলবে।",
    ],
    ids=["a fire spreads", "the accuser speaks again"],
)
def test_what_only_sounds_like_a_denial_or_a_reply(text):
    document = analyse(text, None, load_model())
    assert not [*claims_with_answers(document, [0] * 3, [0] * 3)]
