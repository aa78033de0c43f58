"""What comes of a submission."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.caps import STORIES_PER_DIGEST
from bot.storage.summaries import Extract
from summarizer.articles import Article
from summarizer.errors import RefusedError
from summarizer.stories import Story
from summarizer.summary import Summary


class BotCause(StrEnum):
    """Causes beyond the library's. They are stored in the statistics, so they never change."""

    TOO_SHORT = "too_short"
    PAGE_TOO_SHORT = "page_too_short"
    ALREADY_SUMMARY = "already_summary"
    UNSUPPORTED = "unsupported"
    SOCIAL_LINK = "social_link"
    DOWNLOAD_FAILED = "download_failed"
    TOO_HEAVY = "too_heavy"  # over a job's time or memory
    BUSY = "busy"
    INTERNAL_ERROR = "internal_error"
    NOT_NEWS = "not_news"  # for an automatic summary, like the next two
    OTHER_SITE = "other_site"
    SHARED_BEFORE = "shared_before"


# These are no failures, and nobody is told of them.
PASSED_OVER = (BotCause.NOT_NEWS, BotCause.OTHER_SITE, BotCause.SHARED_BEFORE)


class BotRefusedError(Exception):
    def __init__(self, cause: BotCause) -> None:
        super().__init__(cause)
        self.cause = cause


REFUSALS = (RefusedError, BotRefusedError)


class ExpiredError(Exception):
    """What a button refers to is gone, or never was."""


class Refused(NamedTuple):
    cause: str
    label: str = ""  # which link, file or text, if there were several


class Summarized(NamedTuple):
    """It may wait long to be shown, so the article has no text and the summary no sentences."""

    extract: Extract
    article: Article
    summary: Summary
    link_failure: str | None = None  # the cause, if a post was read because its link could not be
    lacks_its_album: bool = False
    unread: Sequence[Refused] = ()  # what else was sent with it
    whole_id: int | None = None  # of the extract that was asked for, if this is a shorter one


class Headline(NamedTuple):
    """All that a photo card says."""

    text: str


class Unshortened(NamedTuple):
    """A digest's story that has no summary: it is too short, or only its link is known."""

    article: Article


class Listed(NamedTuple):
    id: int  # by which its button opens it
    story: Story


class Digested(NamedTuple):
    stories: Sequence[Listed]
    unread: Sequence[Refused] = ()
    cut_at: int | None = None  # the limit, if more than that was sent
    unshown: int = 0  # stories for which one message had no room

    def in_one_message(self) -> "Digested":
        shown, rest = self.stories[:STORIES_PER_DIGEST], self.stories[STORIES_PER_DIGEST:]
        return self._replace(stories=shown, unshown=len(rest))


Outcome = Summarized | Headline | Unshortened | Digested | Refused
