"""Which of a catalogue's feeds this host can read."""

import asyncio
import datetime
from collections.abc import Sequence
from typing import NamedTuple

from summarizer.articles.fetcher import Fetcher
from summarizer.errors import RefusedError
from summarizer.feeds.catalogue import Outlet
from summarizer.feeds.polling import poll

_AT_ONCE = 16


class Checked(NamedTuple):
    outlet: Outlet
    url: str
    problem: str | None = None  # one line; None if the feed was read and has items
    items: int = 0
    newest: datetime.datetime | None = None


async def check_catalogue(fetcher: Fetcher, outlets: Sequence[Outlet]) -> list[Checked]:
    """One result for each feed, in the catalogue's order."""
    turns = asyncio.Semaphore(_AT_ONCE)

    async def check(outlet: Outlet, url: str) -> Checked:
        try:
            async with turns:
                feed = (await poll(fetcher, url, outlets=outlets)).feed
        except RefusedError as error:
            return Checked(outlet, url, str(error))
        if not (feed and feed.reports):
            return Checked(outlet, url, "The feed has no items.")
        times = (report.published for report in feed.reports if report.published)
        return Checked(outlet, url, None, len(feed.reports), max(times, default=None))

    return await asyncio.gather(*(check(each, url) for each in outlets for url in each.feeds))
