"""Finding the headline: the line of the page that its metadata also gives as the title."""

import re

from summarizer.articles.page.layout import Layout, Line, comparable, could_be_title
from summarizer.articles.page.leads import stems
from summarizer.articles.page.metadata import Metadata

_SEPARATOR = re.compile(r"( ?\| ?| [-–—»।·] | ?:: ?)")
_LONGEST_HEADLINE = 300
_LINES_UNDER_HEADLINE = 4
_FOOTER_LINES = 12
_FOOTER_SHARE = 0.25  # of the lines above it
_FEWEST_WORDS = 3  # of a headline that the metadata does not confirm
_TELLING_NAMES = 3  # a box's later names give its state or style
_SHORTEST_STORY = 200
_LOGO = re.compile(r"logo|brand|site-?(title|name)", re.IGNORECASE)


def find_headline(layout: Layout, metadata: Metadata) -> tuple[str | None, Line | None]:
    """The headline's text, and its line if the page shows it."""
    sites = {comparable(name) for name in metadata.site_names}
    titles = [title for title in metadata.titles if comparable(title) not in sites]
    forms = {comparable(form) for title in titles for form in _forms(title, sites)}
    # Counting spaces spares most lines' keys.
    spaces = {form.count(" ") + more for form in forms for more in (0, 1)}
    short = [line for line in layout.lines if len(line.text) <= _LONGEST_HEADLINE]
    declared = [
        line
        for line in short
        if line.text.count(" ") in spaces
        and line.key in forms
        and not _is_logo(line, sites)
        and line.is_link == line.is_linked_title
    ]
    top_level = [
        line
        for line in short
        if line.box.tag == "h1" and not _is_logo(line, sites) and not _is_in_footer(line)
    ]
    top_level = [line for line in top_level if not _closes_page(layout, line)]
    headings = [x for x in declared if x.box.tag == "h1" or (x.is_heading and not x.is_link)]
    # The metadata may have another wording, meant for search engines.
    reworded = [
        line for line in top_level if line.text.count(" ") + 1 >= _FEWEST_WORDS and not line.is_link
    ]
    if candidates := headings or reworded or sorted(declared, key=lambda line: line.is_link):
        # A site's name or a section can match too, and is the shorter.
        matched = {line: len(line.key) if line.key in forms else 0 for line in candidates}
        best = max(candidates, key=lambda line: (matched[line], line.box.tag == "h1"))
        return best.text, best
    shown = next((line for line in top_level if not line.is_link), None)
    if titles:
        return _without_site(titles[0], sites), shown
    return (shown.text if shown else None), shown


def heading_above(layout: Layout, story: list[Line], title: str | None) -> Line | None:
    """For a page that marks no headline: the heading over its story, unless `title` fits that."""
    if not story or (
        title and could_be_title(title) and stems(comparable(title)) & stems(story[0].key)
    ):
        return None
    above = layout.lines[max(0, story[0].index - _LINES_UNDER_HEADLINE) : story[0].index]
    headings = [x for x in above if x.is_heading and could_be_title(x.text) and not x.is_link]
    return headings[-1] if headings else None


def _closes_page(layout: Layout, line: Line) -> bool:
    """A long page's last heading, with only an address or the like under it, is the site's name."""
    if not could_be_title(line.text):
        return False
    if len(layout.lines) - line.index > min(_FOOTER_LINES, line.index * _FOOTER_SHARE):
        return False
    return sum(len(x.text) for x in layout.lines[line.index :] if x.is_prose) < _SHORTEST_STORY


def _is_in_footer(line: Line) -> bool:
    around = [line.box, line.box.parent or line.box]
    return any(
        "footer" in (box.tag, *box.role.split()[:_TELLING_NAMES]) and box.tag != "body"
        for box in around
    )


def _forms(title: str, sites: set[str]) -> list[str]:
    """A title cut at each separator, since the site's name and section follow or precede it."""
    pieces = _SEPARATOR.split(title)
    starts = ["".join(pieces[:end]) for end in range(1, len(pieces) + 1, 2)]
    return [*starts, _without_site(title, sites)]


def _without_site(title: str, sites: set[str]) -> str:
    pieces = _SEPARATOR.split(title)
    if comparable(pieces[-1]) in sites and len(pieces) > 1 and "|" not in "".join(pieces[:-2]):
        return "".join(pieces[:-2])
    return max(pieces[::2], key=lambda piece: len(piece) * (comparable(piece) not in sites))


def _is_logo(line: Line, sites: set[str]) -> bool:
    around = line.box.parent.names if line.box.parent else ""
    return line.key in sites or bool(_LOGO.search(f"{line.box.names} {around}"))
