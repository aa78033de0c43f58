"""One HTML file that loads nothing and runs nothing."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import unquote

from summarizer.briefings.entries import (
    FOOTNOTE,
    OTHER_SOURCES,
    OTHER_TOLL,
    Briefing,
    Credit,
    Entry,
)

_BANGLA_ESCAPES = re.compile(r"%E0%A[67]%[89AB][0-9A-F]", re.IGNORECASE)
_PAGE = Path(__file__).with_name("page.html")


def render(briefing: Briefing) -> bytes:
    page = Template(_PAGE.read_text("utf-8")).substitute(
        heading=escape(briefing.heading),
        scope=briefing.scope,
        stories="\n".join(line for entry in briefing.entries for line in _story(entry)),
        footnote=FOOTNOTE,
    )
    return page.encode()


def _story(entry: Entry) -> Iterator[str]:
    yield "<article>"
    yield f'<h2><span class="number">{entry.number}.</span> {escape(entry.title)}</h2>'
    if entry.summary:
        yield f"<p>{escape(entry.summary)}</p>"
    yield f'<p class="quoted">{_credit(entry.quoted)} · {entry.category}</p>'
    if entry.quoted.link:
        address = _BANGLA_ESCAPES.sub(lambda found: unquote(found[0]), entry.quoted.link)
        yield f'<p class="address">{escape(address)}</p>'  # shown only in print
    for credit, words in entry.other_tolls:
        yield f'<p class="toll"><b>{OTHER_TOLL}</b> · {_credit(credit)}<br>{escape(words)}</p>'
    if entry.others:
        yield f'<p class="others">{OTHER_SOURCES}: {" · ".join(map(_credit, entry.others))}</p>'
    yield "</article>"


def _credit(credit: Credit) -> str:
    name = escape(credit.outlet)
    linked = f'<a href="{escape(credit.link)}">{name}</a>' if credit.link else name
    time = f' <time datetime="{credit.iso_date}">{credit.when}</time>' if credit.when else ""
    return f'<span class="credit">{linked}{time}</span>'
