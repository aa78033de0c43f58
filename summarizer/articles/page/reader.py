"""The steps from HTML to an article, in order."""

import re

from summarizer.articles.article import Article
from summarizer.articles.page.dates import find_date
from summarizer.articles.page.embedded import embedded_html
from summarizer.articles.page.headline import find_headline
from summarizer.articles.page.metadata import read_metadata
from summarizer.articles.page.parsing import parse
from summarizer.articles.page.story import Story, find_story
from summarizer.articles.page.verdict import Page, is_paywalled, why_no_article
from summarizer.articles.page.walker import lay_out
from summarizer.articles.refusals import MovedError, refusal

_PATH = re.compile(r"(?:\w+://[^/?#]*)?([^?#]*)")
_SCRIPT_REDIRECT = re.compile(r"""location(?:\.href)? ?(?:= ?|\.replace\()["'](http[^"']+)["']""")
# A page that only passes its visitors on has a line or two to say so.
_INTERSTITIAL_LINES = 5
_DATE_LINES = 12


def read_page(html: str, url: str | None = None) -> Article:
    """The article in a page that came from `url`, or from a file."""
    root = parse(html)
    layout, metadata = lay_out(root), read_metadata(root)
    title, headline = find_headline(layout, metadata)
    # A mirror or a short address hides the section that the page's own address names.
    path = max((_PATH.findall(link)[0] for link in (url or "", metadata.canonical)), key=_depth)
    page = Page(root, layout, metadata, headline, path)
    if location := _onward_link(page):
        raise MovedError(location)

    shown = find_story(root, layout, headline, metadata.description)
    if headline and not shown.lines:  # a style sheet can lift the headline from under its story
        anywhere = find_story(root, layout, None, metadata.description)
        shown = anywhere if anywhere.has_lead and len(anywhere.lines) >= 3 else shown
    story = _fuller_story(page, shown, title)
    if cause := why_no_article(page, story):
        is_amp = "amp" in root.attrib or "⚡" in root.attrib
        if is_amp and metadata.canonical not in ("", url):
            raise MovedError(metadata.canonical, cause)
        raise refusal(cause)

    above = (
        layout.lines[headline.index + 1 : shown.lines[0].index] if headline and shown.lines else []
    )
    date = find_date(metadata.published, above[:_DATE_LINES])
    return Article("\n\n".join(story.paragraphs), title, url, metadata.outlet, date)


def _depth(path: str) -> int:
    return path.rstrip("/").count("/")


def _onward_link(page: Page) -> str:
    """Where a shortener's page sends the browser, by a meta refresh or a one-line script."""
    lines = page.layout.lines
    if len(lines) > _INTERSTITIAL_LINES or sum(len(line.text) for line in lines) > 300:
        return ""
    scripts = "".join(script.text or "" for script in page.root.iter("script"))
    scripted = _SCRIPT_REDIRECT.search(scripts) if len(scripts) < 1_000 else None
    return page.metadata.refresh or (scripted[1].replace("\\/", "/") if scripted else "")


def _fuller_story(page: Page, shown: Story, title: str | None) -> Story:
    """The story in the page's data, if the markup has much less of it. Paywalls are respected."""
    html = embedded_html(page.root, page.metadata, title)
    if len(html) <= 2 * shown.characters or is_paywalled(page):
        return shown
    root = parse(html)
    embedded = find_story(root, lay_out(root), None, page.metadata.description)
    return embedded if embedded.characters > 2 * shown.characters else shown
