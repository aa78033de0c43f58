"""Writes a story from the drafts of its reports."""

from collections.abc import Sequence
from dataclasses import dataclass

from summarizer.stories import Report, Story


@dataclass(frozen=True, slots=True)
class Draft:
    report: Report
    headline: str
    category: str
    summary: str

    @property
    def has_summary(self) -> bool:
        return bool(self.summary)


def write(drafts: Sequence[Draft], others: Sequence[Report] = ()) -> Story:
    best = max(drafts, key=lambda each: each.has_summary)
    drafted = [best.report, *(each.report for each in drafts if each is not best)]
    urls = {each.url for each in drafted if each.url}
    rest = [each for each in others if each not in drafted and each.url not in urls]
    return Story(best.headline, best.summary, best.category, (*drafted, *rest))
