"""Whether the text found on a page is an article, and if not, what kind of page it is."""

import re
from dataclasses import dataclass, replace

from summarizer.articles.page.appeals import READER, SITE_DATA
from summarizer.articles.page.layout import (
    ROW_OF_TEASERS,
    STORY_PARAGRAPHS,
    Layout,
    Line,
    comparable,
    could_be_title,
)
from summarizer.articles.page.metadata import Metadata
from summarizer.articles.page.patterns import pattern
from summarizer.articles.page.story import Story
from summarizer.articles.page.walls import has_paywall, is_consent_wall
from summarizer.errors import Cause
from summarizer.text.boilerplate import any_of

_LONGEST_ERROR_PAGE = 1_400
_MANY_TITLES = 5
_OPENING_LINES = 15
_BLURB_SENTENCES = 3
_CAPTION_SENTENCES = 2
_CARD_LINES = 4
_PLAYER_LINES_ABOVE = 3  # the headline

_BLOCK_TITLE = pattern(
    rf"^{any_of('block_titles')}|\| cloudflare$|website firewall|security checkpoint"
)
_NOT_FOUND_TITLE = pattern(
    r"^(error )?(404|৪০৪)(\s*$|\s*[-|:!]| error| not)|page not found|^not found"
    r"|(পাতা|পৃষ্ঠা|পেজ|পেইজ)(টি)? (খুঁজে )?পাওয়া (যায়নি|যাচ্ছে না)"
)
_VIDEO_PATH = re.compile(r"/(videos?|video-\w+|multimedia|watch|reels?|shorts)(/|$)")
_PHOTO_PATH = re.compile(r"/(photos?|photo-?(gallery|story|feature)|gallery|pictures?)(/|$)")
_LISTING_PATH = re.compile(r"/(tags?|topics?|author|search|page/\d+)(/[^/]*)?/?$")
_CAPTION_BOX = re.compile(r"caption|gallery", re.IGNORECASE)
_SCRIPTED = (
    "boolean(//script[not(contains(@type, 'ld+json'))]) or boolean(//noscript)"
    " or boolean(//link[@as='script']) or boolean(//div[@id='root' or @id='app' or @id='__next'])"
)


@dataclass(frozen=True)
class Page:
    layout: Layout
    metadata: Metadata
    headline: Line | None
    path: str  # of its address, if that is known


def why_no_article(page: Page, story: Story) -> Cause | None:
    titles = [*page.metadata.titles, *([page.headline.text] if page.headline else [])]
    if story.characters < _LONGEST_ERROR_PAGE and not page.metadata.declares_article:
        if any(map(_BLOCK_TITLE.search, titles)):
            return Cause.BLOCKED
        if any(map(_NOT_FOUND_TITLE.search, titles)):
            return Cause.NOT_FOUND
    if wall := _wall(page, story):
        return wall
    # A few lines that are far from the headline, and that nothing vouches for, are the site's.
    is_far = story.titles_before >= _MANY_TITLES or (
        story.sentences <= _BLURB_SENTENCES and _is_empty_frame(page)
    )
    if is_far and _is_blurb(story) and not story.has_lead:
        story = replace(story, lines=[])
    if medium := _declared_medium(page, story):
        return medium
    return Cause.LISTING if _is_listing(page, story) else _cause_without_story(page, story)


def _wall(page: Page, story: Story) -> Cause | None:
    if story.is_slight and declares_paywall(page):
        return Cause.PAYWALL
    # A story from the page's data has lines of its own, and no headline among them.
    if has_paywall(story.layout, page.headline if story.layout is page.layout else None, story):
        return Cause.PAYWALL
    headline = page.headline.key if page.headline else ""
    is_named = could_be_title(headline) and any(
        headline in comparable(x) for x in page.metadata.titles
    )
    is_request = READER.search(headline) and SITE_DATA.search(headline)
    is_titled = (is_named and not is_request) or page.metadata.declares_article
    is_wall = not story.has_lead and is_consent_wall(story.layout, story, headline, is_titled)
    return Cause.CONSENT_WALL if is_wall else None


def declares_paywall(page: Page) -> bool:
    return str(page.metadata.article.get("isAccessibleForFree")).lower() == "false"


