"""Articles from links (`fetcher`) and files (`files`). Importing this loads no HTML library."""

import datetime
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Article:
    """A page's paragraphs are separated by blank lines. What the source omits is None."""

    text: str
    title: str | None = None
    url: str | None = None
    outlet: str | None = None
    date: datetime.date | None = None
    by_ocr: bool = False  # some or all of the text was recognised in a picture
    doubtful_numbers: tuple[tuple[int, int], ...] = ()  # starts and ends in the text
    is_headline_only: bool = False  # a photo card: the text is its headline, to be shown whole
    # What a page declares itself to be, in lower case: its schema.org and Open Graph types.
    page_kinds: tuple[str, ...] = field(default=(), compare=False)
