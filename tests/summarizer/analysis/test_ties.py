import pytest

from summarizer import summarize
from tests.summarizer.stories import BRIDGE, FIRE


def needs(text):
    return [sentence.needs for sentence in summarize(text).sentences]


@pytest.mark.parametrize("opener", ["তিনি বলেন,", "এতে", "তবে", "এ সময়", "এক পর্যায়ে", "আরও বলেন,"])
def test_an_opener_needs_the_sentence_before(opener):
    assert needs(f"ঝড় থেমেছে। বাঁধ ভেঙে গেছে। {opener} গ্রামে পানি ঢুকেছে।")[2] == (1,)


def test_this_year_needs_nothing():
    assert needs("বাঁধ ভেঙে গেছে। এ বছর ফলন কম হবে।") == [(), ()]


def test_he_inside_a_sentence_needs_the_person():
    text = "মেলা উদ্বোধন করেন আবদুল করিম। মেলায় ৫০টি স্টল আছে। উদ্বোধন শেষে তিনি স্টল ঘুরে দেখেন।"
    assert needs(text) == [(), (), (0,)]


@pytest.mark.parametrize("sentence", ["শুরুতে তারা এক গোলে পিছিয়ে পড়ে।", "দুই বছর পর দলে জায়গা হলো তার।"])
def test_a_pronoun_at_either_end_needs_the_sentence_before(sentence):
    assert needs(f"ম্যাচ ছিল ঢাকায়। স্বাগতিক দল ভালো খেলেছে। {sentence}")[2] == (1,)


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
