"""HTML to a tree, within the limits."""

import re

from lxml import etree

from summarizer import limits
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

# A browser reads on past these, while the parser would drop the rest of the page.
_END_OF_PAGE = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_PIECE_BYTES = 65_536


class _LimitGuard:
    """A parser target that builds nothing, so that a page past a limit costs no memory."""

    def __init__(self) -> None:
        self._depth = self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > limits.MAX_HTML_DEPTH:
            raise refusal(Cause.PAGE_TOO_DEEP)
        # Building an element takes time that grows with the square of its attributes.
        too_many_attributes = len(attributes) > limits.MAX_HTML_ATTRIBUTES
        if self._elements > limits.MAX_HTML_ELEMENTS or too_many_attributes:
            raise refusal(Cause.PAGE_TOO_LARGE)

    def end(self, tag: str) -> None:
        self._depth -= 1

    def close(self) -> None:
        pass


def parse(html: str) -> etree.Element:
    data = _END_OF_PAGE.sub("", html).encode(errors="replace") or b" "
    guard = etree.HTMLParser(encoding="utf-8", target=_LimitGuard())
    # In pieces, because a refusal stops the parser only at the end of what it was given.
    for start in range(0, len(data), _PIECE_BYTES):
        guard.feed(data[start : start + _PIECE_BYTES])
    guard.close()
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(data, parser)
    return etree.Element("html") if root is None else root
