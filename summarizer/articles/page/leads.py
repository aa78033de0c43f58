"""A first paragraph that is set apart, and the posts that the story's own words introduce."""

import re

from summarizer.articles.page import phrases
from summarizer.articles.page.layout import Box, Layout, Line

_STEM = 3  # letters, enough to match a word whatever its ending
_RESTATED_SHARE = 0.6
_SHORTEST_LEAD = 40
_LONGEST_POST = 15  # lines
_POST = re.compile(r"\b(tweet|twitter|instagram|fb|facebook|xfbml|embed\w*|quote)\b")
_POST_CREDIT = re.compile(r"[—–-]|posted by|a post shared|view this post", re.IGNORECASE)
_POST_LINK = re.compile(r" ?(?:pic\.twitter\.com|pic\.x\.com|https://t\.co)/\S+")
_WORD = re.compile(r"[\w\u0980-\u09ff]{2,}")


def stems(key: str) -> set[str]:
    return {word[:_STEM] for word in _WORD.findall(key)}


def lead_above(
    above: list[Line], story: list[Line], headline: Line, plain: set[Line]
) -> list[Line]:
    """The story's opening among the lines above it, of which `plain` have no furniture's name.

    A lead says what the headline says. Where the story's first paragraph does that as well, the
    line above it is a standfirst.
    """
    opening = [stems(line.key) for line in story if line.is_prose][:2]
    sentences = [
        line
        for line in above
        if len(line.text) >= _SHORTEST_LEAD and (line.ends_in_danda or line.is_prose)
        if line.key != headline.key and not line.is_cut_short and not line.is_beside_image
    ]
    if not opening or not sentences:
        return []
    subject, told = stems(headline.key), set().union(*opening)
    new = [x for x in sentences if len(stems(x.key) & told) < _RESTATED_SHARE * len(stems(x.key))]
    for place, line in enumerate(new):
        is_plain = line in plain and line.is_prose
        shared = len(stems(line.key) & subject)
        if shared and shared + is_plain > len(opening[0] & subject):
            return [line, *(x for x in new[place + 1 :] if x in plain and x.is_prose)]
    return []


def adopt_posts(layout: Layout, shown: list[Line], ignored: set[Line]) -> set[Line]:
    """Makes an embedded post that follows "she wrote:" one of the paragraphs. Gives its lines."""
    adopted = set()
    for lead_in in shown:
        following = layout.lines[lead_in.index + 1 : lead_in.index + 2]
        if not following or following[0] not in ignored or not phrases.is_lead_in(lead_in.text):
            continue
        if post := _post_at(following[0]):
            for line in layout.lines[post.start : post.end]:
                text = _POST_LINK.sub("", line.text)
                is_caption = line.box.tag == "figcaption"
                if text and not (line.is_link or is_caption or _POST_CREDIT.match(text)):
                    line.text, line.box, line.follows_image = text, lead_in.box, False
                    adopted.add(line)
    return adopted


def _post_at(first: Line) -> Box | None:
    box: Box | None = first.box
    while box and box.start == first.index and box.end - box.start <= _LONGEST_POST:
        if box.tag == "blockquote" or _POST.search(box.role):
            return box
        box = box.parent
    return None
