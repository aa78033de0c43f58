"""Whether a story that was sent has moved on."""

from collections.abc import Iterable
from typing import Any

from summarizer.digests import headlines
from summarizer.digests.feed_text import own_text
from summarizer.digests.tolls import tolls_of
from summarizer.stories import Report
from summarizer.text.endings import splits
from summarizer.text.words import tokenize_typed

Gist = dict[str, Any]

_OPENING = 1500  # characters
_TOLD_WITHOUT_NUMBER = 2  # people, as in স্বামী-স্ত্রী নিহত


def gist(reports: Iterable[Report]) -> Gist:
    """What the reports tell of tolls and turns, and the time of the latest. It is fit for JSON."""
    tolls: dict[str, int] = {}
    turns: set[str] = set()
    latest = 0
    for report in reports:
        for kind, people, _ in tolls_of(report):
            tolls[kind] = max(people, tolls.get(kind, 0))
        opening = f"{report.title or ''} । {own_text(report)[:_OPENING]}"
        done = headlines.as_done(tokenize_typed(opening))
        turns |= headlines.turns(done + [base for word in done for base, _ in splits(word)])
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
        for kind, people, _ in tolls_of(report)[:1]:
            if people > tolls.get(kind, _TOLD_WITHOUT_NUMBER if kind == "dead" else people):
                return True
        # That some were hurt, too, is a detail.
        if _turns_reported(tokenize_typed(report.title or "")) - turns - {"injury"}:
            return True
    return False


def _turns_reported(headline: list[str]) -> set[str]:
    is_news = not (headlines.asks(headline) or headlines.speaker(headline))
    return headlines.turns(headlines.as_done(headline)) if is_news else set()
