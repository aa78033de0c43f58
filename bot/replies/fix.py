"""The numbered sentences from which a reader picks a better extract."""

from bot.replies.buttons import Action, button, in_rows, pager
from bot.replies.markup import GAP, Reply, plain, shorten
from bot.replies.wording import Wording
from summarizer.summary import Summary

SENTENCES_PER_PAGE = 8
BUTTONS_PER_ROW = 4
LONGEST_SENTENCE = 450  # a page of these still fits in one message


def render_fix(
    wording: Wording, summary: Summary, picks: bytes, extract_id: int, owner: int, page: int
) -> Reply:
    pages = in_rows(range(len(picks)), SENTENCES_PER_PAGE)
    page = min(page, len(pages) - 1)
    labels = {i: f"{'✅' if picks[i] else '⬜'} {wording.number(i + 1)}" for i in pages[page]}
    entries = [
        f"{label}. {shorten(summary.sentences[index].text, LONGEST_SENTENCE)}"
        for index, label in labels.items()
    ]
    status = wording("summary.count", kept=sum(picks), total=len(picks))
    if len(pages) > 1:
        status += " · " + wording("button.page", page=page + 1, pages=len(pages))
    toggles = [button(label, Action.TOGGLE, extract_id, owner, i) for i, label in labels.items()]
    return plain(
        GAP.join([wording("feedback.fix_heading"), *entries, status]),
        *in_rows(toggles, BUTTONS_PER_ROW),
        *pager(wording, page, len(pages), Action.FIX_PAGE, extract_id, owner),
        [button(wording("feedback.save"), Action.SAVE, extract_id, owner)],
    )
