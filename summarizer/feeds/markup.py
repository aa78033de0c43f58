"""From a feed's bytes to its entries, through feedparser."""

import io
import re
import sys
from dataclasses import replace
from typing import Any

import feedparser
from charset_normalizer.utils import any_specified_encoding

from summarizer.articles.formats.payload import Payload
from summarizer.articles.web.feed_roots import FEED_ROOT, opens_as_a_feed
from summarizer.articles.web.unpacking import GZIP_START, unpack
from summarizer.errors import Cause
from summarizer.feeds.refusals import MAX_FEED_BYTES, MAX_FEED_ITEMS, FeedRefusedError

Entry = dict[str, Any]

_ITEM = re.compile(r"<(?:\w+:)?(?:item|entry)[\s>]", re.IGNORECASE)
_SITEMAP_TAG = re.compile(r"<(/?)(urlset|sitemapindex|url|sitemap|loc)(?=[\s>])")
_AS_RSS = {"urlset": "rss", "sitemapindex": "rss", "url": "item", "sitemap": "item", "loc": "link"}
# feedparser takes a picture's caption for the story's, and compares each label with all the others.
_UNWANTED_TAG = re.compile(
    r"<(/?)(?:media:(?:title|description)|(?:\w+:)?(?:category|subject|keywords|tags))(?=[\s>/])"
)
_NEWS_PREFIX = re.compile(r"""xmlns:(\w+)\s*=\s*["'][^"']{0,100}sitemap-news""")
_NEWS_TITLE = re.compile(r"<(?:news:)?title[\s>]")
_CHARACTER_NUMBER = re.compile(r"&#(?:[xX]([0-9a-fA-F]+)|([0-9]+));")
_LONGEST_CHARACTER_NUMBER = 16
_SURROGATES = range(0xD800, 0xE000)


def feed_xml(payload: Payload) -> str | None:
    """The text from the root element on. With the doctype go all entities that it defines."""
    data = unpack(payload.data, "gzip") if payload.data.startswith(GZIP_START) else payload.data
    if not opens_as_a_feed(data):
        return None
    if len(data) > MAX_FEED_BYTES:
        raise FeedRefusedError(Cause.FEED_TOO_LARGE)
    charset = payload.charset or any_specified_encoding(data)
    text = replace(payload, data=data, charset=charset).text(errors="replace")
    root = FEED_ROOT.search(text)
    return _CHARACTER_NUMBER.sub(_if_a_character, text[root.start() :]) if root else None


def is_sitemap_index(xml: str) -> bool:
    return xml.startswith("<sitemapindex")


def parse_xml(xml: str) -> tuple[Entry, list[Entry]]:
    """What is said of the whole, and the entries. A sitemap's have keys such as `news_title`."""
    if xml.startswith("<urlset") or is_sitemap_index(xml):
        xml = _sitemap_as_rss(xml)
    if len(_ITEM.findall(xml)) > MAX_FEED_ITEMS:
        raise FeedRefusedError(Cause.FEED_TOO_LARGE)
    try:
        # A stream, because feedparser takes a string or bytes for an address or a path.
        stream = io.BytesIO(_UNWANTED_TAG.sub(r"<\1unwanted", xml).encode())
        parsed = feedparser.parse(stream, sanitize_html=False, resolve_relative_uris=False)
    except Exception:  # on markup that is broken enough, its forgiving parser raises anything
        raise FeedRefusedError(Cause.NO_FEED) from None
    if parsed.bozo and not parsed.entries and not parsed.feed.get("title"):
        raise FeedRefusedError(Cause.NO_FEED)
    return parsed.feed, parsed.entries


def field(entry: Entry, *names: str) -> str:
    """The first of these that is text. An element in an odd place can make it something else."""
    values = (entry[name] for name in names if name in entry)
    return next((value for value in values if value and isinstance(value, str)), "")


def _sitemap_as_rss(xml: str) -> str:
    """Renamed so, a sitemap gets feedparser's patience with XML that is not well-formed."""
    if (prefix := _NEWS_PREFIX.search(xml)) and prefix[1] != "news":
        xml = re.sub(rf"(</?|xmlns:){prefix[1]}(?=[:=\s])", r"\1news", xml)
    if not is_sitemap_index(xml) and not (
        _NEWS_TITLE.search(xml) or (prefix and "<loc" not in xml)
    ):
        raise FeedRefusedError(Cause.NO_FEED)  # a list of pages, with no headlines
    return _SITEMAP_TAG.sub(lambda tag: f"<{tag[1]}{_AS_RSS[tag[2]]}", xml)


def _if_a_character(found: re.Match[str]) -> str:
    """Half an emoji, written as a number, would cost the whole feed."""
    if len(found[0]) > _LONGEST_CHARACTER_NUMBER:
        return ""
    number = int(found[1], 16) if found[1] else int(found[2])
    return "" if number in _SURROGATES or number > sys.maxunicode else found[0]
