"""From a command's sources to the reports of a digest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from summarizer.articles.formats.parts import OnProgress
from summarizer.articles.web.links import has_scheme, web_link
from summarizer.batches import BY_OCR, Item
from summarizer.batches.link_lists import LINK, with_links_fetched
from summarizer.batches.sources import read_sources
from summarizer.digests.feed_text import is_whole
from summarizer.digests.inputs import report_of
from summarizer.feeds import LONGEST_LEAD
from summarizer.feeds.catalogue import outlet_name
from summarizer.feeds.dates import read_moment
from summarizer.stories import Report
from summarizer.text.words import HAS_WORD

_OFFLINE = "this link was not fetched, because of --offline."
_NO_WORDS = "there is no text to read here."


def read_inputs(
    arguments: Sequence[str], *, offline: bool, on_progress: OnProgress | None = None
) -> Iterator[Item]:
    """As `read_sources`, with feeds. A row that has a title is not fetched, since it is a lead."""
    items = read_sources(arguments, fetch=False, on_progress=on_progress)
    if offline:
        return (replace(item, problem=_OFFLINE) if _is_bare_link(item) else item for item in items)
    return with_links_fetched(items, wanted=_is_bare_link, or_feeds=True, on_progress=on_progress)


def gather(items: Iterable[Item], tell: Callable[[Item, str], None]) -> tuple[list[Report], bool]:
    """The reports, and whether every input could be read. `tell` hears of each that could not."""
    reports: list[Report] = []
    of_feeds: dict[object, Report] = {}
    all_read = True
    for item in items:
        if item.feed is not None:
            for report in item.feed.reports:  # a site's feeds overlap
                known = of_feeds.get(report.id, report)
                of_feeds[report.id] = max(known, report, key=lambda each: len(each.text))
        elif problem := item.problem or _lack_of_words(item):
            tell(item, problem)
            all_read &= item.is_skipped
        else:
            reports.append(report := _as_report(item))
            if item.article.by_ocr:
                tell(item, BY_OCR)
            if item.published and not report.published:
                tell(item, "note: its date is left out; write it as 2026-04-12.")
    return [*reports, *of_feeds.values()], all_read


def link_of(report: Report) -> str | None:
    """Its address, if that is one to click. A row may leave out the scheme, or hold anything."""
    url = report.url or ""
    return web_link(f"https://{url}" if LINK.match(url) and not has_scheme(url) else url)


def is_only_a_lead(report: Report) -> bool:
    """A feed says so. A row of a batch shows it by having no text, or one that is cut off."""
    text = report.text.strip()
    return report.is_lead or (len(text) <= LONGEST_LEAD and not is_whole(text))


def _is_bare_link(item: Item) -> bool:
    return item.needs_fetching and not item.article.title


def _lack_of_words(item: Item) -> str | None:
    has_words = HAS_WORD.search(item.article.title or "") or HAS_WORD.search(item.article.text)
    return None if has_words else _NO_WORDS


def _as_report(item: Item) -> Report:
    report = report_of(item.article)
    link = None if report.outlet else link_of(report)
    return replace(
        report,
        id=item.source if item.id is None else item.id,
        outlet=outlet_name(link) if link else report.outlet,
        published=read_moment(item.published) or report.published,
    )
