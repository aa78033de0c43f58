"""The steps from HTML to an article, in order."""

import re
from dataclasses import replace

from summarizer.articles import Article
from summarizer.articles.page.bijoy_pages import in_unicode
from summarizer.articles.page.dates import find_date, is_date_line
from summarizer.articles.page.embedded import embedded_html
from summarizer.articles.page.headline import find_headline, heading_above
from summarizer.articles.page.layout import STORY_PARAGRAPHS
from summarizer.articles.page.live import live_entries
from summarizer.articles.page.metadata import read_metadata
from summarizer.articles.page.parsing import parse
from summarizer.articles.page.story import FAR_MORE, LEAD_CHARACTERS, Story, find_story
from summarizer.articles.page.verdict import Page, declares_paywall, why_no_article
from summarizer.articles.page.walker import lay_out
from summarizer.articles.refusals import MovedError, refusal
from summarizer.errors import Cause

_PATH = re.compile(r"(?:\w+://[^/?#]*)?([^?#]*)")
_SCRIPT_REDIRECT = re.compile(r"""location(?:\.href)? ?(?:= ?|\.replace\()["'](http[^"']+)["']""")
# A page that only passes its visitors on has a line or two to say so.
_INTERSTITIAL_LINES = 5
_INTERSTITIAL_CHARACTERS = 300
_LONGEST_REDIRECT_SCRIPT = 1_000
_DATE_LINES = 12


def read_page(html: str, url: str | None = None) -> Article:
    """The article in a page that came from `url`, or from a file."""
    layout = lay_out(in_unicode(parse(html)))
    metadata = read_metadata(layout.root)
    title, headline = find_headline(layout, metadata)
    # A mirror or a short address hides the section that the page's own address names.
    paths = [_PATH.findall(link)[0] for link in (url or "", metadata.canonical)]
    path = max(paths, key=lambda path: path.rstrip("/").count("/"))
    page = Page(layout, metadata, headline, path)
    if location := _onward_link(page):
        raise MovedError(location)

    entries = live_entries(layout, headline, "LiveBlogPosting" in str(metadata.kinds), path)
    shown = find_story(layout, headline, metadata.description, entries)
    # A style sheet can lift the headline from under its story.
    if headline and not shown.lines and len(metadata.description) >= LEAD_CHARACTERS:
        anywhere = find_story(layout, None, metadata.description)
        shown = anywhere if anywhere.has_lead and len(anywhere.lines) >= STORY_PARAGRAPHS else shown
    if headline is None and (heading := heading_above(layout, shown.lines, title)):
        title = heading.text
        # A front page's essay about the site has a heading too, but no date.
        near = layout.lines[max(0, heading.index - 1) : shown.lines[0].index]
        if not shown.is_slight and any(map(is_date_line, near)):
            page, shown = replace(page, headline=heading), replace(shown, titles_before=0)
    story, cause = _best_story(page, shown, title)
    if cause:
        is_amp = "amp" in layout.root.attrs or "⚡" in layout.root.attrs
        if is_amp and metadata.canonical not in ("", url):
            raise MovedError(metadata.canonical, cause)
        raise refusal(cause)

    start, end = (headline.index + 1, shown.lines[0].index) if headline and shown.lines else (0, 0)
    date = find_date(metadata.published, layout.lines[start:end][:_DATE_LINES])
    return Article(story.text, title, url, metadata.outlet, date, page_kinds=metadata.kind_names)


def _onward_link(page: Page) -> str:
    """Where a shortener's page sends the browser, by a meta refresh or a one-line script."""
    lengths = [len(line.text) for line in page.layout.lines]
    if len(lengths) > _INTERSTITIAL_LINES or sum(lengths) > _INTERSTITIAL_CHARACTERS:
        return ""
    scripts = "".join(script.text for script in page.layout.root.iter_elements("script"))
    scripted = _SCRIPT_REDIRECT.search(scripts) if len(scripts) < _LONGEST_REDIRECT_SCRIPT else None
    return page.metadata.refresh or (scripted[1].replace("\\/", "/") if scripted else "")


def _best_story(page: Page, shown: Story, title: str | None) -> tuple[Story, Cause | None]:
    """Looks further where the rules may have found only a part, but never behind a paywall."""
    cause = why_no_article(page, shown)
    if cause == Cause.PAYWALL or declares_paywall(page):
        return shown, cause
    html = embedded_html(page.layout, page.metadata, title)
    if len(html) > FAR_MORE * shown.characters:
        embedded = find_story(lay_out(parse(html)), None, page.metadata.description)
        if embedded.characters > FAR_MORE * shown.characters:
            return embedded, why_no_article(page, embedded)
    # trafilatura finds a text on most listings too, so it overrules a refusal only with support.
    is_doubtful = cause in (Cause.NO_ARTICLE, Cause.SCRIPT_ONLY) or (
        page.headline and page.metadata.declares_article
    )
    if cause is None or is_doubtful:
        second = shown.second_opinion()
        is_captions = sum(line.follows_image for line in second.lines) > len(second.lines) / 2
        if second is not shown and not is_captions and not (cause and second.is_slight):
            return second, why_no_article(page, second)
    return shown, cause
