"""Live blogs, whose entries look like a row of teasers but are the story."""

import re
from collections import Counter, defaultdict

from summarizer.articles.page import entry_times
from summarizer.articles.page.layout import ROW_OF_TEASERS, Box, Layout, Line
from summarizer.articles.page.runs import MARKS_BODY, is_body_of

_LIVE = re.compile(r"\blive(blog)?\b")
_LOG = re.compile(r"\b(timeline|updates?)\b")
_MANY_TITLES = 5
_OPENING_LINES = 3  # an entry has its time stamp among these, or as its last line
_ENTRY_TAGS = frozenset({"article", "div", "li", "section"})


def live_entries(layout: Layout, headline: Line | None, is_declared: bool, path: str) -> list[Box]:
    """The longest row of like boxes with a time and some text each, unless they lead elsewhere."""
    if headline is None:
        return []
    rows: dict[tuple[Box | None, str], list[Box]] = defaultdict(list)
    for box in layout.boxes:
        if box.start > headline.index and box.tag in _ENTRY_TAGS and layout.prose_in(box):
            rows[box.parent, box.tag].append(box)
    live = [
        row
        if _are_parts_of_body(layout, row, headline)
        else _entries(layout, row, is_declared, path)
        for row in rows.values()
        if len(row) > 1
    ]
    if not any(live):
        return []
    prose_in = layout.totals(lambda line: len(line.text) * line.is_prose)
    best = max(live, key=lambda row: sum(map(prose_in, row)), default=[])
    # Beside an ordinary story, a ticker is far down the page or shorter than the text above it.
    above = layout.lines[headline.index : best[0].start] if best and not is_declared else []
    is_far = sum(line.is_linked_title for line in above) >= _MANY_TITLES
    is_lesser = sum(len(line.text) for line in above if line.is_prose) > sum(map(prose_in, best))
    return [] if is_far or is_lesser else best


def _entries(layout: Layout, row: list[Box], is_declared: bool, path: str) -> list[Box]:
    stamped = [box for box in row if _has_stamp(layout, box)]
    if is_declared and not stamped:
        shape, _ = Counter(box.shape for box in row).most_common(1)[0]
        stamped = [x for x in row if x.shape == shape and layout.lines[x.start].is_heading]
    if len(stamped) < max(2 if is_declared else ROW_OF_TEASERS, len(row) / 2):
        return []
    if any(line.is_cut_short for box in stamped for line in _opening(layout, box)):
        return []
    links = [x.link for box in stamped for x in _opening(layout, box) if x.is_linked_title]
    names = f"{row[0].role} {row[0].parent.role if row[0].parent else ''}"
    is_named = _LOG.search(names) or MARKS_BODY.search(names)
    if not (
        is_declared or _LIVE.search(names) or (_are_this_page(links, path) if links else is_named)
    ):
        return []
    shapes, own = {box.shape for box in stamped}, set(stamped)
    return [box for box in row if box in own or _is_plain(layout, box, shapes)]


def _are_parts_of_body(layout: Layout, row: list[Box], headline: Line) -> bool:
    """Whether boxes with linked headings stand in the story's place, and are no mere teasers."""
    parent = row[0].parent
    if len(row) < ROW_OF_TEASERS or parent is None:
        return False
    is_marked = bool(MARKS_BODY.search(parent.role))
    if not (is_marked or is_body_of(parent, headline)):
        return False
    if not all(any(x.is_link and x.is_heading for x in _opening(layout, box)) for box in row):
        return False
    if is_marked and all(layout.prose_in(box) > 1 for box in row):
        return True
    # Other stories come after this one's text or player, or under a heading of their own.
    between = range(headline.index + 1, row[0].start)
    if len(between) > _OPENING_LINES or any(
        layout.lines[at].is_prose or layout.lines[at].is_heading for at in between
    ):
        return False
    if not layout.players.isdisjoint([*between, row[0].start]):
        return False
    return is_body_of(parent, headline) and all(_tells_in_full(layout, box) for box in row)


def _tells_in_full(layout: Layout, box: Box) -> bool:
    """Whether a box has one linked heading, and more than a sentence under it."""
    lines = layout.lines[box.start : box.end]
    if sum(line.is_link and line.is_heading for line in lines) > 1:
        return False
    prose = [line for line in lines if line.is_prose]
    return sum(x.sentences for x in prose) > 1 and not any(x.is_cut_short for x in prose)


def _opening(layout: Layout, box: Box) -> list[Line]:
    return layout.lines[box.start : min(box.end, box.start + _OPENING_LINES)]


def _has_stamp(layout: Layout, box: Box) -> bool:
    lines = [*_opening(layout, box), layout.lines[box.end - 1]]
    return any(entry_times.is_stamp(line.text) for line in lines)


def _is_plain(layout: Layout, box: Box, shapes: set[int]) -> bool:
    return box.shape in shapes and not any(line.is_link for line in _opening(layout, box))


def _are_this_page(links: list[str], path: str) -> bool:
    """An entry's own address is the page's, with a query, a fragment or one more step."""
    page = path.rstrip("/") if path.rstrip("/").count("/") > 1 else "/live/"
    return all(link.startswith("?") or "#" in link or page in link for link in links)
