import pytest

from bot.replies.why import SENTENCES_PER_PAGE, render_why, why_in_brief
from bot.replies.wording import Wording
from bot.settings import LANGUAGES
from bot.utf16 import utf16_length
from summarizer import summarize
from summarizer.reasons import Reason
from summarizer.reasons.reason import REASON_PHRASES
from tests.bot.helpers import bangla, english
from tests.bot.standin.news import STORY, made_up_sentences
from tests.bot.standin.rules import visible_text


def shown(reply):
    return visible_text({"text": reply.html, "parse_mode": "HTML"})


def test_why_gives_the_two_strongest_reasons_in_the_readers_language():
    summary = summarize(STORY)
    reasons = {1: [Reason("speaker", 2), Reason("toll", words="৩ জন <নিহত>"), Reason("time")]}
    assert shown(render_why(english, summary, reasons, 1, 0)).endswith(
        "→ names the speaker of sentence 3; gives the toll (“৩ জন <নিহত>”)"
    )
    assert "→ ৩ নম্বর বাক্যের বক্তা কে" in shown(render_why(bangla, summary, reasons, 1, 0))


def test_a_pop_up_groups_sentences_by_their_main_reason():
    reasons = {0: [Reason("toll", words="ক"), Reason("time")], 2: [Reason("cause")]}
    reasons[4] = [Reason("toll", words="খ")]
    assert why_in_brief(english, reasons) == "1, 5: gives the toll\n3: gives a cause"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_reasons_fit_telegram(language):
    wording, summary = Wording(language), summarize(" ".join(made_up_sentences(150)), ratio=1)
    for sentence in summary.sentences:
        sentence.text = "<&😀 " * 2000
    kind = max(REASON_PHRASES, key=lambda kind: len(REASON_PHRASES[kind][language]))
    reasons = {index: [Reason(kind, 1999, "ক" * 60)] * 3 for index in range(150)}
    assert f"\n{wording.number(SENTENCES_PER_PAGE + 1)}. " in shown(
        render_why(wording, summary, reasons, 1, 1)
    )
    assert f"\n{wording.number(150)}. " in shown(render_why(wording, summary, reasons, 1, 999))

    varied = {index: [Reason(kind, index)] for index, kind in enumerate(REASON_PHRASES)}
    for each in (reasons, varied):
        text = why_in_brief(wording, each)
        *lines, last = text.split("\n")
        assert utf16_length(text) <= 200
        assert last == "…"
        assert {line.partition(": ")[2] for line in lines} <= {
            reason._replace(words="").worded(language, wording.number)
            for reason, *_ in each.values()
        }
