"""Whether a story that was sent has moved on."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from summarizer.digests import headlines
from summarizer.digests.feed_text import own_text
from summarizer.digests.figures import figures_in
from summarizer.digests.tolls import tolls_in, tolls_of
from summarizer.stories import Report
from summarizer.text.endings import splits
from summarizer.text.normalise import pattern
from summarizer.text.words import tokenize_typed, word_list

Gist = dict[str, Any]

_OPENING = 1500  # characters
_TOLD_WITHOUT_NUMBER = 2  # people, as in স্বামী-স্ত্রী নিহত
_SAID = word_list("speech_verbs")
_PAST_VERB = pattern("(?:েছে|েছেন|লেন)$")


def gist(reports: Iterable[Report]) -> Gist:
    """What the reports tell, and the time of the latest. It is fit for JSON."""
    tolls: dict[str, int] = {}
    figures: dict[str, int] = {}
    turns: set[str] = set()
    latest, is_preview = 0, True
    for report in reports:
        for kind, people, _ in tolls_of(report):
            tolls[kind] = max(people, tolls.get(kind, 0))
        headline, text = _words_of(report)
        words = [*headline, "।", *text]
        for thing, count in figures_in(words).items():
            figures[thing] = max(count, figures.get(thing, 0))
        bases = [next((base for base, _ in splits(word)), word) for word in words]
        turns |= headlines.turns_taken(words) | headlines.turns_taken(bases)
        is_preview &= headlines.looks_ahead(headline, _first_sentence(text))
        latest = max(latest, int(report.published.timestamp()) if report.published else 0)
    return {
        "tolls": tolls,
        "figures": figures,
        "turns": sorted(turns),
        "is_preview": is_preview,
        "latest": latest,
    }


def has_moved_on(gist_when_sent: Gist, reports_now: Iterable[Report]) -> bool:
    """Whether a later report has a higher toll or count, a new turn, or what all foretold."""
    return any(
        _raises_a_toll(gist_when_sent["tolls"], report) or _tells_more(gist_when_sent, report)
        for report in reports_now
        if not report.published or report.published.timestamp() >= gist_when_sent["latest"]
    )


def _raises_a_toll(told: dict[str, int], report: Report) -> bool:
    """A lower toll is taken for a slower outlet's, and a first one in the text for background."""
    in_headline = [*tolls_in((report.title or "")[:_OPENING])] if report.title else tolls_of(report)
    if any(each.kind == "dead" for each in in_headline):
        told = {"dead": _TOLD_WITHOUT_NUMBER} | told
    return any(people > told.get(kind, people) for kind, people, _ in tolls_of(report)[:1])


def _tells_more(told: Gist, report: Report) -> bool:
    headline, text = _words_of(report)
    lead = _first_sentence(text)
    headline = headline or lead
    if headlines.speaker(headline):
        return False
    figures = told.get("figures", {})  # a stored gist may lack them
    if any(count > figures.get(thing, count) for thing, count in figures_in(headline).items()):
        return True
    # That some were hurt, too, is a detail. What this news came "after" is its background.
    news = headline[headline.index("পর") + 1 :] if "পর" in headline else headline
    if headlines.turns_taken(news) - {*told["turns"], "injury"} and not headlines.asks(headline):
        return True
    return told["is_preview"] and _has_happened(headline + lead)


def _has_happened(words: list[str]) -> bool:
    is_past = any(map(_PAST_VERB.search, words))
    return is_past and _SAID.isdisjoint(words) and not any(map(headlines.is_future, words))


def _words_of(report: Report) -> tuple[list[str], list[str]]:
    title, text = (report.title or "")[:_OPENING], own_text(report)[:_OPENING]
    return tokenize_typed(title), tokenize_typed(text)


def _first_sentence(text: list[str]) -> list[str]:
    return [*takewhile(lambda token: token != "।", text)]
