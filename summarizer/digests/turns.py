"""Whether a story that was sent has moved on."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from summarizer.digests import headlines
from summarizer.digests.feed_text import own_text
from summarizer.digests.figures import figures_in
from summarizer.digests.tolls import tolls_in, tolls_of
from summarizer.stories import Report
from summarizer.text.normalise import pattern
from summarizer.text.words import tokenize_typed, word_list

Gist = dict[str, Any]

_OPENING = 1500  # characters
_TOLD_WITHOUT_NUMBER = 2  # people, as in স্বামী-স্ত্রী নিহত
_SAID = word_list("speech_verbs")
_PAST_VERB = pattern("(?:েছে|েছেন|লেন)$")


def gist(reports: Iterable[Report]) -> Gist:
    """What the reports tell, and the time of the latest. It is fit for JSON.

    A report's own count of a thing is its first. Its others, such as a running total, are `asides`.
    """
    tolls: dict[str, int] = {}
    figures: dict[str, int] = {}
    asides: set[str] = set()
    turns: set[str] = set()
    latest, is_preview = 0, True
    for report in reports:
        headline, text = _words_of(report)
        words = [*headline, "।", *text]
        asides |= _note_own_counts(tolls, (toll[:2] for toll in tolls_of(report)))
        asides |= _note_own_counts(figures, figures_in(words))
        turns |= headlines.turns_in_any_form(words)
        is_preview &= headlines.looks_ahead(headline, _first_sentence(text))
        latest = max(latest, int(report.published.timestamp()) if report.published else 0)
    return {
        "tolls": tolls,
        "figures": figures,
        "asides": sorted(asides),
        "turns": sorted(turns),
        "is_preview": is_preview,
        "latest": latest,
    }


def has_moved_on(gist_when_sent: Gist, reports_now: Iterable[Report]) -> bool:
    """Whether a later report has a higher toll or count, a new turn, or what all foretold."""
    return any(
        _raises_a_toll(gist_when_sent, report) or _tells_more(gist_when_sent, report)
        for report in reports_now
        if not report.published or report.published.timestamp() >= gist_when_sent["latest"]
    )


def _note_own_counts(highest: dict[str, int], counts: Iterable[tuple[str, int]]) -> set[str]:
    """Raise `highest` by one report's own counts, and give back its greater ones."""
    own: dict[str, int] = {}
    asides = set()
    for thing, count in counts:
        if count > own.setdefault(thing, count):
            asides.add(f"{thing} {count}")
        highest[thing] = max(own[thing], highest.get(thing, 0))
    return asides


def _is_higher(told: Gist, highest: dict[str, int], thing: str, count: int) -> bool:
    """Another outlet may headline what was told as an aside."""
    return count > highest.get(thing, count) and f"{thing} {count}" not in told["asides"]


def _raises_a_toll(told: Gist, report: Report) -> bool:
    """A lower toll is taken for a slower outlet's, and a first one in the text for background."""
    in_headline = [*tolls_in((report.title or "")[:_OPENING])] if report.title else tolls_of(report)
    tolls = told["tolls"]
    if any(each.kind == "dead" for each in in_headline):
        tolls = {"dead": _TOLD_WITHOUT_NUMBER} | tolls
    return any(_is_higher(told, tolls, *toll[:2]) for toll in tolls_of(report)[:1])


def _tells_more(told: Gist, report: Report) -> bool:
    headline, text = _words_of(report)
    lead = _first_sentence(text)
    headline = headline or lead
    if headlines.speaker(headline):
        return False
    if any(_is_higher(told, told["figures"], *figure) for figure in figures_in(headline)):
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
