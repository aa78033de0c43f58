"""A digest's stories as every format shows them: single lines of text, and only web links."""

import datetime
import re
from collections.abc import Sequence, Set
from pathlib import PurePath
from typing import NamedTuple

from summarizer.briefings.gathering import link_of
from summarizer.digests.inputs import is_whole_day, outlet_of
from summarizer.feeds.catalogue import place_of
from summarizer.stories import DHAKA, Report, Story
from summarizer.text.months import MONTH_NAMES
from summarizer.text.terminal import printable

HEADING = "সংবাদ সংক্ষেপ"
OTHER_TOLL = "ভিন্ন হিসাব"
OTHER_SOURCES = "আরও"
_NO_STORIES = "কোনো খবর পাওয়া যায়নি"
_BY_OCR = " (ছবি থেকে পড়া)"
_NO_OUTLET = "অজানা সূত্র"
FOOTNOTE = "প্রতিটি খবরের শিরোনাম ও বাক্য তার নিচে উল্লেখ করা সূত্র থেকে হুবহু নেওয়া। সময় ঢাকার।"
_CATEGORIES = {
    "accident": "দুর্ঘটনা",
    "bangladesh": "বাংলাদেশ",
    "crime": "অপরাধ",
    "economics": "অর্থনীতি",
    "entertainment": "বিনোদন",
    "international": "আন্তর্জাতিক",
    "politics": "রাজনীতি",
    "sports": "খেলা",
}
_BANGLA_DIGITS = str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")
_NOT_CHARACTERS = re.compile("[\ud800-\udfff\ufffe\uffff]")  # which XML and UTF-8 cannot hold


class Credit(NamedTuple):
    outlet: str
    link: str | None
    published: datetime.datetime | None  # in Dhaka
    when: str  # the same in Bangla, or empty

    @property
    def iso_date(self) -> str:
        if self.published is None or is_whole_day(self.published):
            return self.published.date().isoformat() if self.published else ""
        return self.published.isoformat(timespec="minutes")


class Entry(NamedTuple):
    number: str
    title: str
    summary: str
    category: str
    quoted: Credit
    others: list[Credit]
    other_tolls: list[tuple[Credit, str]]

    def who_counted(self, credit: Credit) -> str:
        """The outlet of another toll, with its date if that is not the quoted report's."""
        days = {each.published.date() for each in (self.quoted, credit) if each.published}
        return f"{credit.outlet} ({credit.when})" if len(days) > 1 else credit.outlet


class Briefing(NamedTuple):
    heading: str
    scope: str  # its days, and how many stories and reports it has
    entries: list[Entry]


def as_briefing(stories: Sequence[Story], about: str | None = None) -> Briefing:
    entries = [_entry(number, story) for number, story in enumerate(stories, start=1)]
    heading = f"{HEADING}: {_line(about)}" if about else HEADING
    return Briefing(heading, _scope(entries) if entries else _NO_STORIES, entries)


def _entry(number: int, story: Story) -> Entry:
    reports = _each_once(story.sources)
    told = [*reports, *(toll.source for toll in story.other_tolls)]
    days = {moment.date() for moment in map(_in_dhaka, told) if moment}
    return Entry(
        _in_bangla(number),
        _line(story.title),
        _line(story.summary),
        _CATEGORIES.get(story.category, story.category),
        _credit(reports[0]),
        [_credit(report, days) for report in reports[1:]],
        [(_credit(toll.source, days), _line(toll.words)) for toll in story.other_tolls],
    )


def _each_once(reports: Sequence[Report]) -> list[Report]:
    """Exports overlap, and an outlet may give one report several addresses."""
    firsts, seen = [], set[tuple[str, str]]()
    for report in reports:
        title = _line(report.title or "")
        keys = {(place, title) for place in (link_of(report), title and outlet_of(report)) if place}
        if seen.isdisjoint(keys):
            firsts.append(report)
        seen |= keys
    return firsts


def _credit(report: Report, days: Set[datetime.date] = frozenset()) -> Credit:
    """Its day or year is left out where all of its story's `days` have the same."""
    link = link_of(report)
    file_name = PurePath(report.id).name if isinstance(report.id, str) else None
    outlet = _line(report.outlet or (place_of(link)[0] if link else file_name) or _NO_OUTLET)
    outlet += _BY_OCR if report.by_ocr else ""
    if (moment := _in_dhaka(report)) is None:
        return Credit(outlet, link, None, "")
    day = _day(moment, with_year=len({each.year for each in days}) != 1)
    if is_whole_day(moment):
        return Credit(outlet, link, moment, day)
    time = _in_bangla(f"{moment:%H:%M}")
    return Credit(outlet, link, moment, time if len(days) == 1 else f"{day}, {time}")


def _in_dhaka(report: Report) -> datetime.datetime | None:
    """A date with no time is the same date in any zone."""
    if (moment := report.published) is None:
        return None
    return moment.replace(tzinfo=DHAKA) if is_whole_day(moment) else moment.astimezone(DHAKA)


def _scope(entries: list[Entry]) -> str:
    cited = [credit for entry in entries for credit in (entry.quoted, *entry.others)]
    counts = _in_bangla(f"{len(cited)}টি প্রতিবেদন থেকে {len(entries)}টি খবর")
    if not (moments := [credit.published for credit in cited if credit.published]):
        return counts
    first, last = min(moments), max(moments)
    start = "" if first.date() == last.date() else f"{_day(first, first.year != last.year)} – "
    return f"{start}{_day(last)} · {counts}"


def _day(moment: datetime.datetime, with_year: bool = True) -> str:
    day = f"{moment.day} {MONTH_NAMES['bn'][moment.month - 1]}"
    return _in_bangla(f"{day} {moment.year}" if with_year else day)


def _in_bangla(figures: object) -> str:
    return str(figures).translate(_BANGLA_DIGITS)


def _line(text: str) -> str:
    return " ".join(_NOT_CHARACTERS.sub("\ufffd", printable(text)).split())
