"""HTML to the tree that a browser would build, within the limits."""

import turbohtml
from turbohtml import Element, Tokenizer, TokenType

from summarizer import limits
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

_PIECE_CHARACTERS = 65_536
_MOST_TOKENS = 6 * limits.MAX_HTML_ELEMENTS  # comments and stray end tags make nodes too
# HTML5 repeats such an element, attributes and all, in each paragraph until it is closed.
_REOPENED = (
    "a",
    "b",
    "big",
    "code",
    "em",
    "font",
    "i",
    "nobr",
    "s",
    "small",
    "strike",
    "strong",
    "tt",
    "u",
)
_TOO_DEEP = f"boolean({'/*' * (limits.MAX_HTML_DEPTH + 1)})"
_TOO_LARGE = (
    f"count(//*) > {limits.MAX_HTML_ELEMENTS}"
    f" or boolean(//*[count(@*) > {limits.MAX_HTML_ATTRIBUTES}])"
)


def parse(html: str) -> Element:
    end = _end_of_allowed_tags(html)
    root = turbohtml.parse(
        html[:end], positions=False, scripting=True, allow_declarative_shadow_roots=False
    ).root
    if root is None:
        return Element("html")
    if root.xpath(_TOO_DEEP):
        raise refusal(Cause.PAGE_TOO_DEEP)
    if end is not None or root.xpath(_TOO_LARGE) or _repeats_too_much(root):
        raise refusal(Cause.PAGE_TOO_LARGE)
    return root


def _end_of_allowed_tags(html: str) -> int | None:
    """Where a page comes to have too many tags. No tree is built for the rest, to save memory."""
    if html.count("<") <= limits.MAX_HTML_ELEMENTS:
        return None
    tokenizer, tags, tokens = Tokenizer(capture_attributes=False), 0, 0
    for start in range(0, len(html), _PIECE_CHARACTERS):
        kinds = [token.type for token in tokenizer.feed(html[start : start + _PIECE_CHARACTERS])]
        tags, tokens = tags + kinds.count(TokenType.START_TAG), tokens + len(kinds)
        if tags > limits.MAX_HTML_ELEMENTS or tokens > _MOST_TOKENS:
            return start + _PIECE_CHARACTERS
    return None


def _repeats_too_much(root: Element) -> bool:
    size = 0
    for element in root.iter_elements(_REOPENED):
        size += len(repr(element.attrs.copy()))
        if size > 2 * limits.MAX_PAGE_BYTES:
            return True
    return False
