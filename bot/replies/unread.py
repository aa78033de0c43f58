"""The one line that lists what could not be read."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from bot.replies.markup import escape, linked, shorten
from bot.replies.wording import PHRASES, Wording
from bot.services.outcomes import Refused
from bot.utf16 import utf16_length
from summarizer.articles.web.links import web_link

MOST_NAMED = 10
LONGEST_LABEL = 45
LONGEST_LINK = 400


class Line(NamedTuple):
    html: str = ""
    length: int = 0  # as shown


def unread_line(wording: Wording, unread: Sequence[Refused]) -> Line:
    if not unread:
        return Line()
    named = [_entry(wording, each) for each in unread[:MOST_NAMED]]
    if others := len(unread) - len(named):
        named.append(_plain(wording("digest.and_more", count=others)))
    opening = _plain(wording("digest.unread") + " ")
    return Line(
        opening.html + ", ".join(each.html for each in named),
        opening.length + sum(each.length + len(", ") for each in named),
    )


def _entry(wording: Wording, refused: Refused) -> Line:
    link = web_link(refused.label) if len(refused.label.split()) == 1 else None
    label = unquote(link).partition("://")[2].removeprefix("www.") if link else refused.label
    name = _plain(shorten(label, LONGEST_LABEL) or wording("digest.a_post"))
    is_known = refused.cause in PHRASES["unread"]
    why = _plain(f" ({wording(f'unread.{refused.cause}')})" if is_known else "")
    target = link if link and len(link) <= LONGEST_LINK else None
    return Line(linked(name.html, target) + why.html, name.length + why.length)


def _plain(text: str) -> Line:
    return Line(escape(text), utf16_length(text))
