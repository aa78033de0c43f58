"""From a feed's bytes to its reports. Nothing here uses the network."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import median

from summarizer.articles.formats.payload import Payload
from summarizer.articles.web.links import story_url, web_link
from summarizer.errors import Cause, RefusedError
from summarizer.feeds import LONGEST_LEAD, Feed
from summarizer.feeds.catalogue import Outlet, find_outlet, load_catalogue, place_of
from summarizer.feeds.dates import read_moment
from summarizer.feeds.markup import Entry, feed_xml, is_sitemap_index, parse_xml
from summarizer.feeds.refusals import FeedRefusedError, for_a_feed
from summarizer.feeds.wording import plain_body, plain_line, plain_title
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
    names = [whole.get("title"), *(entry.get("news_name") for entry in entries[:1])]
    title = plain_line(next(filter(None, names), "")) or None
    base = url or web_link(whole.get("link"))
    reports = [report for entry in entries if (report := _report(entry, base))]
    known = load_catalogue() if outlets is None else outlets
    reports = _with_outlets(_with_short_stories(_with_ids(reports)), title, asked, known)
    return Feed(title, tuple(reports))


def _report(entry: Entry, base: str | None) -> Report | None:
    title = plain_title(entry.get("news_title") or entry.get("title") or "")
    opening, contents = entry.get("summary", ""), entry.get("content", ())
    # feedparser copies content into a missing summary, and puts a picture's caption among it.
    markups = {opening, *(part.value for part in contents if "html" in part.type)}
    bodies = {markup: plain_body(markup, title) for markup in sorted(markups)}
    body = max(bodies.values(), key=lambda body: len(body.text))
    if not title and not body.text:
        return None
    is_whole = len(body.text) > min(LONGEST_LEAD, 2 * len(bodies[opening].text))
    # feedparser takes any guid for the link of an entry that has none.
    link = web_link(
        entry.get("loc") or entry.get("link"), None if entry.get("guidislink") else base
    )
    moments = (read_moment(entry[field]) for field in _DATE_FIELDS if field in entry)
    source = entry.get("source", {}).get("title") or entry.get("news_name") or ""
    return Report(
        title=title or None,
        text=body.text,
        id=entry.get("id"),
        outlet=plain_line(source) or None,
        url=link,
        published=next(filter(None, moments), None),
        is_lead=body.is_cut or not is_whole,
    )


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


def _with_short_stories(reports: list[Report]) -> list[Report]:
    """Where most of a site's texts are whole, a short one that ends a sentence is whole too."""
    leads = defaultdict(list)
    for report in reports:
        leads[_host(report)].append(report.is_lead)
    whole_sites = {host for host, flags in leads.items() if median(flags) == 0}
    return [
        replace(report, is_lead=False)
        if _host(report) in whole_sites and report.text.endswith("।") and "\n" in report.text
        else report
        for report in reports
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
