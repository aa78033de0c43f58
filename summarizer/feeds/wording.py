"""An entry's headline and text as plain words, without what the feed puts around them."""

import re
from typing import NamedTuple

from summarizer.articles.bijoy import to_unicode
from summarizer.articles.page.layout import comparable
from summarizer.articles.page.parsing import parse
from summarizer.articles.page.typesetter import unescape
from summarizer.articles.page.walker import lay_out
from summarizer.errors import RefusedError
from summarizer.text.feed_marks import SECTION_LABEL, without_tail

_TAG = re.compile(r"<(?:/?[a-zA-Z][\w:-]*(?:\s[^<>]*)?/?>|!--)")
_ESCAPED_TAG = re.compile(r"&lt;/?(?:p|br|div|img|a|span|strong)\b")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f]")
_AROUND_THE_STORY = "header, footer, aside, nav, figure, figcaption, h1"
_WORDPRESS_FOOTER = re.compile(r"The post .{0,500}(?:appeared first|first appeared) on ")
_KICKER = re.compile(r"[^/\d]{1,40} /(?=[^\s\d])")  # a column's name: "অর্থনীতি /headline"
_LONGEST_TITLE = 500


class Body(NamedTuple):
    text: str
    is_cut: bool  # it says that there is more; the text then ends with a stop or with "…"


def plain_line(markup: str) -> str:
    return " ".join(" ".join(_paragraphs(markup)).split())[:_LONGEST_TITLE]


def plain_title(markup: str) -> str:
    title = to_unicode(plain_line(markup))
    return title[kicker.end() :] if (kicker := _KICKER.match(title)) else title


def plain_body(markup: str, title: str) -> Body:
    paragraphs = [
        paragraph
        for paragraph in _paragraphs(markup, is_story=True)
        if not _WORDPRESS_FOOTER.match(paragraph)
    ]
    if paragraphs and comparable(SECTION_LABEL.sub("", paragraphs[0])) == comparable(title):
        del paragraphs[0]
    text = to_unicode("\n\n".join(paragraphs))
    if (kept := without_tail(text)) == text:
        return Body(text, is_cut=False)
    return Body(kept if not kept or kept.endswith(("।", "?", "!")) else f"{kept}…", is_cut=True)


def _paragraphs(markup: str, *, is_story: bool = False) -> list[str]:
    markup = _CONTROLS.sub("", markup)
    if _ESCAPED_TAG.search(markup) and not _TAG.search(markup):
        markup = unescape(markup)
    if not _TAG.search(markup):
        lines = re.split(r"\n\s*\n|(?<=[।?!:])[^\S\n]*\n", unescape(markup))
        return [" ".join(line.split()) for line in lines if line.strip()]
    try:
        root = parse(markup)
    except RefusedError:  # past a page's limits, which costs only this entry's text
        return []
    if is_story:
        for element in root.select(_AROUND_THE_STORY):
            element.extract()
    return [line.text for line in lay_out(root).lines]
