"""From a page's HTML to its article, or to the reason why it has none."""

import trafilatura

from summarizer.articles.article import Article
from summarizer.articles.files import decode_text
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause, RefusedError


class MovedError(RefusedError):
    """The page has no article, but says where it is. That is final only for a saved page."""

    def __init__(self, cause: Cause, location: str) -> None:
        super().__init__(cause, str(refusal(cause)))
        self.location = location


def read_page(data: bytes, url: str | None = None) -> Article:
    html = decode_text(data, errors="replace")
    text = trafilatura.extract(html, favor_precision=True, include_comments=False)
    if not text:
        raise refusal(Cause.NO_ARTICLE)
    return Article(text.replace("\n", "\n\n"), trafilatura.extract_metadata(html).title, url)
