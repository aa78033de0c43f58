"""Grouping a page's paragraphs into runs that belong together, and choosing the story's."""

import re
from collections.abc import Callable
from itertools import pairwise

from summarizer.articles.page.layout import (
    HEADINGS,
    ROW_OF_TEASERS,
    STORY_PARAGRAPHS,
    Box,
    Line,
    could_be_title,
)

Run = list[Line]

# These format a part of a text, and do not set it apart from the paragraphs around them.
_FORMATTING = HEADINGS | {
    "p",
    "blockquote",
    "ul",
    "ol",
    "li",
    "dl",
    "dt",
    "dd",
    "details",
    "center",
    "pre",
}
# Paragraphs of one story lie at most this many boxes below the box that they share.
_NEAR = 2
# In different boxes, they have at most this many other lines between them.
_GAP = 8
_TEASED_SHARE = 1 / 3  # of a run's paragraphs
_RIVAL_SHARE = 1 / 3  # of the most weight
_VOUCHED_WEIGHT = 3
_QUOTED_WEIGHT = 2
MARKS_BODY = re.compile(r"\b(entry|post|story|article) (body|content)\b")


def home(line: Line) -> Box:
    """The box that a line shares with the paragraphs next to it."""
    box = line.box
    while box.parent and box.tag in _FORMATTING:
        box = box.parent
    return box


def common_box(first: Line, second: Line) -> Box:
    box = home(first)
    while box.parent and not box.holds(second):
        box = box.parent
    return box


def find_runs(lines: list[Line], headline: Line | None) -> list[Run]:
    """The prose among `lines`, cut wherever the layout says that something else begins."""
    prose = [(place, line) for place, line in enumerate(lines) if line.is_prose]
    runs = [[line] for _, line in prose[:1]]
    for (place, previous), (next_place, line) in pairwise(prose):
        if _continues(previous, line, lines[place + 1 : next_place], headline):
            runs[-1].append(line)
        else:
            runs.append([line])
    # Teasers need not have boxes of their own: each paragraph then follows a linked heading.
    teased = {line for title, line in pairwise(lines) if title.is_link and title.is_heading}
    return [_without_afterword(run) for run in runs if not _is_teasers(run, teased, headline)]


def _is_teasers(run: Run, teased: set[Line], headline: Line | None) -> bool:
    count = len(teased.intersection(run))
    if run[0] not in teased or count < max(ROW_OF_TEASERS, len(run) * _TEASED_SHARE):
        return False
    # In a story's own box, parts of several paragraphs each are a live blog's entries.
    return count * 2 > len(run) or not is_body_of(common_box(run[0], run[-1]), headline)


def is_body_of(box: Box, headline: Line | None) -> bool:
    """Whether a box or its parent is marked as a story's text, or is the headline's <article>."""
    if headline is None or not could_be_title(headline.text):
        return False
    return any(
        MARKS_BODY.search(x.role) or (x.tag == "article" and x.holds(headline))
        for x in (box, box.parent or box)
    )


def choose_run(runs: list[Run], lead: Line | None, is_vouched: Callable[[Line], bool]) -> Run:
    """The first run that rivals the weightiest.

    Text that `is_vouched` for weighs more, and so does a run that the description quotes.
    """
    longest = max(runs, key=lambda run: sum(len(line.text) for line in run), default=[])
    if not runs or longest is runs[0]:
        return longest
    weights = [
        sum(len(line.text) * (_VOUCHED_WEIGHT if is_vouched(line) else 1) for line in run)
        * (_QUOTED_WEIGHT if lead in run and len(run) > 1 else 1)
        for run in runs
    ]
    enough = max(weights) * _RIVAL_SHARE
    return next(run for run, weight in zip(runs, weights, strict=True) if weight >= enough)


def _continues(previous: Line, line: Line, between: list[Line], headline: Line | None) -> bool:
    if headline and any(other.key == headline.key for other in between):
        return False  # a second copy of the story, for another screen size
    first, second = home(previous), home(line)
    if not headline and first is not second and any(other.box.tag == "h1" for other in between):
        return False
    if first is second or (first.shape == second.shape and len(between) <= _GAP):
        return True
    shared = common_box(previous, line)
    is_whole_page = shared.holds(headline) or shared.tag == "body"
    only_subheads = all(other.is_heading and not other.is_link for other in between)
    if only_subheads and not is_whole_page and MARKS_BODY.search(shared.role):
        return True
    if max(first.depth, second.depth) - shared.depth > _NEAR:
        # However deep they are wrapped, paragraphs level with each other read on.
        is_level = first.depth == second.depth and previous.box.tag == line.box.tag == "p"
        return is_level and not (between or is_whole_page or previous.follows_image)
    if is_whole_page:
        is_close = line.index - previous.index <= 2 * _GAP  # counting furniture and teasers too
        return only_subheads and is_close and previous.ends_sentence
    return len(between) <= _GAP


def _without_afterword(run: Run) -> Run:
    """A last paragraph outside the box of all the others, and unlike them, is the site's own."""
    if len(run) < STORY_PARAGRAPHS:
        return run
    *story, last = run
    is_outside = not common_box(story[0], story[-1]).holds(last)
    is_unlike = all(home(line).shape != home(last).shape for line in story)
    return story if is_outside and is_unlike else run
