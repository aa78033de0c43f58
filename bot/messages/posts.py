"""Whether a post is an article itself, or points to one."""

import re

from bot.caps import MAX_LINKS_CONSIDERED
from bot.messages.linked_text import Link, LinkedText, written_links
from bot.messages.side_links import (
    OPENING_CHARACTERS,
    citations,
    lines_on_other_stories,
    sentences_of_story,
    story_above_links,
)
from bot.services.loader import destination_of, outlet_of
from bot.services.submission import REMARK_WORDS, Submission
from summarizer import split_sentences
from summarizer.text.boilerplate import FULL_STORY, INVITATION
from summarizer.text.normalise import normalise

# Anything shorter that has a news link is a teaser.
ARTICLE_SENTENCES = 6
ARTICLE_WORDS = 70
WORDS_PER_FURTHER_LINK = 30  # a digest of headlines is long, but has few words to a link
LONGEST_TEASER_WORDS = 200
SIGN_OFF_WORDS = 12
MOST_WORDS_READ = 48  # of a link's line, links included, to see whether it is a sign-off

_SOCIAL_HOST = re.compile(
    r"(?:^|\.)(?:t\.me|telegram\.(?:me|dog)|(?:facebook|fb|messenger|instagram|youtube|whatsapp"
    r"|twitter|x|tiktok|linkedin|play\.google|apps\.apple)\.com|fb\.(?:me|watch)|youtu\.be|wa\.me"
    r"|threads\.(?:net|com)|discord\.gg)$"
)


def read_post(content: LinkedText) -> Submission:
    lines, places = _without_side_links(content)
    links = list(places)
    asides = {link: _aside(lines, at) for link, at in places.items()}
    dropped = {at for link, at in places.items() if _is_sign_off(link, asides[link])}
    text = "\n".join(line for at, line in enumerate(lines) if at not in dropped).strip()
    words = len(text.split())

    # In "বিস্তারিত | Subscribe" the invitation is the social link's, and not the story's.
    social_lines = {at for link, at in places.items() if _is_social(link)}
    stories: dict[object, str] = {}
    for link in links:
        aside = None if places[link] in social_lines else asides[link]
        if _is_story(link, aside) or (words < REMARK_WORDS and _is_on_the_web(link)):
            stories.setdefault(destination_of(link.url) or link.url, link.url)
    needed = ARTICLE_WORDS + WORDS_PER_FURTHER_LINK * (len(stories) - 1)
    if is_only_the_start := any(FULL_STORY.search(aside or "") for aside in asides.values()):
        needed = max(needed, LONGEST_TEASER_WORDS)
    is_teaser = bool(stories) and (
        words < needed or len(split_sentences(text[:OPENING_CHARACTERS])) < ARTICLE_SENTENCES
    )
    return Submission(
        text,
        list(stories.values()),
        is_teaser=is_teaser,
        own_story=story_above_links(lines, places) if is_teaser and not is_only_the_start else "",
        has_social_link=bool(social_lines),
    )


def _without_side_links(content: LinkedText) -> tuple[list[str], dict[Link, int | None]]:
    """A post's lines and the line of each link, less what leads from a whole story to others."""
    lines = content.text.split("\n")
    links = list(dict.fromkeys(content.links))[:MAX_LINKS_CONSIDERED]
    if not links:
        return lines, {}
    places = _places(links, lines)
    elsewhere = lines_on_other_stories(lines, places)
    own_lines = ["" if at in elsewhere else line for at, line in enumerate(lines)]
    sentences = sentences_of_story("\n".join(own_lines))
    side = citations(lines, places, sentences) | {
        link for link in links if places[link] in elsewhere
    }
    side_urls = {link.url for link in side}  # the preview may be of one of them
    own = {link: at for link, at in places.items() if link.url not in side_urls}
    has_own_link = any(_is_story(link, _aside(lines, at)) for link, at in own.items())
    return (own_lines, own) if sentences or has_own_link else (lines, places)


def _places(links: list[Link], lines: list[str]) -> dict[Link, int | None]:
    """The last line that shows each link. One address may be the start of another."""
    written = {link.url: at for at, line in enumerate(lines) for link in written_links(line)}
    return {
        link: written[link.label] if link.label in written else _line_with(link, lines)
        for link in links
    }


def _line_with(link: Link, lines: list[str]) -> int | None:
    label = link.label.strip().partition("\n")[0]
    return next((at for at in reversed(range(len(lines))) if label and label in lines[at]), None)


def _aside(lines: list[str], at: int | None) -> str | None:
    """The normalised words on a link's line, if they are too few for a paragraph."""
    if at is None:
        return None
    words = [word for word in lines[at].split(maxsplit=MOST_WORDS_READ) if "://" not in word]
    return normalise(" ".join(words)) if len(words) <= SIGN_OFF_WORDS else None


def _is_sign_off(link: Link, aside: str | None) -> bool:
    if aside is None:
        return False
    is_bare = not any(letter.isalpha() for letter in aside) or aside == normalise(link.url)
    return is_bare or _is_social(link) or bool(INVITATION.search(aside) or FULL_STORY.search(aside))


def _is_social(link: Link) -> bool:
    return link.url.startswith("tg:") or bool(_SOCIAL_HOST.search(outlet_of(link.url) or ""))


def _is_on_the_web(link: Link) -> bool:
    return not _is_social(link) and not link.url.startswith(("mailto:", "tel:"))


def _is_story(link: Link, aside: str | None) -> bool:
    """Not an invitation, nor a site's bare name such as Telegram turns into a link."""
    address = destination_of(link.url)
    is_front_page = address is not None and address.raw_path_qs == "/"
    return _is_on_the_web(link) and not is_front_page and not INVITATION.search(aside or "")
