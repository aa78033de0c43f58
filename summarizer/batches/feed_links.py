"""A link that may lead to an article, to a feed, or to a site that has one."""

import re

from summarizer.articles import Article
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.reading import Reading
from summarizer.errors import Cause, RefusedError
from summarizer.feeds import Feed
from summarizer.feeds.catalogue import load_catalogue, place_of
from summarizer.feeds.discovery import discover
from summarizer.feeds.polling import poll

# Only decides which is asked for first, which spares the site a request.
_LIKE_A_FEED = re.compile(r"\b(?:feeds?|rss2?|atom|xml)(?:\.\w+)?$|/(?:feeds?|rss)/")
_MAY_BE_A_FEED = (Cause.NOT_A_PAGE, Cause.LISTING)


async def article_or_feed(fetcher: Fetcher, link: str, reading: Reading) -> Article | Feed:
    host, path = place_of(link)
    is_site = not path and "?" not in link
    if is_site or any(place_of(outlet.site) == (host, path) for outlet in load_catalogue()):
        try:
            return (await discover(fetcher, link, outlets=load_catalogue()))[1]
        except RefusedError as error:
            return await _article_instead(fetcher, link, error)
    if _LIKE_A_FEED.search(path):
        try:
            return await _feed_at(fetcher, link)
        except RefusedError as error:
            return await _article_instead(fetcher, link, error)
    try:
        return await fetcher.fetch(link, reading)
    except RefusedError as error:
        if error.cause not in _MAY_BE_A_FEED:
            raise
        try:
            return await _feed_at(fetcher, link)
        except RefusedError as second:
            raise error if second.cause == Cause.NO_FEED else second from None


async def _feed_at(fetcher: Fetcher, link: str) -> Feed:
    return (await poll(fetcher, link)).feed or Feed(None, ())


async def _article_instead(fetcher: Fetcher, link: str, no_feed: RefusedError) -> Article:
    if no_feed.cause != Cause.NO_FEED:
        raise no_feed
    try:
        return await fetcher.fetch(link)
    except RefusedError:
        raise no_feed from None
