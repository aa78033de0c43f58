"""The day of publication, where the page states it."""

import datetime
import re
from collections.abc import Iterable

from summarizer.articles.page.layout import Line
from summarizer.articles.page.phrases import pattern

_DHAKA = datetime.timezone(datetime.timedelta(hours=6))
_MONTHS = (
    "জানু|jan", "ফেব্রু|feb", "মার্চ|mar", "এপ্রিল|apr", "মে(?=[ ,])|may", "জুন|jun", "জুলাই|jul",
    "আগস্ট|আগষ্ট|অগাস্ট|অগস্ট|aug", "সেপ্টে|sep", "অক্টো|oct", "নভে|nov", "ডিসে|dec",
)  # fmt: skip
_MONTH_PATTERNS = [pattern(month) for month in _MONTHS]
_MONTH = rf"(?:{'|'.join(_MONTHS)})[^\s\d]*"
_WRITTEN = (
    pattern(rf"(?<!\d)(?P<day>\d\d?)[^\s\d]{{0,2}} (?P<month>{_MONTH} )(?P<year>\d{{4}})"),
    pattern(rf"(?P<month>{_MONTH} )(?P<day>\d\d?),? (?P<year>\d{{4}})"),
)
_OTHER_DAY = pattern("আপডেট|হালনাগাদ|প্রিন্ট ?:|আজ |updated|modified")
_STAMP = pattern(r"প্রকাশ|published|\d:\d\d")


def find_date(declared: Iterable[str], under_headline: Iterable[Line]) -> datetime.date | None:
    """From the metadata, or else from a date line between the headline and the story."""
    for text in declared:
        if date := _iso_date(text) or _written_date(text):
            return date
    for line in under_headline:
        text = _OTHER_DAY.split(line.text, maxsplit=1)[0]
        is_date_line = len(text) < 35 or (len(text) < 120 and _STAMP.search(text))
        if is_date_line and not line.is_heading and (date := _written_date(text)):
            return date
    return None


def _iso_date(text: str) -> datetime.date | None:
    try:
        moment = datetime.datetime.fromisoformat(re.sub(r"\s*(?=[+-]\d\d:?\d\d$)", "", text))
    except ValueError:
        return None
    if not 1971 <= moment.year < 2100:  # an unset field shows as 1970 or the year 1
        return None
    # A story of the small hours in Dhaka belongs to the day before in UTC.
    return (moment.astimezone(_DHAKA) if moment.tzinfo == datetime.UTC else moment).date()


def _written_date(text: str) -> datetime.date | None:
    found = _WRITTEN[0].search(text) or _WRITTEN[1].search(text)
    if not found:
        return None
    month = next(n for n, name in enumerate(_MONTH_PATTERNS, 1) if name.match(found["month"]))
    try:
        return datetime.date(int(found["year"]), month, int(found["day"]))
    except ValueError:
        return None
