"""Why an input gets no summary."""

from enum import StrEnum


class Cause(StrEnum):
    """The values are stored in the bot's statistics, so they never change."""

    EMPTY = "empty"
    ENGLISH = "english"
    ROMANISED = "romanised"
    HINDI = "hindi"
    BIJOY = "bijoy"
    NOT_BANGLA = "not_bangla"
    TEXT_TOO_LONG = "text_too_long"
    TOO_MANY_SENTENCES = "too_many_sentences"

    # Links
    BAD_LINK = "bad_link"
    UNRESOLVED_LINK = "unresolved_link"
    PRIVATE_ADDRESS = "private_address"
    UNREACHABLE = "unreachable"
    BAD_CERTIFICATE = "bad_certificate"
    SITE_ERROR = "site_error"
    BROKEN_PAGE = "broken_page"
    TIMEOUT = "timeout"
    NOT_FOUND = "not_found"
    BLOCKED = "blocked"
    NOT_A_PAGE = "not_a_page"

    # Pages
    PAGE_TOO_LARGE = "page_too_large"
    PAGE_TOO_DEEP = "page_too_deep"
    LISTING = "listing"
    VIDEO = "video"
    PHOTO = "photo"
    SCRIPT_ONLY = "script_only"
    PAYWALL = "paywall"
    CONSENT_WALL = "consent_wall"
    NO_ARTICLE = "no_article"

    # Files
    FILE_TOO_LARGE = "file_too_large"
    NOT_TEXT = "not_text"
    LOCKED_FILE = "locked_file"
    DAMAGED_FILE = "damaged_file"
    OLD_WORD_FILE = "old_word_file"
    TOO_MANY_PAGES = "too_many_pages"
    UNPACKS_TOO_LARGE = "unpacks_too_large"

    # Pictures and scans
    TOO_MANY_PIXELS = "too_many_pixels"
    NO_OCR_DATA = "no_ocr_data"
    POOR_READ = "poor_read"
    NO_BANGLA_IN_PICTURE = "no_bangla_in_picture"

    # Feeds
    NO_FEED = "no_feed"
    FEED_TOO_LARGE = "feed_too_large"


class RefusedError(ValueError):
    """An input that cannot be summarized. The message is one line and quotes none of the input."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can be pickled, whatever arguments a subclass takes."""
        return _rebuilt, (type(self), *self.args), vars(self)


def _rebuilt(kind: type[RefusedError], *arguments: object) -> RefusedError:
    return kind.__new__(kind, *arguments)


class SetupError(RuntimeError):
    """A setting, a model file or a missing extra is at fault; the message says how to mend it."""
