"""Plain lines, for a terminal or a pipe."""

from collections.abc import Iterator

from summarizer.briefings.entries import OTHER_SOURCES, OTHER_TOLL, Briefing, Credit, Entry

_INDENT = "\n   "


def as_lines(briefing: Briefing) -> str:
    stories = (_INDENT.join(_story(entry)) for entry in briefing.entries)
    return "\n\n".join([f"{briefing.heading}\n{briefing.scope}", *stories])


def _story(entry: Entry) -> Iterator[str]:
    yield f"{entry.number}. {entry.title}"
    if entry.summary:
        yield entry.summary
    yield f"— {_credit(entry.quoted)}"
    for credit, words in entry.other_tolls:
        yield f"{OTHER_TOLL}, {entry.who_counted(credit)}: {words}"
    for credit in entry.others:
        yield f"{OTHER_SOURCES}: {_credit(credit)}"


def _credit(credit: Credit) -> str:
    return " · ".join(filter(None, (credit.outlet, credit.when, credit.link)))
