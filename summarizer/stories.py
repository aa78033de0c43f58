"""What a digest takes and what it returns."""

import datetime
from dataclasses import dataclass

DHAKA = datetime.timezone(datetime.timedelta(hours=6))  # a time with no zone is read in this one


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """One outlet's article or feed item. It needs a title or a text."""

    title: str | None = None
    text: str = ""
    id: object = None
    outlet: str | None = None
    url: str | None = None
    published: datetime.datetime | None = None  # with a time zone
    is_lead: bool = False  # the text is only a feed's opening, and may be cut off
    # As in an Article that was read from a picture.
    by_ocr: bool = False
    doubtful_numbers: tuple[tuple[int, int], ...] = ()  # starts and ends in the text
    is_headline_only: bool = False


@dataclass(frozen=True, slots=True)
class OtherToll:
    """Another outlet counts the dead or the injured differently."""

    source: Report
    words: str  # its headline or sentence that says so, word for word


@dataclass(frozen=True, slots=True)
class Story:
    """One event. Its title and summary are word for word from the first of its sources."""

    title: str
    summary: str  # empty if no report has a whole sentence that adds to the title
    category: str
    sources: tuple[Report, ...]
    other_tolls: tuple[OtherToll, ...] = ()
