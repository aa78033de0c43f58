"""Writes a story from the drafts of its reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from summarizer.digests.inputs import LONGEST_EVENT, outlet_of
from summarizer.digests.tolls import Toll, tolls_in, tolls_of
from summarizer.stories import OtherToll, Report, Story
from summarizer.text.normalise import normalise

MOST_DRAFTS = 4  # of one story's reports, in search of one that will do
_WITNESSES, _WITNESS_CHARACTERS = 6, 1500
_ECHO_WEIGHT = 0.5
_LEAST_GAIN = 0.6  # of a second sentence
LEAST_WORTH = _LEAST_GAIN / (1 + _ECHO_WEIGHT)
_MOST_OTHER_TOLLS = 3
_MOST_TOLL_WITNESSES = 30


class Extra(NamedTuple):
    """A second sentence that may be shown."""

    summary: str  # with the first
    worth: float
    new_stems: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Draft:
    """What one report could say in a digest."""

    report: Report
    headline: str
    is_plain: bool  # its headline is
    category: str
    summary: str = ""  # the least that stands by itself
    extras: tuple[Extra, ...] = ()
    is_on_point: bool = True  # its summary tells what the headline does, and not just background

    @property
    def has_summary(self) -> bool:
        return bool(self.summary)

    @property
    def will_do(self) -> bool:
        """No other report of its story need be drafted."""
        return self.has_summary and self.is_on_point and self.is_plain


def write(
    drafts: Sequence[Draft], others: Sequence[Report] = (), *, category: str | None = None
) -> Story:
    """Quote the first draft that will do, or else the one that comes nearest."""
    if not drafts:
        raise ValueError("A story needs at least one draft.")
    best = max(drafts, key=_standing)
    drafted = [best.report, *(each.report for each in drafts if each is not best)]
    sources = (*drafted, *_not_among(others, drafted))
    summary = _best_summary(best, sources[1:])
    other_tolls = _other_tolls(best, summary, sources[1:]) if sources[1:] else ()
    return Story(best.headline, summary, category or best.category, sources, other_tolls)


def _standing(draft: Draft) -> tuple[bool, bool, bool]:
    return draft.has_summary, draft.is_plain, draft.is_on_point


def _not_among(reports: Sequence[Report], drafted: list[Report]) -> list[Report]:
    """A drafted report may be one of these, with its page's text in place of its lead."""
    left = list(reports)
    for own in drafted:
        same = (
            at for at, each in enumerate(left) if each == own or (own.url and each.url == own.url)
        )
        if (at := next(same, None)) is not None:
            del left[at]
    return left


def _best_summary(draft: Draft, others: Sequence[Report]) -> str:
    """A second sentence must earn its place. A fact that other outlets report too helps it to."""
    if not draft.extras:
        return draft.summary
    told = [f"{each.title or ''} {each.text[:_WITNESS_CHARACTERS]}" for each in others[:_WITNESSES]]
    echo = normalise(" ".join(told))

    def gain(extra: Extra) -> float:
        echoed = sum(stem in echo for stem in extra.new_stems) / len(extra.new_stems)
        return extra.worth * (1 + _ECHO_WEIGHT * echoed)

    best = max(draft.extras, key=gain)
    return best.summary if gain(best) >= _LEAST_GAIN else draft.summary


def _other_tolls(draft: Draft, summary: str, others: Sequence[Report]) -> tuple[OtherToll, ...]:
    """One report for each count that differs from the quoted one's, the latest first."""
    own = [*tolls_in(draft.headline), *tolls_in(summary)]
    own += [toll for toll in tolls_of(draft.report) if toll.kind not in {t.kind for t in own}]
    newest = _newest_tolls([draft.report, *(o for o in others if _are_near(draft.report, o))])
    firsts = [(report, toll) for report, toll in newest if report is not draft.report]
    known = {toll[:2] for toll in own}
    counts = known | {toll[:2] for _, toll in firsts}
    found: dict[str, OtherToll] = {}
    for report, toll in firsts:
        if toll[:2] not in known and sum(kind == toll.kind for kind, _ in counts) > 1:
            known.add(toll[:2])
            found.setdefault(toll.words, OtherToll(report, toll.words))
    return tuple(found.values())[:_MOST_OTHER_TOLLS]


def _are_near(one: Report, other: Report) -> bool:
    """Undated reports may have brought two of different weeks together."""
    if one.published is None or other.published is None:
        return True
    return (
        abs(one.published.timestamp() - other.published.timestamp())
        <= LONGEST_EVENT.total_seconds()
    )


def _newest_tolls(reports: list[Report]) -> list[tuple[Report, Toll]]:
    """Each outlet's last word on the dead and on the injured, the latest first."""
    latest = sorted(reports, key=lambda each: -each.published.timestamp() if each.published else 0)
    newest: dict[tuple[str | int, str], tuple[Report, Toll]] = {}
    for place, report in enumerate(latest[:_MOST_TOLL_WITNESSES]):
        for toll in sorted(tolls_of(report), key=lambda each: each.kind):
            newest.setdefault((outlet_of(report) or place, toll.kind), (report, toll))
    return [*newest.values()]
