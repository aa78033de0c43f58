"""The page's main text as trafilatura sees it, which decides between runs of paragraphs."""

import logging
import warnings

from lxml.etree import tostring

from summarizer.articles.page.layout import Layout

# Above these sizes its time grows faster than the page, so it is not asked.
_MOST_BOXES = 3_000
_MOST_CHARACTERS = 100_000
_LONGEST_LINE = 5_000

# Its debug lines quote the page.
logging.getLogger("trafilatura").propagate = False
# Importing it warns that its own downloader, which is not used here, lacks SOCKS support.
warnings.filterwarnings("ignore", message="SOCKS support in urllib3")


def main_text(layout: Layout) -> str:
    lengths = [len(line.text) for line in layout.lines]
    is_long = sum(lengths) > _MOST_CHARACTERS or max(lengths) > _LONGEST_LINE
    if is_long or len(layout.boxes) > _MOST_BOXES:
        return ""
    import trafilatura  # late: importing it takes longer than reading a page

    html = tostring(layout.root, encoding="unicode", method="html")
    return trafilatura.extract(html, favor_precision=True, include_comments=False, fast=True) or ""
