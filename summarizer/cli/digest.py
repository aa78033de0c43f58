"""`sarangsho digest`."""

import datetime
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from summarizer.briefings.entries import as_briefing
from summarizer.briefings.formats import renderer_for
from summarizer.briefings.formats.terminal import as_lines
from summarizer.briefings.gathering import gather, is_only_a_lead, read_inputs
from summarizer.briefings.saving import check_target, save
from summarizer.cli.reading import tell, with_progress
from summarizer.digests.whole import digest
from summarizer.errors import SetupError
from summarizer.feeds.dates import read_moment
from summarizer.model import Model, load_model
from summarizer.stories import DHAKA, Report, Story
from summarizer.text.terminal import printable, printable_json
from summarizer.text.words import HAS_WORD

_STORIES_WITH_PAGES = 100  # unless --stories asks for more
_SPAN = re.compile(r"(\d{1,4}) ?(m|min|minutes?|h|hours?|d|days?|w|weeks?)(?: ago)?")
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_DAYS_BACK = {"today": 0, "আজ": 0, "yesterday": 1, "গতকাল": 1}


@dataclass(frozen=True)
class DigestOptions:
    stories: int | None
    about: str | None
    since: str | None
    offline: bool
    output: Path | None
    model: str | None
    as_json: bool


def digest_all(arguments: list[str], options: DigestOptions) -> bool:
    """Print or save the digest of all that can be read; return whether that was everything."""
    about, output = options.about, options.output
    since = None if options.since is None else read_since(options.since)
    if about is not None and not HAS_WORD.search(about):
        raise SetupError("--about takes one or more words.")
    if output:
        check_target(output, arguments)
        render = renderer_for(output)
    model = load_model(options.model)

    read = partial(read_inputs, offline=options.offline)
    reports, is_whole = gather(with_progress(read, arguments, "Reading"), tell)
    if not reports and not is_whole:
        return False
    stories = digest(
        reports, stories=options.stories, about=about, since=since, model=options.model
    )
    if not stories:
        _note(f"none of the {len(reports):,} reports matches." if reports else "there is no news.")
    if not options.offline:
        stories = _with_pages(stories, options.stories or _STORIES_WITH_PAGES, model)

    if output:
        save(output, render(as_briefing(stories, about)))
    if options.as_json:
        print(printable_json({"stories": [_story_fields(story) for story in stories]}))
    elif not output:
        print(as_lines(as_briefing(stories, about)))
    return is_whole


def read_since(given: str) -> datetime.datetime:
    now, words = datetime.datetime.now(DHAKA), given.strip().lower()
    if span := _SPAN.fullmatch(words):
        return now - datetime.timedelta(**{_UNITS[span[2][0]]: int(span[1])})
    if words in _DAYS_BACK:
        day = now.date() - datetime.timedelta(days=_DAYS_BACK[words])
        return datetime.datetime.combine(day, datetime.time(), DHAKA)
    if moment := read_moment(given):
        return moment
    raise SetupError(
        "--since takes a span such as 12h or 2d, today, yesterday, "
        "or a time such as 2026-04-12 or 2026-04-12T07:30."
    )


def _with_pages(stories: list[Story], most: int, model: Model) -> list[Story]:
    if not _have_leads(stories[:most]):
        return stories
    from summarizer.briefings.pages import with_pages  # late, so that files start quickly

    rewritten, unread = with_pages(stories[:most], model)
    if unread:
        sites = ", ".join(f"{site} ({pages})" for site, pages in unread.most_common())
        _note(f"leads stand in for pages that could not be read: {sites}.")
    if _have_leads(stories[most:]):
        _note(f"pages were fetched for the first {most} stories; --stories N fetches them for N.")
    return [*rewritten, *stories[most:]]


def _have_leads(stories: Sequence[Story]) -> bool:
    return any(each.url and is_only_a_lead(each) for story in stories for each in story.sources)


def _story_fields(story: Story) -> dict[str, object]:
    return {
        "title": story.title,
        "summary": story.summary,
        "category": story.category,
        "sources": [_source_fields(report) for report in story.sources],
        "other_tolls": [
            {"words": toll.words, "source": _source_fields(toll.source)}
            for toll in story.other_tolls
        ],
    }


def _source_fields(report: Report) -> dict[str, object]:
    named = {name: getattr(report, name) for name in ("id", "title", "outlet", "url")}
    named |= {"by_ocr": True} if report.by_ocr else {}
    return named | {"published": report.published.isoformat() if report.published else None}


def _note(message: str) -> None:
    print(printable(f"note: {message}"), file=sys.stderr)
