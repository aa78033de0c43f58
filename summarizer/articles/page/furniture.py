"""Which boxes are the site's furniture: menus, captions, comments, teasers of other stories."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate

from summarizer.articles.page.layout import HEADINGS, Box, Layout, Line

_NEVER_STORY_TAGS = frozenset({"nav", "footer", "figcaption", "dialog", "amp-sidebar"})
_SELDOM_STORY_TAGS = frozenset({"aside", "figure", "form", "header"})
_NEVER_STORY = re.compile(
    r"\b(comments?|commentlist|disqus|respond|related\w*|cookies?|consent|gdpr|captions?|credit"
    r"|byline|bio|breadcrumbs?|footer|copyright|newsletter|gallery|contentinfo|navigation|dialog"
    r"|(also|more) ?(read|news|stories)|read ?also|sr only|screen reader|tweet|instagram media"
    r"|shoulder|hanger|kicker|standfirst|sub ?(title|headline)|pull ?quote|blurb"
    r"|author (box|info|details?|description|card|profile)|about author|(photo|image|img) title)\b"
)
# Themes also give these names to boxes that hold the whole story.
_SELDOM_STORY = re.compile(
    r"\b(sidebar|widget|share|sharing|social|ads?|advert\w*|promo|banner|sponsored|menu|navbar"
    r"|tags|author|meta|popular|trending|recommended|ticker|marquee|modal|popup|subscribe"
    r"|read ?more|excerpt|summary|highlights?|slider|carousel|player|poll|disclaimer"
    r"|complementary|display none)\b"
)
# Classes that give a state, a post's own tags or a style, and not what the box is for.
_NOT_A_ROLE = re.compile(r"(?<!\S)(has|no|with|tag|category|format)[-_]\S*|\S*[\[/]\S*")
_WORD_GAP = re.compile(r"[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])")
_MARKS_BODY = re.compile(r"\b(article body|(entry|post|story|article) content)\b")


def lines_inside(layout: Layout, boxes: Iterable[Box]) -> set[Line]:
    """The lines of boxes that are given in page order."""
    inside: set[Line] = set()
    covered = 0
    for box in boxes:
        inside.update(layout.lines[max(box.start, covered) : box.end])
        covered = max(covered, box.end)
    return inside


def find_furniture(layout: Layout, headline: Line | None, lead: Line | None) -> set[Line]:
    """The lines of boxes whose tag or name says that they are not the story."""
    boxes = [box for box in layout.boxes if _may_be_furniture(box, headline)]
    roles = {names: _role(names) for names in {box.names for box in boxes}}
    never = {names for names, role in roles.items() if _NEVER_STORY.search(role)}
    seldom = {names for names, role in roles.items() if _SELDOM_STORY.search(role)}
    certain = lines_inside(
        layout, (box for box in boxes if box.tag in _NEVER_STORY_TAGS or box.names in never)
    )
    prose_in = _summer(
        layout, lambda line: len(line.text) * (line.is_prose and line not in certain)
    )
    body_in = _summer(
        layout, _starts_of(box for box in boxes if _MARKS_BODY.search(roles[box.names]))
    )

    def is_story(box: Box) -> bool:
        has_lead = box.holds(lead) and box.end - box.start > 1
        return has_lead or body_in(box) > 0 or prose_in(box) > prose_in(layout.boxes[0]) / 2

    suspects = (box for box in boxes if box.tag in _SELDOM_STORY_TAGS or box.names in seldom)
    return certain | lines_inside(layout, (box for box in suspects if not is_story(box)))


def find_teasers(layout: Layout, headline: Line | None, ignored: set[Line]) -> list[Box]:
    """Boxes in which the linked title of another story is followed by a little of its text."""
    prose_in = _summer(layout, lambda line: line.is_prose and line not in ignored)
    links_in = _summer(layout, lambda line: line.is_link and line not in ignored)

    def opens_with_title(box: Box) -> bool:
        for line in layout.lines[box.start : min(box.end, box.start + 5)]:
            if line.is_prose and line not in ignored:
                return False
            is_title = line.is_heading and (box.has_cover_link or links_in(box) > 0)
            if (is_title or line.is_linked_title) and line not in ignored:
                return True
        return False

    cards = [
        box
        for box in layout.boxes
        if _may_be_furniture(box, headline) and box.tag not in HEADINGS and opens_with_title(box)
    ]
    # With more text than a teaser has, only a row of such boxes gives them away.
    alike = Counter(box.shape for box in cards if prose_in(box) and links_in(box) <= 8)
    return [
        box
        for box in cards
        if (prose_in(box) == 1 and box.end - box.start <= 8)
        or (prose_in(box) and links_in(box) and alike[box.shape] >= 3)
    ]


def _may_be_furniture(box: Box, headline: Line | None) -> bool:
    return box.start < box.end and box.tag not in ("html", "body") and not box.holds(headline)


def _role(names: str) -> str:
    return _WORD_GAP.sub(" ", _NOT_A_ROLE.sub("", names)).lower()


def _starts_of(boxes: Iterable[Box]) -> Callable[[Line], int]:
    starts = {box.start for box in boxes if box.end - box.start > 1}
    return lambda line: line.index in starts


def _summer(layout: Layout, value: Callable[[Line], int]) -> Callable[[Box], int]:
    """The sum of `value` over any box's lines, in constant time."""
    totals = [0, *accumulate(map(value, layout.lines))]
    return lambda box: totals[box.end] - totals[box.start]
