"""From a site's address to its feed."""

import asyncio
import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from urllib.parse import urljoin, urlsplit

from summarizer.articles.fetcher import Fetcher
from summarizer.articles.web.links import story_url, web_link
from summarizer.errors import Cause, RefusedError
from summarizer.feeds import Feed
from summarizer.feeds.catalogue import Outlet, place_of
from summarizer.feeds.polling import Run, ask
from summarizer.feeds.refusals import FeedRefusedError, for_a_feed
from summarizer.feeds.robots import Robots
from summarizer.feeds.signposts import Signposts, news_first

MAX_SECONDS = 30
MAX_ADDRESSES = 16  # and robots.txt
_MOST_OF_A_KIND = 3  # of a page's feeds, robots.txt's sitemaps, or an index's
_USUAL_PATHS = (
    "feed",
    "rss.xml",
    "rss/rss.xml",
    "rss",
    "feed.xml",
    "atom.xml",
    "news-sitemap.xml",
    "news_sitemap.xml",
    "sitemap.xml",
)
# A front page that answers so may still have a feed that is open.
_WORTH_GOING_ON = (Cause.BLOCKED, Cause.PAYWALL, Cause.SITE_ERROR, Cause.NO_FEED)
_DATED = re.compile(r"20\d\d")


async def discover(
    fetcher: Fetcher,
    address: str,
    run: Run = asyncio.to_thread,
    outlets: Sequence[Outlet] | None = None,
) -> tuple[str, Feed]:
    """The address to poll and its feed, from a feed's address or a site's."""
    try:
        async with asyncio.timeout(MAX_SECONDS):
            return await _Search(fetcher, run, outlets).start(address)
    except TimeoutError:
        raise FeedRefusedError(Cause.TIMEOUT, "The site took too long to answer.") from None
    except RefusedError as error:
        raise for_a_feed(error) from None


class _Search:
    def __init__(self, fetcher: Fetcher, run: Run, outlets: Sequence[Outlet] | None) -> None:
        self._fetcher, self._run, self._outlets = fetcher, run, outlets
        self._asked: set[str] = set()

    async def start(self, address: str) -> tuple[str, Feed]:
        url, linked, failure = str(story_url(address)), [], FeedRefusedError(Cause.NO_FEED)
        try:
            reply, found = await ask(self._fetcher, address, self._run, self._outlets)
        except FeedRefusedError as error:
            is_bare_front = error.cause == Cause.NOT_FOUND and not place_of(url)[1]
            if error.cause in _WORTH_GOING_ON:
                failure = error
            elif not is_bare_front:
                raise
        else:
            landed = reply.packed.url or url
            # A redirect may change tomorrow, but the scheme that answered will not.
            url = url if landed.startswith("https:") else url.replace("https:", "http:", 1)
            if isinstance(found, Feed):
                return url, found
            if found and found.is_index and (news := await self._in_index(url, found)):
                return news
            url, linked = landed, found.links if found else []
        self._asked.add(url)
        async with aclosing(self._candidates(url, linked)) as candidates:
            async for candidate in candidates:
                if news := await self._try(candidate):
                    return news
        raise failure

    async def _candidates(self, url: str, linked: list[str]) -> AsyncGenerator[str, None]:
        known = (each for each in self._outlets or () if place_of(each.site) == place_of(url))
        for link in [*linked[:_MOST_OF_A_KIND], *(outlet.feeds[0] for outlet in known)]:
            yield link
        listed = [web_link(link, url) for link in await Robots(self._fetcher).sitemaps(url)]
        for link in news_first(list(filter(None, listed)))[:_MOST_OF_A_KIND]:
            yield link
        if section := place_of(url)[1] and urlsplit(url).path.rstrip("/"):  # or an edition
            yield urljoin(url, f"{section}/feed")
            yield urljoin(url, f"{section}/rss.xml")
        for path in _USUAL_PATHS:
            yield urljoin(url, f"/{path}")

    async def _try(self, url: str, *, is_in_index: bool = False) -> tuple[str, Feed] | None:
        if url in self._asked or len(self._asked) >= MAX_ADDRESSES:
            return None
        self._asked.add(url)
        try:
            _, found = await ask(self._fetcher, url, self._run, self._outlets)
        except FeedRefusedError:
            return None
        if isinstance(found, Signposts) and found.is_index and not is_in_index:
            return await self._in_index(url, found)
        return (url, found) if isinstance(found, Feed) and found.reports else None

    async def _in_index(self, url: str, index: Signposts) -> tuple[str, Feed] | None:
        for link in index.links[:_MOST_OF_A_KIND]:
            if news := await self._try(link, is_in_index=True):
                # One day's sitemap is soon out of date, while its index leads to each day's.
                is_daily = link == index.links[0] and _DATED.search(urlsplit(link).path)
                return (url if is_daily else link), news[1]
        return None
