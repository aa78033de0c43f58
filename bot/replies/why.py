"""What each sentence does for the summary, in plain words."""

from telegram.constants import CallbackQueryLimit

from bot.replies.buttons import Action, button, in_rows, pager
from bot.replies.markup import GAP, Reply, plain, shorten
from bot.replies.wording import Wording
from bot.utf16 import utf16_length
from summarizer.reasons import Reason, Reasons
from summarizer.summary import Summary

SENTENCES_PER_PAGE = 10  # with the longest reasons, these still fit in one message
OPENING_LENGTH = 70
REASONS_SHOWN = 2


def render_why(
    wording: Wording, summary: Summary, reasons: Reasons, extract_id: int, page: int
) -> Reply:
    pages = in_rows(list(reasons), SENTENCES_PER_PAGE)
    page = min(page, len(pages) - 1)
    entries = [
        f"{wording.number(index + 1)}. {shorten(summary.sentences[index].text, OPENING_LENGTH)}\n"
        f"→ {'; '.join(_worded(wording, reason) for reason in reasons[index][:REASONS_SHOWN])}"
        for index in pages[page]
    ]
    return plain(
        GAP.join([wording("why.heading"), *entries]),
        *pager(wording, page, len(pages), Action.WHY_PAGE, extract_id),
        [button(wording("feedback.fix"), Action.FIX, extract_id)],
    )


def why_in_brief(wording: Wording, reasons: Reasons) -> str:
    """The main reason of as many sentences as a pop-up holds. No reason is cut short."""
    numbers: dict[str, list[str]] = {}
    text, more = "", "\n…"
    for index, (reason, *_) in reasons.items():
        phrase = _worded(wording, reason._replace(words=""))
        numbers.setdefault(phrase, []).append(wording.number(index + 1))
        longer = "\n".join(f"{', '.join(which)}: {each}" for each, which in numbers.items())
        if utf16_length(longer + more) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
            return text + more
        text = longer
    return text


def _worded(wording: Wording, reason: Reason) -> str:
    return reason.worded(wording.language, wording.number)
