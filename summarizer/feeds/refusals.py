"""The limits on a feed, and the English wording of its refusals."""

from summarizer import limits
from summarizer.errors import Cause, RefusedError

# A feed of a hundred whole stories has about 1 MB, and a news sitemap may list 1,000.
MAX_FEED_BYTES = limits.MAX_PAGE_BYTES  # once unpacked
MAX_FEED_ITEMS = 2_000

_MESSAGES = {
    Cause.NO_FEED: "No RSS or Atom feed or news sitemap was found there; give a feed or its site.",
    Cause.FEED_TOO_LARGE: (
        f"The feed is too large (over {MAX_FEED_BYTES / 1e6:g} MB or {MAX_FEED_ITEMS:,} items); "
        "give the feed of one section."
    ),
}


class FeedRefusedError(RefusedError):
    def __init__(self, cause: Cause, message: str = "", retry_after: float | None = None) -> None:
        super().__init__(cause, message or _MESSAGES[cause])
        self.retry_after = retry_after  # seconds, if the site said how long to stay away


def for_a_feed(error: RefusedError, retry_after: float | None = None) -> FeedRefusedError:
    """A page's refusal, without its advice to paste the article."""
    if isinstance(error, FeedRefusedError):
        return error
    if error.cause in (Cause.PAGE_TOO_LARGE, Cause.FILE_TOO_LARGE):
        return FeedRefusedError(Cause.FEED_TOO_LARGE)
    if error.cause == Cause.NOT_TEXT:
        return FeedRefusedError(Cause.NO_FEED)
    return FeedRefusedError(error.cause, f"{str(error).partition(';')[0]}.", retry_after)
