"""Keeping to robots.txt (RFC 9309) when a page is fetched that nobody asked for."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import replace
from http import HTTPStatus
from typing import NamedTuple

from protego import Protego
from yarl import URL

from summarizer.articles import Article
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.reading import Reading
from summarizer.articles.refusals import refusal
from summarizer.articles.web.answer import Reply
from summarizer.articles.web.links import story_url
from summarizer.errors import Cause, RefusedError

_OUR_NAME = "Sarangsho"
_MOST_BYTES = 500 * 1024  # the least that the RFC has a reader take in
_MOST_SITES = 128
_KEEP_SECONDS = 12 * 3600
_KEEP_FAILURE_SECONDS = 10 * 60
_WAIT_SECONDS = 5  # it counts against the time of the page behind it


class _Known(NamedTuple):
    rules: "asyncio.Task[Protego | None]"
    asked_at: float

    @property
    def is_stale(self) -> bool:
        if not self.rules.done():
            return False
        has_rules = not self.rules.cancelled() and self.rules.result() is not None
        keep = _KEEP_SECONDS if has_rules else _KEEP_FAILURE_SECONDS
        return time.monotonic() - self.asked_at > keep


class Robots:
    """Keep one for as long as its fetcher, so that each site is asked for its rules once."""

    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._sites: OrderedDict[URL, _Known] = OrderedDict()

    async def allows(self, url: str) -> bool:
        """A site with no robots.txt allows everything, and one that fails to answer, nothing."""
        try:
            target = story_url(url)
        except RefusedError:
            return False
        rules = await self._rules(target.origin())
        return rules is not None and rules.can_fetch(str(target), _OUR_NAME)

    async def fetch(self, url: str, reading: Reading | None = None) -> Article:
        """As `Fetcher.fetch`, but refused as blocked at any hop that its site disallows."""
        return await self._fetcher.fetch(url, reading, check=self._check)

    async def sitemaps(self, url: str) -> list[str]:
        rules = await self._rules(story_url(url).origin())
        return list(rules.sitemaps) if rules else []

    async def _check(self, url: URL) -> None:
        if not await self.allows(str(url)):
            raise refusal(Cause.BLOCKED, "its robots.txt does not allow this page")

    async def _rules(self, site: URL) -> Protego | None:
        known = self._sites.pop(site, None)
        if known is None or known.is_stale:
            known = _Known(asyncio.create_task(self._download(site)), time.monotonic())
        self._sites[site] = known
        if len(self._sites) > _MOST_SITES:
            self._sites.popitem(last=False)
        return await asyncio.shield(known.rules)  # others may be waiting for it too

    async def _download(self, site: URL) -> Protego | None:
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                reply = await self._fetcher.request(f"{site}/robots.txt", {"Accept": "text/plain"})
            return await asyncio.to_thread(_parsed, reply)
        except (RefusedError, TimeoutError):
            return None


def _parsed(reply: Reply) -> Protego | None:
    is_busy = reply.status == HTTPStatus.TOO_MANY_REQUESTS
    if is_busy or reply.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return None
    whole = reply.unpacked()  # empty after any other error, which means that there are no rules
    return Protego.parse(replace(whole, data=whole.data[:_MOST_BYTES]).text(errors="replace"))
