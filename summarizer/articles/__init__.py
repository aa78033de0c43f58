"""Articles from links (`fetcher`) and files (`files`). Importing this loads no HTML library."""

import datetime
from dataclasses import dataclass


@dataclass(frozen=True)
class Article:
    """A page's paragraphs are separated by blank lines. What the source omits is None."""

    text: str
    title: str | None = None
    url: str | None = None
    outlet: str | None = None
    date: datetime.date | None = None
