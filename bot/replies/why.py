"""What put each sentence in the summary, in plain words."""

from statistics import fmean

from telegram.constants import CallbackQueryLimit

from bot.replies.buttons import Action, button, in_rows, pager
from bot.replies.markup import GAP, Reply, plain, shorten
from bot.replies.wording import Wording
from summarizer.summary import Summary

SENTENCES_PER_PAGE = 14
OPENING_LENGTH = 70
REASONS_SHOWN = 2


def render_why(wording: Wording, summary: Summary, extract_id: int, page: int) -> Reply:
    pages, usual = in_rows(_chosen(summary), SENTENCES_PER_PAGE), _usual_values(summary)
    page = min(page, len(pages) - 1)
    entries = [
        f"{wording.number(index + 1)}. {shorten(summary.sentences[index].text, OPENING_LENGTH)}\n"
        f"→ {'; '.join(_reasons(wording, summary, index, usual))}"
        for index in pages[page]
    ]
    return plain(
        GAP.join([wording("why.heading"), *entries]),
        *pager(wording, page, len(pages), Action.WHY_PAGE, extract_id),
        [button(wording("feedback.fix"), Action.FIX, extract_id)],
    )


def why_in_brief(wording: Wording, summary: Summary) -> str:
    """Each sentence's main reason, as far as a pop-up holds."""
    usual = _usual_values(summary)
    numbers: dict[str, list[str]] = {}
    for index in _chosen(summary)[:SENTENCES_PER_PAGE]:
        reason = _reasons(wording, summary, index, usual)[0]
        numbers.setdefault(reason, []).append(wording.number(index + 1))
    text = "; ".join(f"{', '.join(which)}: {reason}" for reason, which in numbers.items())
    return shorten(text, CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH)


def _chosen(summary: Summary) -> list[int]:
    return [index for index, sentence in enumerate(summary.sentences) if sentence.selected]


def _usual_values(summary: Summary) -> dict[str, float]:
    sentences = summary.sentences
    return {name: fmean(s.scores[name] for s in sentences) for name in sentences[0].scores}


def _reasons(wording: Wording, summary: Summary, index: int, usual: dict[str, float]) -> list[str]:
    """A scorer is a reason only as far as it lifts this sentence above the article's others."""
    lifts = {
        name: summary.weights[name] * (value - usual[name])
        for name, value in summary.sentences[index].scores.items()
        if summary.weights[name] > 0 and value > usual[name]
    }
    reasons = [wording(f"scorer.{name}") for name in sorted(lifts, key=lambda name: -lifts[name])]
    for number, other in enumerate(summary.sentences, 1):
        if other.selected and index in other.needs:
            reasons.insert(0, wording("why.needed", number=number))
            break
    return reasons[:REASONS_SHOWN] or [wording("why.overall")]