def _is_empty_frame(page: Page) -> bool:
    """The site's menus are there, but the titled story is left for a script to fill in."""
    has_menu = sum(line.is_link for line in page.layout.lines) >= _MANY_TITLES
    lacks_headline = page.headline is None and bool(page.metadata.titles)
    return lacks_headline and has_menu and bool(page.layout.root.xpath(_SCRIPTED))


def _declared_medium(page: Page, story: Story) -> Cause | None:
    kinds = page.metadata.kinds
    says_video = any(kind.startswith("video") for kind in kinds) or _VIDEO_PATH.search(page.path)
    if story.is_slight and (says_video or ("VideoObject" in kinds and not page.metadata.article)):
        return Cause.VIDEO
    if kinds & {"ImageGallery", "MediaGallery"} or _PHOTO_PATH.search(page.path):
        captions = sum(line.follows_image for line in story.lines)
        if story.is_slight or captions > len(story.lines) / 2:
            return Cause.PHOTO
    return None


def _is_listing(page: Page, story: Story) -> bool:
    metadata, headline = page.metadata, page.headline
    has_headline = headline is not None and could_be_title(headline.text)
    titles = sum(line.is_linked_title or _is_card_title(line) for line in page.layout.lines)
    lists_stories = titles >= _MANY_TITLES or story.teasers >= ROW_OF_TEASERS
    if not story.lines:
        has_medium = _medium_shown(page, story)
        if metadata.declares_article:
            return lists_stories and not has_headline and not has_medium
        names_section = headline is not None and not has_headline
        return (lists_stories or names_section) and not (has_headline and has_medium)
    if metadata.declares_article or not lists_stories:
        return False
    if metadata.kinds & {"CollectionPage", "SearchResultsPage"} or _LISTING_PATH.search(page.path):
        return True
    if sum(line.is_cut_short for line in story.lines) >= len(story.lines) / 2:
        return True
    if story.is_slight and not story.has_lead and _is_titled_as_section(page):
        return True
    # What remains is to tell an article from a section's description of itself.
    if story.titles_before >= _MANY_TITLES:
        return not has_headline or (
            len(story.lines) < STORY_PARAGRAPHS and "article" not in metadata.kinds
        )
    return not has_headline and _is_blurb(story)


def _is_blurb(story: Story) -> bool:
    return story.is_slight and len(story.lines) < STORY_PARAGRAPHS


def _is_card_title(line: Line) -> bool:
    """A heading with an empty link laid over its box."""
    box = line.box.parent or line.box
    is_covered = any(
        x.has_cover_link and x.end - x.start <= _CARD_LINES for x in (box, box.parent or box)
    )
    return line.is_heading and is_covered and could_be_title(line.text)


def _is_titled_as_section(page: Page) -> bool:
    """The page's own title is a section's name, so its top heading is only its first story's."""
    titles, sites = page.metadata.titles, page.metadata.site_names
    if not titles or not sites or "|" not in titles[0]:
        return False
    return not any(could_be_title(part.strip()) for title in titles for part in title.split("|"))


def _cause_without_story(page: Page, story: Story) -> Cause | None:
    """A player or a picture with a sentence or two under it is not an article."""
    sentences = story.sentences
    if sentences > _CAPTION_SENTENCES or not story.is_slight:
        return None
    medium = _medium_shown(page, story)
    if medium == Cause.VIDEO or (medium and sentences <= 1):
        return medium
    if sentences > 1 or (sentences and (page.headline or len(page.layout.lines) == 1)):
        return None
    return Cause.SCRIPT_ONLY if page.layout.root.xpath(_SCRIPTED) else Cause.NO_ARTICLE


def _medium_shown(page: Page, story: Story) -> Cause | None:
    """The kind of player or captioned picture that stands with the headline."""
    if page.headline is None:
        return None
    top = page.headline.index
    bottom = story.lines[-1].index + 1 if story.lines else top + _OPENING_LINES
    if any(top - _PLAYER_LINES_ABOVE <= place <= bottom for place in page.layout.players):
        return Cause.VIDEO
    has_caption = any(
        top < box.start <= bottom and (box.tag == "figure" or _CAPTION_BOX.search(box.role))
        for box in page.layout.boxes
    )
    return Cause.PHOTO if has_caption or any(line.follows_image for line in story.lines) else None
