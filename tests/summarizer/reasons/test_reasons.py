import string
import subprocess
import sys
import unicodedata

import pytest

from summarizer import load_model
from summarizer.length import Length
from summarizer.pipeline import analyse, summarize_document
from summarizer.reasons import Reason, explain
from summarizer.reasons.reason import REASON_PHRASES

LEAD = "ভোলার চরে নতুন একটি হাসপাতাল চালু হয়েছে।"
PLAIN = "নদীর পাড়ে বাতাস বইছে।"


def whole(*sentences, title=None, model="default"):
    loaded = load_model(model)
    document = analyse(" ".join(sentences), title, loaded)
    summary = summarize_document(document, loaded, Length(1))
    assert [sentence.text for sentence in summary.sentences] == [*sentences]
    return summary, document


def told(sentence):
    return {reason.kind: reason.words for reason in explain(*whole(LEAD, sentence))[1]}


@pytest.mark.parametrize(
    ("kind", "words", "sentence"),
    [
        ("toll", "১২ জন নিহত", "বাস খাদে পড়ে ১২ জন নিহত হয়েছেন।"),
        ("toll", "তিনজনের মৃত্যু", "বজ্রপাতে তিনজনের মৃত্যু হয়েছে।"),
        ("toll", "আহত হয়েছেন অন্তত ২০ জন", "সংঘর্ষে আহত হয়েছেন অন্তত ২০ জন।"),
        ("subject", "", "বিষয়: আগামী মাসের ছুটির তালিকা প্রকাশ করা প্রসঙ্গে।"),
        ("death", "", "হাসপাতালে নেওয়ার পথে চালক মারা যান।"),
        ("amount", "২৯ কোটি ৯২ লাখ টাকা", "সেতুটির খরচ ২৯ কোটি ৯২ লাখ টাকা।"),
        ("amount", "সাড়ে ৩ হাজার ডলার", "প্রতিটির দাম সাড়ে ৩ হাজার ডলার।"),
        ("amount", "২ শ’ ৮৩ কোটি টাকা", "শ্রমিকদের ২ শ’ ৮৩ কোটি টাকা মজুরি বাকি।"),
        ("score", "২-১ গোলে", "আবাহনী ২-১ গোলে জিতেছে।"),
        ("figure", "১২ হাজার পরিবার", "পানিবন্দী হয়েছে ১২ হাজার পরিবার।"),
        ("figure", "সাড়ে ১৮ লাখ টন", "গুদামে চাল ছিল সাড়ে ১৮ লাখ টন।"),
        ("figure", "১৭ হাজার ৮শ'৮৬ জন", "এখানে ভোটার ১৭ হাজার ৮শ'৮৬ জন।"),
        ("ruling", "", "আদালত আসামির জামিন নামঞ্জুর করেন।"),
        ("arrest", "", "পুলিশ চালককে গ্রেপ্তার করেছে।"),
        ("lawsuit", "", "এ ঘটনায় থানায় মামলা হয়েছে।"),
        ("cause", "", "ঘন কুয়াশার কারণে ফেরি বন্ধ ছিল।"),
        ("result", "", "এ কারণে ফেরি বন্ধ ছিল।"),
        ("next", "", "আগামী মাসে সেতুটি খুলে দেওয়া হবে।"),
        ("demand", "", "সেতুটি দ্রুত মেরামত করতে হবে।"),
        ("denial", "", "চেয়ারম্যান এই অভিযোগ অস্বীকার করেছেন।"),
        ("source", "", "ফায়ার সার্ভিস এ তথ্য নিশ্চিত করেছে।"),
        ("time", "৫ মার্চ", "কাজ শুরু হয় ৫ মার্চ।"),
    ],
)
def test_what_a_sentence_tells_is_quoted_as_typed(kind, words, sentence):
    assert told(sentence)[kind] == words
    retyped = unicodedata.normalize("NFD", sentence).replace(" ", "\u00a0")
    assert told(retyped)[kind] == unicodedata.normalize("NFD", words)


@pytest.mark.parametrize(
    ("kind", "sentence"),
    [
        ("toll", "২০১৯ সালে মারা যান তাঁর বাবা।"),
        ("death", "এই রোগে কেউ মারা যায় না।"),
        ("death", "দুর্ঘটনায় কারও মৃত্যু হয়নি।"),
        ("arrest", "পুলিশ কাউকে গ্রেপ্তার করেনি।"),
        ("arrest", "আসামিকে শিগগির গ্রেপ্তার করা হবে।"),
        ("lawsuit", "এ ঘটনায় এখনো মামলা হয়নি।"),
        ("ruling", "মন্ত্রী সেতু মেরামতের নির্দেশ দেন।"),
        ("cause", "কী কারণে আগুন লেগেছে, তা জানা যায়নি।"),
        ("cause", "এ কারণে ফেরি বন্ধ ছিল।"),
        ("next", "সেতুটি দ্রুত মেরামত করতে হবে।"),
        ("next", "সেতুটি কবে খুলে দেওয়া হবে?"),
        ("next", "তিনি কাজ করেছেন শিক্ষক হিসেবে।"),
        ("figure", "তাঁর বাড়ি ৫ নম্বর সড়কে।"),
        ("figure", "বিকেল ৫টা ৮ মিনিটে তাঁকে আদালতে আনা হয়।"),
        ("next", "কেউ যদি এ কথা বলে, সে জামিনদার হয়ে যাবে।"),
        ("source", "এক সেমিনারে তিনি এসব কথা বলেন।"),
        ("demand", "এক বার্তায় তিনি এ আহ্বান জানান।"),
        ("denial", "ফোনে ভুয়া, পুরোনো অ্যাপ রাখা বিপজ্জনক।"),
    ],
)
def test_a_lookalike_gives_no_such_reason(kind, sentence):
    assert kind not in told(sentence)


