"""Many articles at once: from tables, JSON, folders and lists of links. See `sources`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from summarizer.articles import Article

if TYPE_CHECKING:
    from summarizer.feeds import Feed

BY_OCR = "note: this text was read from a picture (OCR); check names and numbers against it."
A_FEED = "this is a feed of many stories; give it to `sarangsho digest`."


@dataclass(frozen=True)
class Item:
    """One input. If it could not be read, `problem` says why, and `article` has what is known."""

    source: str  # a file, a link, or a place in a batch such as news.csv:3
    article: Article = Article("")  # noqa: RUF009 (it is frozen)
    problem: str | None = None
    id: object = None  # as the row gave it
    published: str | None = None  # ISO 8601, or as the row gave it if that could mean two days
    in_batch: bool = False
    is_skipped: bool = False  # a file in a folder that is of no kind that we read
    feed: "Feed | None" = None  # a feed is no article, so it has a `problem` too

    @property
    def needs_fetching(self) -> bool:
        return bool(self.article.url) and not self.article.text and not self.problem
