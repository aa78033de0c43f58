"""The story's own lines, out of all those on a page."""

from bisect import bisect
from dataclasses import dataclass
from functools import partial

from summarizer.articles.page import phrases
from summarizer.articles.page.furniture import find_teasers, likely_furniture, sure_furniture
from summarizer.articles.page.layout import STORY_PARAGRAPHS, Box, Layout, Line, comparable
from summarizer.articles.page.main_text import main_text
from summarizer.articles.page.runs import Run, choose_run, common_box, find_runs, home

_SUBSTANTIAL_CHARACTERS = 700  # this much is worth a summary, whatever else the page holds
_LEAD_CHARACTERS = 40
_LONG_LIST = 10
_SHORT_CAPTION = 120
_LONGEST_SIGN_OFF = 70


@dataclass(frozen=True)
class Story:
    lines: list[Line]
    has_lead: bool  # the page's description quotes it
    teasers: int  # of other stories, anywhere on the page
    titles_before: int  # of other stories, between the headline and this text

    @property
    def paragraphs(self) -> list[str]:
        texts = [phrases.without_trailer(line.text) for line in self.lines]
        return [*map(phrases.without_byline, texts[:1]), *texts[1:]]

    @property
    def characters(self) -> int:
        return sum(len(line.text) for line in self.lines)

    @property
    def is_slight(self) -> bool:
        return self.characters < _SUBSTANTIAL_CHARACTERS

    @property
    def sentences(self) -> int:
        return sum(line.sentences for line in self.lines if line.is_prose)


def find_story(layout: Layout, headline: Line | None, description: str) -> Story:
    region = _region(layout, headline)
    opening = comparable(description)[:_LEAD_CHARACTERS]
    quoted = (line for line in region if line.is_prose and opening in line.key)
    lead = next(quoted, None) if len(opening) == _LEAD_CHARACTERS else None

    ignored = sure_furniture(layout, headline, lead) | set(layout.lines).difference(region)
    ignored |= {
        line
        for previous, line in zip([None, *region], region, strict=False)
        if line not in ignored and phrases.is_boilerplate(line, previous)
    }
    in_teasers = find_teasers(layout, headline, ignored)
    ignored |= likely_furniture(layout, headline, lead, ignored | in_teasers)
    shown = _before_comments([line for line in region if line not in ignored])
    lines = [line for line in shown if line not in in_teasers]

    titles = [line.index for line in shown if line.is_linked_title or line.is_heading]
    runs = _within_reach(find_runs(lines, headline), titles, lead)
    run = choose_run(runs, lead, partial(main_text, layout))
    return Story(
        lines=_fill_in(run, lines, headline, layout) if run else [],
        has_lead=lead in run,
        teasers=sum(line.is_prose for line in in_teasers),
        titles_before=bisect(titles, run[0].index) if run else 0,
    )


def _region(layout: Layout, headline: Line | None) -> list[Line]:
    """From the headline to the next story's, which endlessly scrolling pages append."""
    if headline is None:
        return layout.lines
    after = layout.lines[headline.index + 1 : _end_of_article(layout, headline)]
    own = headline.box
    if own.tag == "h1" or (headline.is_heading and own.names):
        for place, line in enumerate(after):
            is_twin = (line.box.tag, line.box.names) == (own.tag, own.names)
            is_alike = (own.names and not line.is_link) or line.box.shape == own.shape
            is_another = line.box.parent is not own.parent and line.key != headline.key
            if is_twin and is_alike and is_another:
                return after[:place]
    return after


def _end_of_article(layout: Layout, headline: Line) -> int | None:
    """Where the headline's <article> ends, if it has a story and another like it has a heading."""
    articles = [box for box in layout.boxes if box.tag == "article" and box.start < box.end]
    own = next((box for box in articles if box.holds(headline)), None)
    rest = layout.lines[headline.index : own.end] if own else []
    if own is None or sum(line.is_prose for line in rest) < STORY_PARAGRAPHS:
        return None
    later = (box for box in articles if box.start >= own.end and box.shape == own.shape)
    return own.end if any(layout.lines[box.start].is_heading for box in later) else None


