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
    Cause.NOT_A_PAGE: f"The link leads to a kind of file that cannot be read; {_PASTE}",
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
        f"The file is too large (over {limits.MAX_FILE_BYTES // 1_000_000} MB, or "
        f"{limits.MAX_PAGE_BYTES / 1e6:g} MB of text or HTML); give one article a file."
    ),
    Cause.NOT_TEXT: (
        "The file is of a kind that cannot be read; "
        "give a PDF, a Word file (.docx), a JPEG or PNG picture, or a .txt or .html file in UTF-8."
    ),
    Cause.LOCKED_FILE: f"The file is locked with a password; save a copy without one, or {_PASTE}",
    Cause.DAMAGED_FILE: f"The file is damaged or cut off; get a new copy of it, or {_PASTE}",
    Cause.OLD_WORD_FILE: (
        f"The file is in Word's old .doc format; save it as .docx or PDF, or {_PASTE}"
    ),
    Cause.TOO_MANY_PAGES: (
        f"The PDF has over {limits.MAX_PAGES} pages; save the pages that you need as a new file."
    ),
    Cause.UNPACKS_TOO_LARGE: (
        f"The file is too large once unpacked (over {limits.MAX_UNPACKED_BYTES / 1e6:g} MB or "
        f"{limits.MAX_WORD_ELEMENTS:,} elements); {_PASTE}"
    ),
    Cause.TOO_MANY_PIXELS: (
        f"The picture is too large (over {limits.MAX_PIXELS / 1e6:g} million pixels); "
        "give a smaller copy."
    ),
    Cause.NO_OCR_DATA: (
        "Pictures and scans cannot be read without Tesseract's Bangla data; "
        "`sarangsho doctor` gives the command that installs it."
    ),
    Cause.POOR_READ: (
        "The text could not be read reliably; give a sharper picture of printed text, "
        f"taken straight on and in good light, or {_PASTE}"
    ),
    Cause.NO_BANGLA_IN_PICTURE: f"No Bangla text was found in the picture; {_PASTE}",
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
