"""Which boxes are the site's furniture: menus, captions, comments, teasers of other stories."""

import re
from collections import Counter
from collections.abc import Container

from summarizer.articles.page.layout import (
    HEADINGS,
    ROW_OF_TEASERS,
    STORY_PARAGRAPHS,
    Box,
    Layout,
    Line,
)
from summarizer.text.boilerplate import any_of

_NEVER_STORY_TAGS = frozenset({"nav", "footer", "figcaption", "dialog", "amp-sidebar"})
_SELDOM_STORY_TAGS = frozenset({"aside", "figure", "form", "header"})
_NEVER_STORY = re.compile(rf"\b({any_of('never_story_boxes')}|related\w*|read ?also\w*)\b")
_SELDOM_STORY = re.compile(rf"\b({any_of('seldom_story_boxes')}|advert\w*)\b")
# Classes that give a state, a post's own tags or a style, and not what the box is for.
_NOT_A_ROLE = re.compile(r"(?<!\S)((has|no|with|tag|category|format)[-_]|[^\s\[/]*+[\[/])\S*")
_WORD_GAP = re.compile(r"[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])")
_LONGER_THAN_A_NOTE = 400
_LONGER_THAN_A_BLURB = 1_000
_TITLE_WITHIN_LINES = 5
_TEASER_LINES = 8
_HINTS_AT_BODY = re.compile(r"\b(body|details?|story|article)\b")
_MARKS_BODY = re.compile(r"\b(article body|(entry|post|story|article) content)\b")


def sure_furniture(layout: Layout, headline: Line | None, lead: Line | None) -> set[Line]:
    """The lines of boxes whose tag or name says that they are not the story."""
    paragraphs_in = layout.totals(lambda line: line.is_prose and not line.follows_image)
    boxes = layout.boxes_beside(headline)
    suspects = _named(boxes, _NEVER_STORY, _NEVER_STORY_TAGS)
    bodies = set(_named(suspects, _MARKS_BODY))
    return layout.lines_inside(
        box
        for box in suspects
        # A box that was never closed takes in the story that follows it.
        if box not in bodies and not (box.holds(lead) and paragraphs_in(box) >= STORY_PARAGRAPHS)
    )


def likely_furniture(
    layout: Layout, headline: Line | None, lead: Line | None, ignored: set[Line]
) -> set[Line]:
    """The lines of boxes that are named like furniture and give no sign of being the story."""
    boxes = layout.boxes_beside(headline)
    body_starts = {box.start for box in _named(boxes, _MARKS_BODY)}
    bodies_in = layout.totals(lambda line: line.index in body_starts and line not in ignored)
    prose_in = layout.totals(lambda line: len(line.text) * (line.is_prose and line not in ignored))
    titles_in = layout.totals(lambda line: line.is_linked_title)
    named_like_story = set(_named(boxes, _HINTS_AT_BODY))

    def is_story(box: Box) -> bool:
        prose = prose_in(box)
        if bodies_in(box) or (prose > _LONGER_THAN_A_BLURB and not titles_in(box)):
            return True
        if box.holds(lead) and box.end - box.start > 1:
            return True
        is_most_prose = prose > prose_in(layout.boxes[0]) / 3
        return is_most_prose and (prose > _LONGER_THAN_A_NOTE or box in named_like_story)

    suspects = _named(boxes, _SELDOM_STORY, _SELDOM_STORY_TAGS)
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


def _named(boxes: list[Box], roles: re.Pattern[str], tags: Container[str] = ()) -> list[Box]:
    matching = {
        names
        for names in {box.names for box in boxes}
        if roles.search(_WORD_GAP.sub(" ", _NOT_A_ROLE.sub("", names)).lower())
    }
    return [box for box in boxes if box.tag in tags or box.names in matching]
