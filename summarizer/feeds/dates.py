"""A time of publication, as feeds and batches write it."""

import datetime
import re
from contextlib import suppress
from email.utils import parsedate_to_datetime

from summarizer.stories import DHAKA
from summarizer.text.normalise import normalise, pattern

_LONGEST = 120
_LIKELY_YEARS = range(1971, 2100)  # an unset field shows as 1970 or the year 1
_DIGITS = str.maketrans("০১২৩৪৫৬৭৮৯", "0123456789")
_ZONE = re.compile(r"(?<=\d) ?(?:GMT|UTC)? ?([+-])(\d\d?):?(\d\d)?(?: \(.*\))?$")
_OFFSET = re.compile(r" ([+-]\d\d:?\d\d)$")
_CLOCK = re.compile(r"(?<![\d+:-])(\d\d?):(\d\d)")
_AFTER_NOON = pattern(r"(?<![a-z])p\.?m\b|পিএম|অপরাহ্ণ|অপরাহ্ন|দুপুর|বিকাল|বিকেল|সন্ধ্যা")
_BEFORE_NOON = pattern(r"(?<![a-z])a\.?m\b|এএম|পূর্বাহ্ণ|পূর্বাহ্ন|ভোর|সকাল")
_NIGHT = "রাত"
_EVENING_HOURS = range(6, 12)


def read_moment(written: str | None) -> datetime.datetime | None:
    """With no zone it is Dhaka's time, and with no time it is the start of the day."""
    text = normalise(" ".join((written or "").split())[:_LONGEST]).translate(_DIGITS)
    if _CLOCK.search(text):
        text = _ZONE.sub(_standard_zone, text.replace(" IST", " +0530"))
    for read in (_iso, _as_in_mail, _in_words):
        with suppress(ValueError, OverflowError):
            if text and (moment := read(text)) and moment.year in _LIKELY_YEARS:
                return moment if moment.tzinfo else moment.replace(tzinfo=DHAKA)
    return None


def _standard_zone(found: re.Match[str]) -> str:
    sign, hours, minutes = found[1], int(found[2]), found[3] or "00"
    # "-0000" would be read as no zone at all.
    return f" {sign if hours else '+'}{hours:02}{minutes}"


def _iso(text: str) -> datetime.datetime:
    return datetime.datetime.fromisoformat(re.sub(r" (?=[+-]\d{4}$)| (?:UTC|GMT)$", _joined, text))


def _joined(found: re.Match[str]) -> str:
    return "Z" if found[0].strip() else ""


def _as_in_mail(text: str) -> datetime.datetime | None:
    has_half_day = _AFTER_NOON.search(text) or _BEFORE_NOON.search(text)
    return None if has_half_day else parsedate_to_datetime(text)


def _in_words(text: str) -> datetime.datetime | None:
    from summarizer.articles.page.dates import find_date  # late, as it loads the HTML parser

    day = find_date([text, text.partition(" ")[0]], [])
    if day is None:
        return None
    hour, minute = map(int, clock.groups()) if (clock := _CLOCK.search(text)) else (0, 0)
    if clock and (_AFTER_NOON.search(text) or (_NIGHT in text and hour in _EVENING_HOURS)):
        hour = hour % 12 + 12
    elif hour == 12 and (_BEFORE_NOON.search(text) or _NIGHT in text):
        hour = 0
    offset = _OFFSET.search(text.replace(" GMT", " +0000").replace(" UTC", " +0000"))
    zone = datetime.datetime.strptime(offset[1], "%z").tzinfo if offset else None
    return datetime.datetime.combine(day, datetime.time(hour, minute), zone)
