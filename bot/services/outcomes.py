"""What comes of a submission."""

from enum import StrEnum
from typing import NamedTuple

from bot.storage.summaries import Extract
from summarizer.articles import Article
from summarizer.summary import Summary


class BotCause(StrEnum):
    """Causes beyond the library's. They are stored in the statistics, so they never change."""

    TOO_SHORT = "too_short"
    PAGE_TOO_SHORT = "page_too_short"
    ALREADY_SUMMARY = "already_summary"
    UNSUPPORTED = "unsupported"
    SOCIAL_LINK = "social_link"
    DOWNLOAD_FAILED = "download_failed"
    TOO_MANY = "too_many"  # links or files, of which the first few were read
    TOO_HEAVY = "too_heavy"  # over a job's time or memory
    BUSY = "busy"
    INTERNAL_ERROR = "internal_error"


class BotRefusedError(Exception):
    def __init__(self, cause: BotCause) -> None:
        super().__init__(cause)
        self.cause = cause


class ExpiredError(Exception):
    """What a button refers to is gone, or never was."""


class Summarized(NamedTuple):
    """It may wait long to be shown, so the article has no text and the summary no sentences."""

    extract: Extract
    article: Article
    summary: Summary
    link_failure: str | None = None  # the cause, if a post was read because its link could not be


class Refused(NamedTuple):
    cause: str
    link: str | None = None  # which one, if there were several


Outcome = Summarized | Refused
