"""Reasons for giving no summary that only the bot has. The library's are in its `Cause`."""

from enum import StrEnum


class BotCause(StrEnum):
    """The values are stored in the statistics, so they never change."""

    TOO_SHORT = "too_short"
    PAGE_TOO_SHORT = "page_too_short"
    UNSUPPORTED = "unsupported"
    SOCIAL_LINK = "social_link"
    DOWNLOAD_FAILED = "download_failed"
    INTERNAL_ERROR = "internal_error"


class BotRefusedError(Exception):
    def __init__(self, cause: BotCause) -> None:
        super().__init__(cause)
        self.cause = cause


class TapRefusedError(Exception):
    """A tap that does nothing. `phrase` is the key of the words that say why."""

    def __init__(self, phrase: str = "button.expired") -> None:
        super().__init__(phrase)
        self.phrase = phrase
