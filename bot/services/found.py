"""An article, with what is known of how it came."""

from datetime import date
from typing import Any, NamedTuple

from bot.storage.summaries import Medium
from summarizer.articles import Article
from summarizer.length import Length


class Found(NamedTuple):
    article: Article
    source: Medium = Medium.TEXT
    host: str | None = None  # of its link, for the statistics
    author: bytes | None = None  # the pseudonym of whoever sent it
    length: Length | None = None  # if one was asked for
    lacks_its_album: bool = False
    link_failure: str | None = None  # the cause, if a post was read because its link could not be
    kept_since: int | None = None  # of a person's text that is stored already; a copy goes with it


def article_in(fields: dict[str, Any]) -> Article:
    """An article that has been through JSON."""
    day = fields["date"] and date.fromisoformat(fields["date"])
    doubtful = tuple(map(tuple, fields.get("doubtful_numbers", ())))
    fields = fields | {"date": day, "doubtful_numbers": doubtful}
    return Article(**fields)
