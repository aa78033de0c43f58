"""What a site's answer is: a feed, or a page or a sitemap index that points to feeds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from summarizer.articles.formats.payload import Payload
from summarizer.articles.web.answer import Reply
from summarizer.articles.web.links import web_link
from summarizer.feeds import Feed
from summarizer.feeds.catalogue import Outlet

_FEED_LINKS = "link[rel~=alternate i]:is([type*=rss i], [type*=atom i], [type*=rdf i])"
_OF_COMMENTS = re.compile(r"comments?\b", re.IGNORECASE)
_OF_NEWS = re.compile(r"//[^/]*/.*news", re.IGNORECASE)  # in the path, since many hosts say so
_HEAD_CHARACTERS = 300_000


class Signposts(NamedTuple):
    links: list[str]  # the likeliest first
    is_index: bool


def read_reply(reply: Reply, asked: str, outlets: Sequence[Outlet] | None) -> Feed | Signposts:
    """A job for a worker: it and its result can be pickled."""
    # The parsers come late, so that a process which only hands out this job does not load them.
    from summarizer.feeds.markup import feed_xml, is_sitemap_index
    from summarizer.feeds.parsing import feed_of

    payload = reply.unpacked()
    xml = feed_xml(payload)
    if xml is None:
        return Signposts(_linked_feeds(payload), is_index=False)
    if is_sitemap_index(xml):
        return Signposts(_listed_sitemaps(xml, payload.url), is_index=True)
    return feed_of(xml, payload.url, outlets, asked)


def news_first(sitemaps: Sequence[str]) -> list[str]:
    return sorted(sitemaps, key=lambda link: not _OF_NEWS.search(link))


def _linked_feeds(page: Payload) -> list[str]:
    from summarizer.articles.page.parsing import parse

    links = (
        web_link(str(element.attrs.get("href") or ""), page.url)
        for element in parse(page.text(errors="replace")[:_HEAD_CHARACTERS]).select(_FEED_LINKS)
        if not _OF_COMMENTS.search(f"{element.attrs.get('href')} {element.attrs.get('title')}")
    )
    return list(filter(None, links))


def _listed_sitemaps(xml: str, url: str | None) -> list[str]:
    from summarizer.feeds.markup import field, parse_xml

    _, entries = parse_xml(xml)
    # Where there is a sitemap a day, the last by its time or else by its name is today's.
    entries.sort(key=lambda entry: (field(entry, "lastmod"), field(entry, "link")), reverse=True)
    return news_first(
        list(filter(None, (web_link(field(entry, "link"), url) for entry in entries)))
    )
