"""Paywalls and consent walls, which stand where the story should be."""

import re

from summarizer.articles.page import phrases
from summarizer.articles.page.layout import Layout, Line
from summarizer.articles.page.story import Story
from summarizer.text.boilerplate import any_of

_PAYWALL_BOX = re.compile(
    r"paywall|regwall|subscribers?-?only|premium-?(wall|lock)|(?<![a-z])locked", re.IGNORECASE
)
_CONSENT_BUTTON = phrases.pattern(any_of("consent_buttons"))
_OPENING_LINES = 15
_LINES_AFTER = 6
_LONGEST_BUTTON = 40
_LONGEST_WALL = 3_000


def has_paywall(layout: Layout, headline: Line | None, story: Story) -> bool:
    """Whether the page says, in or right after the story, that the rest is for others only."""
    start = headline.index + 1 if headline else 0
    end = story.lines[-1].index + 1 + _LINES_AFTER if story.lines else start + _OPENING_LINES
    shown = [line.text for line in layout.lines[start:end] if line not in story.hidden]
    shown += [text for place, text in layout.buttons if start <= place <= end]
    if any(map(phrases.is_paywall_prompt, shown)):
        return True
    if not story.is_slight:
        return False
    if story.is_cut_short and any(map(phrases.is_offer, shown)):
        return True
    # Some sites give this name to the box of every story, so it tells only after the opening.
    after = story.lines[0].index if story.lines else start - 1
    return any(
        after < box.start <= end and not box.is_hidden and _PAYWALL_BOX.search(box.names)
        for box in layout.boxes
    )


def is_consent_wall(layout: Layout, story: Story) -> bool:
    """Whether the text is the site's own request to use the reader's data."""
    if story.characters > _LONGEST_WALL:
        return False
    texts = [line.text for line in story.lines or layout.lines[:_OPENING_LINES] if line.is_prose]
    about_data = sum(bool(phrases.SITE_DATA.search(text)) for text in texts)
    if not texts or about_data < len(texts) / 2 or any(map(phrases.is_reported, texts)):
        return False
    page = [line.text for line in layout.lines if line.is_prose and line not in story.hidden]
    is_whole_page = sum(map(len, page)) < 2 * sum(map(len, texts))
    requests = sum(map(phrases.is_consent_request, texts))
    speaks_as_site = any(map(phrases.SITE_ITSELF.search, texts))
    if _has_consent_button(layout, story):
        return speaks_as_site and (is_whole_page or requests > 0)
    return is_whole_page and requests > len(texts) / 2


def _has_consent_button(layout: Layout, story: Story) -> bool:
    start = story.lines[0].index if story.lines else 0
    end = (story.lines[-1].index if story.lines else _OPENING_LINES) + _LINES_AFTER
    labels = [
        *(text for place, text in layout.buttons if start <= place <= end),
        *(line.text for line in layout.lines[start:end] if not line.is_prose),
        *(field.attr("value") or "" for field in layout.root.iter_elements("input")),
    ]
    return any(len(text) < _LONGEST_BUTTON and _CONSENT_BUTTON.search(text) for text in labels)