@pytest.mark.parametrize(
    ("kind", "needed", "pair"),
    [
        ("speaker", 0, ("মেয়র আবুল কালাম বলেন, সড়কটি ভাঙা।", "তিনি বলেন, বরাদ্দ আসেনি।")),
        ("speaker", 1, ("সড়কটি সারানো কঠিন কাজ।", "এসব কথা বলেন মেয়র আবুল কালাম।")),
        ("person", 0, ("দলে ফিরেছেন তামিম ইকবাল।", "তাঁর চোট সেরে গেছে।")),
        ("answer", 1, ("চাল চুরির অভিযোগ উঠেছে।", "চেয়ারম্যান অভিযোগ অস্বীকার করেছেন।")),
        ("question", 0, ("আপনি কেন দল ছাড়লেন?", "দলে আমার জায়গা ছিল না।")),
        (None, 0, ("পুলিশ জানায়, সড়কটি ভাঙা।", "তিনি বলেন, বরাদ্দ আসেনি।")),
        (None, 0, (PLAIN, "তাঁর চোট সেরে গেছে।")),
        (None, 0, ("মেয়র বলেন, সড়কটি ভাঙা।", "প্রকৌশলী বলেন, বরাদ্দ আসেনি।")),
    ],
)
def test_a_need_is_named_only_as_the_wording_bears_out(kind, needed, pair):
    summary, document = whole(LEAD, *pair)
    needed, other = 1 + needed, 2 - needed
    for index, sentence in enumerate(summary.sentences):
        sentence.needs = (needed,) if index == other else ()
    serving = [reason for reason in explain(summary, document)[needed] if reason.other == other]
    named = {reason.kind for reason in serving} - {"antecedent", "needed"}
    assert serving
    assert named == ({kind} if kind else set())

    summary.sentences[other].selected = False
    assert all(reason.other is None for reason in explain(summary, document)[needed])


def test_a_quotation_begins_and_finishes():
    opening = "মেয়র বলেন, ‘বাজারের পাশের সড়কটি খুব ভাঙা।"
    rest = ("এলাকার সব মানুষ অনেক কষ্টে আছে।", "আমরা সবার কাছে আন্তরিকভাবে দুঃখিত।’")
    reasons = explain(*whole(LEAD, opening, *rest))
    kinds = [reasons[index][0].kind for index in (1, 2, 3)]
    assert kinds == ["quotation_start", "quotation_middle", "quotation_end"]


@pytest.mark.parametrize("model", ["default", "paper"])
def test_the_strongest_reasons_come_first(model):
    lead = "সোমবার সাভারে বাস খাদে পড়ে ১২ জন নিহত হয়েছেন।"
    reasons = explain(*whole(lead, PLAIN, title="সাভারে বাস খাদে, নিহত ১২", model=model))
    assert [reason.kind for reason in reasons[0][:4]] == ["toll", "headline", "opening", "time"]
    assert {reason.kind for reason in reasons[1]} <= {
        "needed",
        "overall",
        *load_model(model).scorers,
    }


def test_failing_all_else_the_scorer_that_lifts_it_most_comes_first():
    summary, document = whole(LEAD, PLAIN, "আকাশে মেঘ জমেছে।")
    summary.weights = {"position": 1.0, "title": 3.0, "entity": 2.0, "pos": -9.0}
    for index, sentence in enumerate(summary.sentences):
        sentence.scores, sentence.needs = dict.fromkeys(summary.weights, float(index == 1)), ()
    reasons = explain(summary, document)
    assert reasons[1] == [Reason("title"), Reason("entity"), Reason("position")]
    assert reasons[2] == [Reason("overall")]


def test_every_scorer_and_kind_is_worded_alike_in_both_languages():
    assert {*load_model().scorers, *load_model("paper").scorers} <= set(REASON_PHRASES)
    for phrase in REASON_PHRASES.values():
        bn, en = ({f[1] for f in string.Formatter().parse(phrase[each])} for each in ("bn", "en"))
        assert bn - {None} == en - {None}


def test_summarizing_works_out_no_reasons():
    script = f"import sys, summarizer; summarizer.summarize({LEAD!a}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "summarizer.pipeline" in loaded
    assert "summarizer.reasons" not in loaded
