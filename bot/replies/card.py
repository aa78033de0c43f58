"""A summary as one or more messages, with its buttons under the last."""

import html

from telegram import InlineKeyboardMarkup
from telegram.constants import MessageLimit

from bot.replies.buttons import Action, button
from bot.replies.markup import GAP, Reply, escape, pack, shorten
from bot.replies.wording import Wording
from bot.services.loader import outlet_of
from bot.utf16 import utf16_length
from summarizer.articles import Article
from summarizer.summary import Summary

STARS = range(1, 6)
LONGEST_TITLE = 300
LONGEST_OUTLET = 80
LONGEST_URL = 2_048
COLLAPSE_FROM = 500  # characters, about a phone's screen


def render_summary(
    wording: Wording,
    article: Article,
    summary: Summary,
    extract_id: int,
    chosen: bytes,
    *,
    in_group: bool,
) -> list[Reply]:
    title = shorten(summary.title or "", LONGEST_TITLE)
    byline = _byline(wording, article)
    footer = _footer(wording, summary, chosen)
    room = MessageLimit.MAX_TEXT_LENGTH - utf16_length(GAP + footer)
    heading_size = utf16_length(f"{title}\n{byline}{GAP}") if title or byline else 0
    bodies = [escape(body) for body in pack(summary.passages, room - heading_size, room)]
    if in_group and len(summary.text) >= COLLAPSE_FROM:
        bodies = [f"<blockquote expandable>{body}</blockquote>" for body in bodies]
    if heading_size:
        bodies[0] = _heading(title, byline, article.url) + GAP + bodies[0]
    last = Reply(f"{bodies[-1]}{GAP}<i>{escape(footer)}</i>", summary_buttons(wording, extract_id))
    return [*map(Reply, bodies[:-1]), last]


def summary_buttons(
    wording: Wording, extract_id: int, *, offer_fix: bool = False
) -> InlineKeyboardMarkup:
    stars = [button(f"{wording.number(n)} ★", Action.RATE, extract_id, n) for n in STARS]
    controls = [
        button(wording(f"summary.{action.word}"), action, extract_id)
        for action in (Action.SHORTER, Action.LONGER, Action.WHY)
    ]
    fix = [[button(wording("feedback.fix"), Action.FIX, extract_id)]] if offer_fix else []
    return InlineKeyboardMarkup([stars, controls, *fix])


def _byline(wording: Wording, article: Article) -> str:
    outlet = article.outlet or (article.url and outlet_of(article.url)) or ""
    parts = [shorten(outlet, LONGEST_OUTLET), wording.date(article.date) if article.date else ""]
    return " · ".join(filter(None, parts))


def _heading(title: str, byline: str, url: str | None) -> str:
    lines = [f"<b>{escape(title)}</b>"] if title else []
    lines += [escape(byline)] if byline else []
    if url and url.startswith(("http://", "https://")) and len(url) <= LONGEST_URL:
        target = html.escape(url.replace("'", "%27"))
        lines[0] = f'<a href="{target}">{lines[0]}</a>'
    return "\n".join(lines)


def _footer(wording: Wording, summary: Summary, chosen: bytes) -> str:
    count = wording("summary.count", kept=sum(chosen), total=len(chosen))
    if not summary.category_is_sure:
        return count
    return f"{count} · {wording(f'category.{summary.category}')}"
