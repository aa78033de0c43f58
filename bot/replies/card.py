"""A summary as one or more messages, with its buttons under the last."""

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import MessageLimit

from bot.replies.buttons import Action, button
from bot.replies.markup import GAP, Reply, escape, linked, pack, plain, sentence_ends, shorten
from bot.replies.unread import unread_line
from bot.replies.wording import Wording
from bot.services.loader import outlet_of
from bot.services.outcomes import Headline, Summarized
from bot.utf16 import utf16_length
from summarizer.articles import Article

STARS = range(1, 6)
LONGEST_TITLE = 300
LONGEST_OUTLET = 80
# What a phone shows of a message, with its buttons: some 14 lines of 40 characters.
SCREEN_CHARACTERS = 560
GAP_CHARACTERS = 50  # a paragraph leaves a part of its last line empty, and the next
SHORTEST_FOLD = 160  # a folded quote shows its first lines anyway


def render_summary(wording: Wording, made: Summarized, *, offer_fix: bool = False) -> list[Reply]:
    article, summary = made.article, made.summary
    title = shorten(summary.title or "", LONGEST_TITLE)
    byline = _byline(wording, article)
    notes = _notes(wording, made)
    unread = unread_line(wording, made.unread)
    room = MessageLimit.MAX_TEXT_LENGTH - utf16_length(f"{GAP}{notes}\n") - unread.length
    heading_size = utf16_length(f"{title}\n{byline}{GAP}") if title or byline else 0
    first, *rest = pack(summary.passages, room - heading_size - len(GAP), room)
    opening, more = _opening_and_rest(first, SCREEN_CHARACTERS - heading_size)
    bodies = [_lines(escape(opening), _folded(more)), *map(_folded, rest)]
    if heading_size:
        bodies[0] = _heading(title, byline, article.url) + GAP + bodies[0]
    footer = _lines(f"<i>{escape(notes)}</i>", unread.html)
    buttons = summary_buttons(wording, made.extract.id, made.whole_id, offer_fix=offer_fix)
    return [*map(Reply, bodies[:-1]), Reply(bodies[-1] + GAP + footer, buttons)]


def render_too_long(wording: Wording, extract_id: int) -> Reply:
    return plain(wording("summary.cannot_fit"), [_in_full(wording, extract_id)])


def render_headline(wording: Wording, headline: Headline) -> Reply:
    notes = _lines(wording("summary.headline_only"), wording("summary.by_ocr"))
    text = shorten(headline.text, MessageLimit.MAX_TEXT_LENGTH - len(GAP + notes))
    return Reply(f"<b>{escape(text)}</b>{GAP}<i>{escape(notes)}</i>")


def render_unshortened(wording: Wording, article: Article) -> Reply:
    title, byline = shorten(article.title or "", LONGEST_TITLE), _byline(wording, article)
    heading = _heading(title, byline, article.url)
    text = article.text.strip()
    note = wording("summary.whole" if text else "summary.at_source")
    return Reply(GAP.join(filter(None, [heading, escape(text), f"<i>{escape(note)}</i>"])))


def summary_buttons(
    wording: Wording, extract_id: int, whole_id: int | None, *, offer_fix: bool = False
) -> InlineKeyboardMarkup:
    stars = [button(f"{wording.number(n)} ★", Action.RATE, extract_id, n) for n in STARS]
    shorter, longer, why = (
        button(wording(f"summary.{action.word}"), action, extract_id)
        for action in (Action.SHORTER, Action.LONGER, Action.WHY)
    )
    controls = [shorter, _in_full(wording, whole_id) if whole_id else longer, why]
    fix = [[button(wording("feedback.fix"), Action.FIX, extract_id)]] if offer_fix else []
    return InlineKeyboardMarkup([stars, controls, *fix])


def _in_full(wording: Wording, extract_id: int) -> InlineKeyboardButton:
    return button(wording("summary.in_full"), Action.IN_FULL, extract_id)


def _byline(wording: Wording, article: Article) -> str:
    outlet = article.outlet or (article.url and outlet_of(article.url)) or ""
    parts = [shorten(outlet, LONGEST_OUTLET), wording.date(article.date) if article.date else ""]
    return " · ".join(filter(None, parts))


def _heading(title: str, byline: str, url: str | None) -> str:
    lines = [f"<b>{escape(title)}</b>"] if title else []
    lines += [escape(byline)] if byline else []
    return "\n".join(linked(line, url) for line in lines)


def _notes(wording: Wording, made: Summarized) -> str:
    chosen, summary = made.extract.chosen, made.summary
    count = wording("summary.count", kept=sum(chosen), total=len(chosen))
    category = f" · {wording(f'category.{summary.category}')}" if summary.category_is_sure else ""
    return _lines(
        count + category,
        wording("summary.cut_to_fit") if made.whole_id else "",
        wording("summary.one_of_an_album") if made.lacks_its_album else "",
        wording("summary.by_ocr") if made.article.by_ocr else "",
        wording("summary.post_instead", problem=wording(f"refusal.{made.link_failure}"))
        if made.link_failure
        else "",
    )


def _opening_and_rest(body: str, room: int) -> tuple[str, str]:
    """Cut between sentences, after the first at the earliest."""
    ends = [end for end in sentence_ends(body) if end < len(body)]
    fitting = [
        end
        for end in (*ends[: SCREEN_CHARACTERS // 2], len(body))
        if end + GAP_CHARACTERS * body.count(GAP, 0, end) <= room
    ]
    cut = max(fitting, default=ends[0] if ends else len(body))
    return (body, "") if len(body) - cut < SHORTEST_FOLD else (body[:cut], body[cut:].lstrip())


def _folded(text: str) -> str:
    return f"<blockquote expandable>{escape(text)}</blockquote>" if text else ""


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
