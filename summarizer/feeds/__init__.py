"""RSS, Atom and news sitemaps. Importing this or `catalogue` loads no XML or HTTP library."""

from dataclasses import dataclass

from summarizer.stories import Report

LONGEST_LEAD = 700  # characters; publishing systems cut theirs at 60 to 500


@dataclass(frozen=True)
class Feed:
    title: str | None
    reports: tuple[Report, ...]  # in the feed's order; each `id` is a string of its own