def _before_comments(lines: list[Line]) -> list[Line]:
    """A label such as মন্তব্য ends the story, unless the same box's paragraphs go on after it."""
    last_prose = label = None
    for place, line in enumerate(lines):
        if last_prose and label is None and phrases.is_comments_label(line):
            label = place
        elif line.is_prose:
            if last_prose and label is not None and home(line) is not home(last_prose):
                return lines[:label]
            last_prose, label = line, None
    return lines


def _within_reach(runs: list[Run], titles: list[int], lead: Line | None) -> list[Run]:
    """Once a story has begun, text beyond a long list of other stories is the site's own."""
    if not runs or sum(line.sentences for line in runs[0]) < 2:
        return runs
    reach = bisect(titles, runs[0][-1].index) + _LONG_LIST
    return [run for run in runs if bisect(titles, run[0].index) < reach or lead in run]


def _fill_in(run: Run, lines: list[Line], headline: Line | None, layout: Layout) -> list[Line]:
    """The run with the subheads, list items and short sentences in it and at its ends."""
    box = common_box(run[0], run[-1])
    first, last = lines.index(run[0]), lines.index(run[-1])
    while first > 0 and (
        _is_edge_text(lines[first - 1], run[0]) or _is_bold_lead(lines[first - 1], box, headline)
    ):
        first -= 1
    for place in range(last + 1, len(lines)):
        if not box.holds(lines[place]) or lines[place].is_link:
            break
        if _is_edge_text(lines[place], run[-1]) or _is_item(lines[place], run[-1]):
            last = place
    left_out = _captions(run) | _inserts(run, box, layout)
    paragraph_shapes = {line.box.shape for line in run}
    shapes: dict[str, int] = {}
    return [
        line
        for line in lines[first : last + 1]
        # A sentence of the story can be a link too, but another story's title has no danda.
        if (not line.is_link or (line.ends_in_danda and line.box.shape in paragraph_shapes))
        and not (headline and line.key == headline.key)
        and (line.is_prose or _is_inner_text(line, box))
        and line not in left_out
        # The same words in another kind of box are a pull quote, or a copy for another screen.
        and shapes.setdefault(line.text, line.box.shape) == line.box.shape
    ]


def _is_edge_text(line: Line, neighbour: Line) -> bool:
    is_sentence = line.ends_sentence and " " in line.text and not line.is_heading
    return is_sentence and not line.is_link and home(line) is home(neighbour)


def _is_bold_lead(line: Line, story_box: Box, headline: Line | None) -> bool:
    """A first paragraph set as a heading. Beside the headline, it would be a standfirst."""
    is_in_body = home(line) is story_box and not story_box.holds(headline)
    return line.is_heading and line.ends_in_danda and is_in_body


def _is_item(line: Line, neighbour: Line) -> bool:
    is_listed = line.box.tag == "li" or line.text[0] in "•●*১২৩৪৫৬৭৮৯"
    # A closing paragraph that lacks its full stop is longer than any sign-off.
    return (is_listed or len(line.text) > _LONGEST_SIGN_OFF) and home(line) is home(neighbour)


def _is_inner_text(line: Line, story_box: Box) -> bool:
    is_caption = line.follows_image and not line.is_heading and not line.ends_sentence
    is_table_cell = home(line).tag in ("td", "th") and home(line) is not story_box
    is_words = any(map(str.isalnum, line.text))
    return is_words and not (is_caption or is_table_cell or phrases.is_sign_off(line))


def _inserts(run: Run, story_box: Box, layout: Layout) -> set[Line]:
    """The labels and dates in boxes that stand between paragraphs to offer a story or video."""
    own = set(run)
    paragraphs_in = layout.totals(lambda line: line in own)
    offers_in = layout.totals(lambda line: line.is_linked_title or line.index + 1 in layout.players)
    return layout.lines_inside(
        box
        for box in layout.boxes
        if box.depth > story_box.depth
        and box.tag in ("div", "section", "aside")
        and offers_in(box)
        and not paragraphs_in(box)
    )


def _captions(run: Run) -> set[Line]:
    """Sentences that are alone in a box with a picture, unlike the story's paragraphs."""
    alone = {
        line
        for line in run
        # A short one may have a box of its own beside the picture.
        for box in (home(line), home(line).parent if len(line.text) < _SHORT_CAPTION else None)
        if line.follows_image and box and box.has_image and box.end - box.start <= 2
    }
    usual = {home(line).shape for line in run if line not in alone}
    return {line for line in alone if usual and home(line).shape not in usual}
