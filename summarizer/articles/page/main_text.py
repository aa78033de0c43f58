"""The page's main text as trafilatura sees it: a second opinion, asked for only when in doubt."""

import logging
import warnings

from summarizer.articles.page.layout import Layout, Line
from summarizer.text.normalise import normalise

# Above these sizes its time grows faster than the page, so it is not asked.
_MOST_BOXES = 3_000
_MOST_ELEMENTS = 10_000
_MOST_CHARACTERS = 100_000
_LONGEST_LINE = 5_000
_ENDS = 25  # characters at either end, by which a paragraph is recognised in its text

# Its debug lines quote the page.
logging.getLogger("trafilatura").propagate = False
# Importing it warns that its own downloader, which is not used here, lacks SOCKS support.
warnings.filterwarnings("ignore", message="SOCKS support in urllib3")


class MainText:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._text: str | None = None

    def has(self, line: Line) -> bool:
        """By either end of the line, since trafilatura keeps notes and hidden words in it."""
        if self._text is None:
            self._text = self._extract()
        text = _tight(line.text)
        return text[:_ENDS] in self._text or text[-_ENDS:] in self._text

    def _extract(self) -> str:
        layout = self._layout
        lengths = [len(line.text) for line in layout.lines]
        is_long = sum(lengths) > _MOST_CHARACTERS or max(lengths) > _LONGEST_LINE
        if is_long or max(len(layout.boxes), len(lengths)) > _MOST_BOXES:
            return ""
        if layout.root.xpath(f"count(//*) > {_MOST_ELEMENTS}"):
            return ""
        import trafilatura  # late: importing it takes longer than reading a page

        html = layout.root.html
        text = trafilatura.extract(html, favor_precision=True, include_comments=False, fast=True)
        return _tight((text or "")[: 2 * _MOST_CHARACTERS])


def _tight(text: str) -> str:
    return "".join(normalise(text).split())
