"""Which boxes are the site's furniture: menus, captions, comments, teasers of other stories."""

import re
from collections import Counter

from summarizer.articles.page.box_names import named
from summarizer.articles.page.layout import (
    HEADINGS,
    ROW_OF_TEASERS,
    STORY_PARAGRAPHS,
    Box,
    Layout,
    Line,
)
from summarizer.articles.page.phrases import is_comments_label
from summarizer.articles.page.runs import MARKS_BODY, home
from summarizer.text.boilerplate import any_of
from summarizer.text.words import word_list

_NEVER_STORY_TAGS = frozenset({"nav", "footer", "figcaption", "dialog", "marquee", "amp-sidebar"})
_SELDOM_STORY_TAGS = frozenset({"aside", "figure", "form", "header"})
_NEVER_STORY = re.compile(rf"\b({any_of('never_story_boxes')}|related\w*|read ?also\w*)\b")
_SELDOM_STORY = re.compile(rf"\b({any_of('seldom_story_boxes')}|advert\w*)\b")
_STANDFIRST = re.compile(rf"\b{any_of('standfirst_boxes')}\b")
_ANY_FURNITURE = re.compile(f"{_NEVER_STORY.pattern}|{_SELDOM_STORY.pattern}")
_BESIDE_STORY = re.compile(r"\b(comments?|commentlist|disqus|footer|cookies?|related\w*|sidebar)\b")
_LAYOUT_WORDS = word_list("boilerplate/layout_words")
_LONGER_THAN_A_LEAD = 300
_LONGER_THAN_A_NOTE = 400
_LONGER_THAN_A_BLURB = 1_000
_TITLE_WITHIN_LINES = 5
_TEASER_LINES = 8
_MAIN_SHARE = 1 / 3  # of the page's prose
_NEIGHBOURS = 2  # lines on either side
_HINTS_AT_BODY = re.compile(r"\b(body|details?|story|article)\b")


def sure_furniture(layout: Layout, headline: Line | None, lead: Line | None) -> set[Line]:
    """The lines of boxes whose tag or name says that they are not the story."""
    paragraphs_in = layout.totals(lambda line: line.is_prose and not line.follows_image)
    boxes = layout.boxes_beside(headline)
    suspects = _suspects(layout, boxes, _NEVER_STORY, _NEVER_STORY_TAGS)
    bodies = set(named(suspects, MARKS_BODY))
    return layout.lines_inside(
        box
        for box in suspects
        # A box that was never closed takes in the story that follows it.
        if box not in bodies and not (box.holds(lead) and paragraphs_in(box) >= STORY_PARAGRAPHS)
    )


def standfirsts(layout: Layout, headline: Line | None) -> set[Line]:
    boxes = named(layout.boxes_beside(headline), _STANDFIRST)
    return layout.lines_inside(box for box in boxes if box.end - box.start <= STORY_PARAGRAPHS)


def beside_story(layout: Layout, headline: Line | None) -> set[Line]:
    """The lines of furniture that no second opinion can make the story."""
    tags = _NEVER_STORY_TAGS | {"aside", "figure"}
    return layout.lines_inside(named(layout.boxes_beside(headline), _BESIDE_STORY, tags))


def likely_furniture(
    layout: Layout, headline: Line | None, lead: Line | None, ignored: set[Line]
) -> set[Line]:
    """The lines of boxes that are named like furniture and give no sign of being the story."""
    boxes = layout.boxes_beside(headline)
    body_starts = {box.start for box in named(boxes, MARKS_BODY)}
    bodies_in = layout.totals(lambda line: line.index in body_starts and line not in ignored)
    prose_in = layout.totals(lambda line: len(line.text) * (line.is_prose and line not in ignored))
    titles_in = layout.totals(lambda line: line.is_linked_title)

    def is_story(box: Box) -> bool:
        prose = prose_in(box)
        if bodies_in(box) or (prose > _LONGER_THAN_A_BLURB and not titles_in(box)):
            return True
        if box.holds(lead) and box.end - box.start > 1:
            return True
        is_most_prose = prose > prose_in(layout.boxes[0]) * _MAIN_SHARE
        return is_most_prose and (prose > _LONGER_THAN_A_NOTE or bool(named([box], _HINTS_AT_BODY)))

    suspects = _suspects(layout, boxes, _SELDOM_STORY, _SELDOM_STORY_TAGS)
    return layout.lines_inside(box for box in suspects if not is_story(box))


