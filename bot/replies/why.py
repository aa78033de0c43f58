"""What put each sentence in the summary, in plain words."""

from statistics import fmean

from bot.delivery.outbox import Reply
from bot.replies.buttons import Action, button, in_rows, pager
from bot.replies.text import GAP, plain, shorten
from bot.wording import Wording
from summarizer.summary import Summary

SENTENCES_PER_PAGE = 14
OPENING_LENGTH = 70
REASONS_SHOWN = 2


def render_why(words: Wording, summary: Summary, extract_id: int, page: int) -> Reply:
    chosen = [index for index, sentence in enumerate(summary.sentences) if sentence.selected]
    pages = in_rows(chosen, SENTENCES_PER_PAGE)
    page = min(page, len(pages) - 1)
    usual = {
        name: fmean(sentence.scores[name] for sentence in summary.sentences)
        for name in summary.sentences[0].scores
    }
    entries = [
        f"{words.number(index + 1)}. {shorten(summary.sentences[index].text, OPENING_LENGTH)}\n"
        f"→ {'; '.join(_reasons(words, summary, index, usual))}"
        for index in pages[page]
    ]
    return plain(
        GAP.join([words("why.heading"), *entries]),
        *pager(words, page, len(pages), Action.WHY_PAGE, extract_id),
        [button(words("feedback.fix"), Action.FIX, extract_id)],
    )


def _reasons(words: Wording, summary: Summary, index: int, usual: dict[str, float]) -> list[str]:
    """A scorer is a reason only as far as it lifts this sentence above the article's others."""
    lifts = {
        name: summary.weights[name] * (value - usual[name])
        for name, value in summary.sentences[index].scores.items()
        if summary.weights[name] > 0 and value > usual[name]
    }
    reasons = [words(f"scorer.{name}") for name in sorted(lifts, key=lambda name: -lifts[name])]
    for number, other in enumerate(summary.sentences, 1):
        if other.selected and index in other.needs:
            reasons.insert(0, words("why.needed", number=number))
            break
    return reasons[:REASONS_SHOWN] or [words("why.overall")]
