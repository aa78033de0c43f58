"""Markdown, in which other people's words cannot become markup."""

import html
import re
from collections.abc import Iterator

from summarizer.briefings.entries import (
    FOOTNOTE,
    OTHER_SOURCES,
    OTHER_TOLL,
    Briefing,
    Credit,
    Entry,
)

# Marks that act anywhere, then those that open a list or underline a heading.
_MARKS = re.compile(r"[\\`*_\[\]|~#$^{}]|^[-+=]|(?:(?<=^[0-9])|(?<=[0-9]{2}))[.)](?= |$)")
_BRACKETS = str.maketrans({"(": "%28", ")": "%29", "[": "%5B", "]": "%5D"})


def render(briefing: Briefing) -> bytes:
    stories = (block for entry in briefing.entries for block in _story(entry))
    blocks = [f"# {_escaped(briefing.heading)}", briefing.scope, *stories, "---", FOOTNOTE]
    return ("\n\n".join(blocks) + "\n").encode()


def _story(entry: Entry) -> Iterator[str]:
    yield f"## {entry.number}. {_escaped(entry.title)}"
    if entry.summary:
        yield _escaped(entry.summary)
    yield f"— {_credit(entry.quoted)} · {entry.category}"
    for credit, words in entry.other_tolls:
        yield f"> **{OTHER_TOLL}**, {_credit(credit)}: {_escaped(words)}"
    if entry.others:
        yield f"{OTHER_SOURCES}: " + " · ".join(map(_credit, entry.others))


def _credit(credit: Credit) -> str:
    name = _escaped(credit.outlet)
    linked = f"[{name}]({credit.link.translate(_BRACKETS)})" if credit.link else name
    return f"{linked} ({credit.when})" if credit.when else linked


def _escaped(text: str) -> str:
    return html.escape(_MARKS.sub(r"\\\g<0>", text), quote=False)
