"""The day of publication, where the page states it."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress

from summarizer.articles.page.layout import Line, comparable
from summarizer.stories import DHAKA
from summarizer.text.months import MONTH_NUMBERS

# A month's name may run on, as in "Sept." or "মার্চ,", but মেয়র and মেলা are not May.
_MONTH = rf"(?!মে[^ ,])(?P<month>{'|'.join(MONTH_NUMBERS)})[^\s\d]*"
_DAY_FIRST = re.compile(rf"(?<!\d)(?P<day>\d\d?)[^\s\d]{{0,2}} {_MONTH} (?P<year>\d{{4}})")
_MONTH_FIRST = re.compile(rf"{_MONTH} (?P<day>\d\d?),? (?P<year>\d{{4}})")
_OTHER_DAY = re.compile("আপডেট|হালনাগাদ|প্রিন্ট ?:|আজ |updated|modified")
_STAMP = re.compile(r"প্রকাশ|published|\d:\d\d")
_LONGEST_BARE_DATE = 34
_LONGEST_STAMP = 119
_LIKELY_YEARS = range(1971, 2100)  # an unset field shows as 1970 or the year 1


def find_date(declared: Iterable[str], under_headline: Iterable[Line]) -> datetime.date | None:
    """From the metadata, or else from a date line between the headline and the story."""
    for text in declared:
        if date := _iso_date(text) or _written_date(comparable(text)):
            return date
    for line in under_headline:
        text = _OTHER_DAY.split(line.key, maxsplit=1)[0]
        longest = _LONGEST_STAMP if _STAMP.search(text) else _LONGEST_BARE_DATE
        if len(text) <= longest and not line.is_heading and (date := _written_date(text)):
            return date
    return None


def is_date_line(line: Line) -> bool:
    is_short = len(line.text) <= _LONGEST_BARE_DATE
    return is_short and bool(_STAMP.search(line.key) or _written_date(line.key))


def _iso_date(text: str) -> datetime.date | None:
    try:
        moment = datetime.datetime.fromisoformat(re.sub(r"\s*(?=[+-]\d\d:?\d\d$)", "", text))
    except ValueError:
        return None
    if moment.year not in _LIKELY_YEARS:
        return None
    # A story of the small hours in Dhaka belongs to the day before in UTC.
    return (moment.astimezone(DHAKA) if moment.tzinfo == datetime.UTC else moment).date()


def _written_date(text: str) -> datetime.date | None:
    if found := _DAY_FIRST.search(text) or _MONTH_FIRST.search(text):
        with suppress(ValueError):  # a day that the month does not have
            month = MONTH_NUMBERS[found["month"]]
            return datetime.date(int(found["year"]), month, int(found["day"]))
    return None
