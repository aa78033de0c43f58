"""The English wording of every refusal of a link, a page or a file."""

from summarizer import limits
from summarizer.errors import Cause, RefusedError

_PASTE = "paste the article's text instead."
_MESSAGES = {
    Cause.BAD_LINK: f"That is not a valid http or https link; check it, or {_PASTE}",
    Cause.UNRESOLVED_LINK: (
        "The link's redirects could not be resolved to a story; "
        f"open it and send the address it ends at, or {_PASTE}"
    ),
    Cause.PRIVATE_ADDRESS: (
        f"The link leads to a private address or port, not a public website; {_PASTE}"
    ),
    Cause.UNREACHABLE: f"The site could not be reached; check the link, try later, or {_PASTE}",
    Cause.BAD_CERTIFICATE: f"The site's security certificate could not be verified; {_PASTE}",
    Cause.SITE_ERROR: f"The site answered with an error; try later, or {_PASTE}",
    Cause.BROKEN_PAGE: f"The page arrived cut off or damaged; try again, or {_PASTE}",
    Cause.TIMEOUT: f"The site took too long to answer; try later, or {_PASTE}",
    Cause.NOT_FOUND: f"The site says that the page was not found; check the link, or {_PASTE}",
    Cause.BLOCKED: f"The site blocks automated readers or this network; {_PASTE}",
    Cause.NOT_A_PAGE: f"The link leads to a file such as a PDF, not a web page; {_PASTE}",
    Cause.PAGE_TOO_LARGE: (
        f"The page is too large (over {limits.MAX_PAGE_BYTES / 1e6:g} MB or "
        f"{limits.MAX_HTML_ELEMENTS:,} elements); {_PASTE}"
    ),
    Cause.PAGE_TOO_DEEP: (
        f"The page's HTML is nested too deeply (over {limits.MAX_HTML_DEPTH} levels); {_PASTE}"
    ),
    Cause.LISTING: f"The page is a list of stories; send one story's link, or {_PASTE}",
    Cause.VIDEO: f"The page is a video with no article to read; {_PASTE}",
    Cause.PHOTO: f"The page is a photo or gallery with no article to read; {_PASTE}",
    Cause.SCRIPT_ONLY: f"The page shows its text only through JavaScript; {_PASTE}",
    Cause.PAYWALL: f"The article is behind a paywall or a login; {_PASTE}",
    Cause.CONSENT_WALL: f"The site shows a request for consent in place of the story; {_PASTE}",
    Cause.NO_ARTICLE: f"No article was found on the page; {_PASTE}",
    Cause.FILE_TOO_LARGE: (
        f"The file is too large (over {limits.MAX_FILE_BYTES / 1e6:g} MB); give one article a file."
    ),
    Cause.NOT_TEXT: (
        "The file is not Unicode text (it may be a PDF, a Word file, or Bijoy text saved as ANSI); "
        "save it as a .txt or .html file in UTF-8."
    ),
}


class MovedError(RefusedError):
    """The article is at another address. A link is followed there, while a file is refused."""

    def __init__(self, location: str, cause: Cause = Cause.UNRESOLVED_LINK) -> None:
        super().__init__(cause, _MESSAGES[cause])
        self.location = location


def refusal(cause: Cause, detail: str = "") -> RefusedError:
    """`detail` must quote nothing of the link or the page."""
    message = _MESSAGES[cause]
    return RefusedError(cause, message.replace(";", f" ({detail});", 1) if detail else message)
