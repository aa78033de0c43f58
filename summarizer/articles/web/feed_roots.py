"""Telling a feed or a sitemap from a page, by its opening."""

import re

FEED_ROOT = re.compile(r"<(?:rss|(?:\w+:)?feed|rdf:RDF|urlset|sitemapindex)(?=[\s>/])")
_PAGE_ROOT = re.compile(r"<(?:!doctype\s+html|html|head|body)\b", re.IGNORECASE)
_OPENING_BYTES = 8_192  # a doctype, comments or a server's warnings may come first
_MARKS_AND_SPACE = "\xef\xbb\xbf\xff\xfe \t\r\n"  # byte-order marks


def opens_as_a_feed(data: bytes) -> bool:
    opening = data[:_OPENING_BYTES].replace(b"\0", b"").decode("latin-1")  # UTF-16 pads its ASCII
    root = FEED_ROOT.search(opening)
    if root is None or _PAGE_ROOT.search(opening, 0, root.start()):
        return False
    return opening.lstrip(_MARKS_AND_SPACE).startswith("<") or "<?xml" in opening[: root.start()]
