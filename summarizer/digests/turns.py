"""Whether a story that was sent has moved on."""

from collections.abc import Iterable
from typing import Any

from summarizer.digests import headlines
from summarizer.digests.feed_text import own_text
from summarizer.digests.tolls import tolls_of
from summarizer.stories import Report
from summarizer.text.words import tokenize_typed

Gist = dict[str, Any]

_OPENING = 600  # characters
_TURN_OF_TOLL = {"dead": "death", "injured": "injury"}


def gist(reports: Iterable[Report]) -> Gist:
    """What the reports tell of tolls and turns, and the time of the latest. It is fit for JSON."""
    tolls: dict[str, int] = {}
    turns: set[str] = set()
    latest = 0
    for report in reports:
        for kind, people, _ in tolls_of(report):
            tolls[kind] = max(people, tolls.get(kind, 0))
        opening = f"{report.title or ''} । {own_text(report)[:_OPENING]}"
        turns |= headlines.turns(tokenize_typed(opening))
        latest = max(latest, int(report.published.timestamp()) if report.published else 0)
    return {"tolls": tolls, "turns": sorted(turns), "latest": latest}


def has_moved_on(gist_when_sent: Gist, reports_now: Iterable[Report]) -> bool:
    """Whether a later report has a higher toll, or a turn in its headline that none had told.

    A lower toll is taken for a slower outlet's.
    """
    tolls, turns = gist_when_sent["tolls"], set(gist_when_sent["turns"])
    for report in reports_now:
        if report.published and report.published.timestamp() < gist_when_sent["latest"]:
            continue
        for kind, people, _ in tolls_of(report):
            # One death is often told with no number.
            if people > tolls.get(kind, int(_TURN_OF_TOLL[kind] in turns)):
                return True
        headline = tokenize_typed(report.title or "")
        if not headlines.asks(headline) and headlines.turns(headline) - turns:
            return True
    return False
