"""Live blogs, whose entries look like a row of teasers but are the story."""

import re
from collections import defaultdict

from summarizer.articles.page import phrases
from summarizer.articles.page.layout import ROW_OF_TEASERS, Box, Layout, Line

_LIVE = re.compile(r"\b(live(blog)?|timeline|updates?)\b")
_OPENING_LINES = 3  # an entry has its time stamp among these, or as its last line
_ENTRY_TAGS = frozenset({"article", "div", "li", "section"})


def live_entries(layout: Layout, headline: Line | None, is_declared: bool, path: str) -> list[Box]:
    """The longest row of like boxes with a time and some text each, unless they lead elsewhere."""
    if headline is None:
        return []
    prose_in = layout.totals(lambda line: len(line.text) * line.is_prose)
    rows: dict[tuple[Box | None, str], list[Box]] = defaultdict(list)
    for box in layout.boxes:
        if box.start > headline.index and box.tag in _ENTRY_TAGS and prose_in(box):
            rows[box.parent, box.tag].append(box)

    def is_live(row: list[Box]) -> bool:
        stamped = [box for box in row if _has_stamp(layout, box)]
        if len(stamped) < max(2 if is_declared else ROW_OF_TEASERS, len(row) / 2):
            return False
        links = [
            line.link for box in stamped for line in _opening(layout, box) if line.is_linked_title
        ]
        if is_declared or links:
            return is_declared or all(_is_this_page(link, path) for link in links)
        return any(box and _LIVE.search(box.role) for box in (stamped[0], stamped[0].parent))

    live = [row for row in rows.values() if len(row) > 1 and is_live(row)]
    best = max(live, key=lambda row: sum(map(prose_in, row)), default=[])
    # Beside an ordinary story, a ticker is shorter than the text above it.
    above = layout.lines[headline.index : best[0].start] if best and not is_declared else []
    if sum(len(line.text) for line in above if line.is_prose) > sum(map(prose_in, best)):
        return []
    shapes = {box.shape for box in best if _has_stamp(layout, box)}
    return [box for box in best if _has_stamp(layout, box) or _is_plain(layout, box, shapes)]


def _opening(layout: Layout, box: Box) -> list[Line]:
    return layout.lines[box.start : min(box.end, box.start + _OPENING_LINES)]


def _has_stamp(layout: Layout, box: Box) -> bool:
    lines = [*_opening(layout, box), layout.lines[box.end - 1]]
    return any(phrases.is_stamp(line.text) for line in lines)


def _is_plain(layout: Layout, box: Box, shapes: set[int]) -> bool:
    return box.shape in shapes and not any(line.is_link for line in _opening(layout, box))


def _is_this_page(link: str, path: str) -> bool:
    """An entry's own address is the page's, with a query, a fragment or one more step."""
    is_below = path.rstrip("/").count("/") > 1 and path.rstrip("/") in link
    return link.startswith("?") or "#" in link or is_below