def find_teasers(layout: Layout, headline: Line | None, ignored: set[Line]) -> set[Line]:
    """The lines of boxes in which another story's linked title is followed by some of its text."""
    prose_in = layout.totals(lambda line: line.is_prose and line not in ignored)
    links_in = layout.totals(lambda line: line.is_link and line not in ignored)

    def opens_with_title(box: Box) -> bool:
        for line in layout.lines[box.start : min(box.end, box.start + _TITLE_WITHIN_LINES)]:
            if line in ignored:
                continue
            if line.is_prose:
                return False
            if line.is_linked_title or (line.is_heading and (box.has_cover_link or links_in(box))):
                return True
        return False

    cards = [
        box
        for box in layout.boxes_beside(headline)
        if prose_in(box) and box.tag not in HEADINGS and opens_with_title(box)
    ]
    # With more text than a teaser has, only a row of such boxes gives them away.
    alike = Counter(box.shape for box in cards if links_in(box) <= _TEASER_LINES)
    return layout.lines_inside(
        box
        for box in cards
        if (prose_in(box) == 1 and box.end - box.start <= _TEASER_LINES)
        or (links_in(box) and alike[box.shape] >= ROW_OF_TEASERS)
    )


def hidden_lines(layout: Layout, headline: Line | None, ignored: set[Line]) -> set[Line]:
    """The lines that a browser hides, unless they are the story, waiting for a script."""
    boxes = [box for box in layout.boxes_beside(headline) if box.is_hidden]
    if not boxes:
        return set()
    inside = layout.lines_inside(boxes)
    prose_in = layout.totals(lambda line: len(line.text) * (line.is_prose and line not in ignored))
    covered_in = layout.totals(
        lambda line: len(line.text) * (line.is_prose and line not in ignored and line in inside)
    )
    like_story = set(named(boxes, _HINTS_AT_BODY))
    for box in boxes:
        so_far = Box("", "", None, 0, start=0, end=(box.parent or box).end)
        shown = prose_in(so_far) - covered_in(so_far)
        if prose_in(box) > 2 * shown and (shown < _LONGER_THAN_A_LEAD or box in like_story):
            return layout.lines_inside(other for other in boxes if other is not box)
    return inside


def _suspects(
    layout: Layout, boxes: list[Box], roles: re.Pattern[str], tags: frozenset[str]
) -> list[Box]:
    """The boxes so named, other than a part of the story whose name only gives its subject."""
    prose_in, links_in = layout.prose_in, layout.links_in

    def is_section(box: Box) -> bool:
        if box.tag not in ("section", "div", "p") or not prose_in(box) or links_in(box):
            return False
        before = layout.lines[max(0, box.start - _NEIGHBOURS) : box.start]
        sides = sum(
            any(x.is_prose and (home(x) is box.parent or home(x).shape == box.shape) for x in side)
            for side in (before, layout.lines[box.end : box.end + _NEIGHBOURS])
        )
        first, last = layout.lines[box.start], layout.lines[box.end - 1]
        if not sides or is_comments_label(first):
            return False
        is_part = first.is_heading and home(last) is box
        if roles.search(box.role):
            return is_part and sides == 2 and prose_in(box) > 1
        names_subject = not _LAYOUT_WORDS.issuperset(_ANY_FURNITURE.sub("", box.id_role).split())
        return names_subject or (is_part and sides + prose_in(box) > 2)

    return [box for box in named(boxes, roles, tags) if not is_section(box)]
