"""A digest as messages of ten stories, each with a numbered button."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from telegram import InlineKeyboardMarkup
from telegram.constants import MessageLimit

from bot.caps import STORIES_PER_DIGEST
from bot.replies.buttons import Action, button, in_rows
from bot.replies.markup import GAP, Reply, escape, linked, shorten
from bot.replies.unread import unread_line
from bot.replies.wording import Wording
from bot.services.loader import outlet_of
from bot.services.outcomes import Digested, Listed
from bot.utf16 import utf16_length
from summarizer.stories import Report, Story

BUTTONS_PER_ROW = 5
LONGEST_TITLE = 200  # ten of these, with nothing but their outlets, fit beside the unread
LONGEST_OUTLET = 28
MOST_TOLLS = 2
MOST_BYTES = 32_768  # of a message with its markup

_TAG = re.compile("<[^>]*>")


class _Detail(NamedTuple):
    """How much of its stories a message shows."""

    outlets: int  # of each
    summaries: int  # for so many, from the top
    has_links: bool = True


_NO_LINKS = _Detail(outlets=1, summaries=0, has_links=False)


def render_digest(wording: Wording, heading: str, digest: Digested, hint: str = "") -> list[Reply]:
    notes = [unread_line(wording, digest.unread).html]
    if digest.unshown:
        notes.append(escape(wording("digest.unshown", count=digest.unshown)))
    if digest.cut_at:
        notes.append(escape(wording("digest.left_out", most=digest.cut_at)))
    if not digest.stories:
        return [Reply("\n".join(filter(None, [*notes, escape(wording("digest.none_read"))])))]
    if any(each.story.sources[0].by_ocr for each in digest.stories):
        hint = f"{hint} {wording('digest.some_by_ocr')}".strip()
    notes.append(f"<i>{escape(' '.join([wording('digest.tap_a_number'), hint]).strip())}</i>")
    pages = in_rows(list(enumerate(digest.stories, start=1)), STORIES_PER_DIGEST)
    top, bottom = f"<b>{escape(heading)}</b>", "\n".join(filter(None, notes))
    return [
        _message(
            wording, page, top if page is pages[0] else "", bottom if page is pages[-1] else ""
        )
        for page in pages
    ]


def _message(wording: Wording, page: Sequence[tuple[int, Listed]], top: str, bottom: str) -> Reply:
    def text(detail: _Detail) -> str:
        entries = (
            _entry(wording, number, listed.story, detail, is_brief=at >= detail.summaries)
            for at, (number, listed) in enumerate(page)
        )
        return GAP.join(filter(None, [top, *entries, bottom]))

    def fullest(details: Sequence[_Detail]) -> str:
        """Every outlet, as far as the limits allow; then as many summaries as fit, each whole."""
        brief = next((each for each in details if _fits(text(each))), _NO_LINKS)
        fuller = (text(brief._replace(summaries=count)) for count in range(len(page), 0, -1))
        return next(filter(_fits, fuller), None) or text(brief)

    numbers = [button(wording.number(n), Action.STORY, listed.id) for n, listed in page]
    buttons = InlineKeyboardMarkup(in_rows(numbers, BUTTONS_PER_ROW))
    most = min(max(len(each.story.sources) for _, each in page), MessageLimit.MESSAGE_ENTITIES)
    details = [_Detail(outlets, summaries=0) for outlets in range(most, 0, -1)]
    one_link_each = Reply(fullest(details[-1:]), buttons, Reply(fullest([]), buttons))
    return Reply(fullest(details), buttons, one_link_each)


def _fits(markup: str) -> bool:
    return (
        markup.count("</") <= MessageLimit.MESSAGE_ENTITIES
        and len(markup.encode(errors="replace")) <= MOST_BYTES
        and utf16_length(html.unescape(_TAG.sub("", markup))) <= MessageLimit.MAX_TEXT_LENGTH
    )


def _entry(wording: Wording, number: int, story: Story, detail: _Detail, *, is_brief: bool) -> str:
    lines = [f"<b>{wording.number(number)}. {escape(shorten(story.title, LONGEST_TITLE))}</b>"]
    if story.summary and not is_brief:
        lines.append(escape(story.summary))
    lines.append(_outlets(wording, story.sources, detail))
    if story.other_tolls and is_brief:
        lines.append(escape(wording("digest.tolls_differ")))
    elif story.other_tolls:
        for toll in story.other_tolls[:MOST_TOLLS]:
            outlet = _name(toll.source) or wording("digest.a_post")
            lines.append(escape(wording("digest.other_toll", outlet=outlet, words=toll.words)))
    return "\n".join(filter(None, lines))


def _outlets(wording: Wording, sources: Sequence[Report], detail: _Detail) -> str:
    """The one that is quoted, and then the others, each once."""
    links: dict[str, str | None] = {}
    for source in sources:
        if name := _name(source):
            links.setdefault(name, source.url if detail.has_links else None)
    shown = [linked(escape(name), url) for name, url in links.items()][: detail.outlets]
    quoted = f"— {shown.pop(0)}" if _name(sources[0]) else ""
    if hidden := max(len(links) - detail.outlets, 0):
        shown.append(f"+{wording.number(hidden)}")
    others = f"{escape(wording('digest.also'))} {', '.join(shown)}" if shown else ""
    return " · ".join(filter(None, [quoted, others]))


def _name(source: Report) -> str:
    return shorten(source.outlet or (source.url and outlet_of(source.url)) or "", LONGEST_OUTLET)
