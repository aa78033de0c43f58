"""A first paragraph that is set apart, and the posts that the story's own words introduce."""

import re
from itertools import islice

from summarizer.articles.page import phrases
from summarizer.articles.page.layout import Box, Layout, Line

_STEM = 3  # letters, enough to match a word whatever its ending
_RESTATED_SHARE = 0.6
_CLEAR_MARGIN = 3  # words of the headline
CHANCE_WORDS = 1  # any paragraph may have this many of the headline's
_OPENING_PARAGRAPHS = 2
_SHORTEST_LEAD = 40
_LONGEST_POST = 15  # lines
_POST = re.compile(r"\b(tweet|twitter|instagram|fb|facebook|xfbml|embed\w*|quote)\b")
_TELLS_OF_POST = re.compile("লিখেছ|লেখেন|লিখেন|পোস্ট|টুইট|স্ট্যাটাস")
_LAST_CLAUSE = 60
_POST_CREDIT = re.compile(r"[—–-]|posted by|a post shared|view this post", re.IGNORECASE)
_POST_LINK = re.compile(r" ?(?:pic\.twitter\.com|pic\.x\.com|https://t\.co)/\S+")
_WORD = re.compile(r"[\w\u0980-\u09ff]{2,}")


def stems(key: str) -> set[str]:
    return {word[:_STEM] for word in _WORD.findall(key)}


def lead_above(
    above: list[Line], story: list[Line], headline: Line, plain: set[Line], suspect: set[Line]
) -> list[Line]:
    """The story's opening among the lines above it, in `plain` boxes, `suspect` ones or others.

    A lead says what the headline says. Where the story's first paragraph does that as well, the
    line above it is a standfirst or a caption.
    """
    sentences = [
        line
        for line in above
        if len(line.text) >= _SHORTEST_LEAD and (line.ends_in_danda or line.is_prose)
        if line.key != headline.key and not line.is_cut_short and not _is_named_caption(line)
    ]
    first = list(islice((line for line in story if line.is_prose), _OPENING_PARAGRAPHS))
    if not first or not sentences:
        return []
    subject, told = stems(headline.key), stems(" ".join(line.key for line in first))
    to_beat = len(stems(first[0].key) & subject)
    new = [x for x in sentences if len(stems(x.key) & told) < _RESTATED_SHARE * len(stems(x.key))]
    for place, line in enumerate(new):
        if line in suspect or line.is_beside_image:
            needed = 2 * to_beat + _CLEAR_MARGIN
        elif line.ends_in_danda and (line.is_heading or line.index == headline.index + 1):
            # In so plain a place, it may put the headline in other words.
            needed = to_beat + (line not in plain) if to_beat > CHANCE_WORDS else 0
        else:
            needed = max(1, to_beat + (line not in plain or not line.is_prose))
        if len(stems(line.key) & subject) >= needed:
            rest = new[place + 1 :]
            return [line, *(x for x in rest if x in plain and x.is_prose and not x.is_beside_image)]
    return []


def _is_named_caption(line: Line) -> bool:
    boxes = (line.box, line.box.parent or line.box)
    return any("caption" in f"{box.tag} {box.role}" for box in boxes if box.tag not in ("em", "i"))


def adopt_posts(layout: Layout, shown: list[Line], ignored: set[Line]) -> set[Line]:
    """Makes an embedded post that follows "she wrote:" one of the paragraphs. Gives its lines."""
    adopted = set()
    for lead_in in shown:
        following = layout.lines[lead_in.index + 1 : lead_in.index + 2]
        if not following or following[0] not in ignored or not _introduces(lead_in):
            continue
        if post := _post_at(following[0]):
            layout.embeds.add(post.start)  # until it proves to have words of its own
            for line in layout.lines[post.start : post.end]:
                text = _POST_LINK.sub("", line.text)
                is_caption = line.box.tag == "figcaption"
                if text and not (line.is_link or is_caption or _POST_CREDIT.match(text)):
                    line.text, line.box, line.follows_image = text, lead_in.box, False
                    line.classify()
                    adopted.add(line)
                    layout.embeds.discard(post.start)
    return adopted


def _introduces(line: Line) -> bool:
    return phrases.is_lead_in(line.text) or bool(_TELLS_OF_POST.search(line.text[-_LAST_CLAUSE:]))


def _post_at(first: Line) -> Box | None:
    box: Box | None = first.box
    while box and box.start == first.index and box.end - box.start <= _LONGEST_POST:
        if box.tag == "blockquote" or _POST.search(box.role):
            return box
        box = box.parent
    return None
