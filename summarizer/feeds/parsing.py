"""From a feed's bytes to its reports. Nothing here uses the network."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from summarizer.articles.formats.payload import Payload
from summarizer.articles.web.links import story_url, web_link
from summarizer.errors import Cause, RefusedError
from summarizer.feeds import LONGEST_LEAD, Feed
from summarizer.feeds.catalogue import Outlet, find_outlet, load_catalogue, place_of
from summarizer.feeds.dates import read_moment
from summarizer.feeds.markup import Entry, feed_xml, field, is_sitemap_index, parse_xml
from summarizer.feeds.refusals import FeedRefusedError, for_a_feed
from summarizer.feeds.wording import Body, plain_body, plain_line, plain_title
from summarizer.stories import Report

_DATE_FIELDS = ("news_publication_date", "publication_date", "published", "updated", "lastmod")
_AFTER_THE_NAME = re.compile(r" [|:–—»-]+ .*| RSS\b.*")  # "Kalbela News | RSS Feed"


def read_feed(data: bytes, url: str | None = None, outlets: Sequence[Outlet] | None = None) -> Feed:
    """RSS, Atom or a news sitemap, gzipped or not, that came from `url` or from a file.

    Outlets are named from `outlets`, by default the shipped catalogue.
    """
    try:
        xml = feed_xml(Payload(data))
    except RefusedError as error:
        raise for_a_feed(error) from None
    if xml is None or is_sitemap_index(xml):
        raise FeedRefusedError(Cause.NO_FEED)
    return feed_of(xml, url, outlets, url)


def feed_of(xml: str, url: str | None, outlets: Sequence[Outlet] | None, asked: str | None) -> Feed:
    """`asked` is the address as a catalogue has it, and `url` is where its redirects ended."""
    whole, entries = parse_xml(xml)
    names = [field(whole, "title"), *(field(entry, "news_name") for entry in entries[:1])]
    title = plain_line(next(filter(None, names), "")) or None
    base = url or web_link(field(whole, "link"))
    reports = _with_short_stories([read for entry in entries if (read := _read(entry, base))])
    known = load_catalogue() if outlets is None else outlets
    reports = _with_outlets(_with_ids(reports), title, asked, known)
    return Feed(title, tuple(reports))


def _read(entry: Entry, base: str | None) -> tuple[Report, Body] | None:
    title = plain_title(field(entry, "news_title", "title"))
    opening, contents = field(entry, "summary"), entry.get("content", ())
    markups = {opening, *(field(part, "value") for part in contents if isinstance(part, dict))}
    bodies = {markup: plain_body(markup, title) for markup in sorted(markups)}
    body = max(bodies.values(), key=lambda body: len(body.text))
    if not title and not body.text:
        return None
    is_whole = len(body.text) > min(LONGEST_LEAD, 2 * len(bodies[opening].text))
    # feedparser takes any guid for the link of an entry that has none.
    link = web_link(field(entry, "link"), base if entry.get("links") else None)
    moments = (read_moment(field(entry, name)) for name in _DATE_FIELDS if name in entry)
    source = field(entry.get("source") or {}, "title") or field(entry, "news_name")
    report = Report(
        title=title or None,
        text=body.text,
        outlet=plain_line(source) or None,
        url=link,
        published=next(filter(None, moments), None),
        is_lead=body.is_cut or not is_whole,
    )
    return report, body


def _with_ids(reports: list[Report]) -> list[Report]:
    """The link is the id, since guids repeat. An entry that is listed twice is kept once."""
    distinct: dict[tuple[str, str], Report] = {}
    for report in reports:
        distinct.setdefault((_address(report), report.title or report.text), report)
    uses = Counter(address for address, _ in distinct)
    return [
        replace(report, id=address if address and uses[address] == 1 else _hashed(address, words))
        for (address, words), report in distinct.items()
    ]


def _address(report: Report) -> str:
    with suppress(RefusedError):
        return str(story_url(report.url or ""))
    return report.url or ""


def _hashed(address: str, words: str) -> str:
    return f"{address}#{hashlib.sha256(words.encode()).hexdigest()[:16]}"


def _with_short_stories(entries: list[tuple[Report, Body]]) -> list[Report]:
    """Where most of a site's texts are whole, so is a short one that shows no sign of a cut."""
    every = Counter(_host(report) for report, _ in entries)
    whole = Counter(_host(report) for report, _ in entries if not report.is_lead)
    return [
        replace(report, is_lead=False)
        if whole[_host(report)] * 2 > every[_host(report)]
        and body.text.endswith("।")
        and not body.is_cut
        else report
        for report, body in entries
    ]


def _with_outlets(
    reports: list[Report], title: str | None, url: str | None, outlets: Sequence[Outlet]
) -> list[Report]:
    """By the catalogue, or the entry, or the feed's own name unless it gathers many sites."""
    hosts = Counter(map(_host, reports))
    listed = next((outlet.name for outlet in outlets if url in outlet.feeds), None)
    own_name = _AFTER_THE_NAME.sub("", title or "")

    def name(report: Report) -> str | None:
        host = _host(report)
        is_own = not host or hosts[host] * 2 > len(reports)
        if listed and is_own:
            return listed
        known = find_outlet(report.url, outlets) if report.url else None
        return known.name if known else report.outlet or (is_own and own_name) or host or None

    return [replace(report, outlet=name(report)) for report in reports]


def _host(report: Report) -> str:
    return place_of(report.url or "")[0]
