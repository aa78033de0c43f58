"""The story's own lines, out of all those on a page."""

from bisect import bisect
from dataclasses import dataclass, replace
from itertools import pairwise

from summarizer.articles.page import appeals, entry_times, furniture, phrases
from summarizer.articles.page.filling import fill_in, is_inner_text
from summarizer.articles.page.layout import STORY_PARAGRAPHS, Box, Layout, Line, comparable
from summarizer.articles.page.leads import adopt_posts, lead_above
from summarizer.articles.page.main_text import MainText
from summarizer.articles.page.runs import Run, choose_run, find_runs, home
from summarizer.articles.printed.pasted import is_open, join_paragraphs
from summarizer.text.boilerplate import LIST_MARKER

_SUBSTANTIAL_CHARACTERS = 700  # this much is worth a summary, whatever else the page holds
LEAD_CHARACTERS = 40
FAR_MORE = 2  # times the text that the rules found, for another reading to replace it
_LONG_LIST = 10
_LINES_ABOVE = 25  # as far as a lead may be from the rest of its story


@dataclass(frozen=True)
class Story:
    layout: Layout
    lines: list[Line]
    texts: dict[Line, str]  # without the furniture inside them
    hidden: set[Line]
    spare: list[Line]  # all that could be the story, should the rules have missed it
    main_text: MainText
    has_lead: bool  # the page's description quotes it
    teasers: int  # of other stories, anywhere on the page
    titles_before: int  # of other stories, between the headline and this text

    @property
    def text(self) -> str:
        texts = [phrases.without_trailer(self.texts[line] or line.text) for line in self.lines]
        for place, (line, following) in enumerate(pairwise([*self.lines, None])):
            if line and phrases.is_lead_in(line.text) and self._leads_nowhere(line, following):
                texts[place] = phrases.without_lead_in(texts[place])
        texts[:1] = map(phrases.without_byline, texts[:1])
        return join_paragraphs(texts, [x.is_printed and is_open(x.text) for x in self.lines])

    @property
    def characters(self) -> int:
        return sum(len(line.text) for line in self.lines)

    @property
    def is_slight(self) -> bool:
        return self.characters < _SUBSTANTIAL_CHARACTERS

    @property
    def is_cut_short(self) -> bool:
        return any(line.is_cut_short for line in self.lines[-1:])

    @property
    def sentences(self) -> int:
        return sum(line.sentences for line in self.lines if line.is_prose)

    def second_opinion(self) -> "Story":
        """What trafilatura finds, if this is under half of it. Hidden words stay out of it too."""
        if (
            sum(len(line.text) for line in self.spare if line.is_prose)
            <= FAR_MORE * self.characters
        ):
            return self
        found = [x for x in self.spare if x.is_prose and self.texts[x] and self.main_text.has(x)]
        if sum(len(line.text) for line in found) <= FAR_MORE * self.characters:
            return self
        kept = {*found, *(line for line in self.lines if line.index < found[-1].index)}
        kept.update(
            line
            for line in self.spare
            if found[0].index < line.index < found[-1].index and self.main_text.has(line)
            if not line.is_link and is_inner_text(line, home(found[0]))
        )
        return replace(self, lines=sorted(kept, key=lambda line: line.index))

    def _leads_nowhere(self, line: Line, following: Line | None) -> bool:
        """Whether what a line announces is a frame or a picture, and so is not in the text."""
        if following is None:
            return line.index + 1 in self.layout.embeds
        tags = (following.box.tag, (following.box.parent or following.box).tag)
        if {"blockquote", "li"}.intersection(tags) or LIST_MARKER.match(following.text):
            return False
        if following.text[0] in "‘“\"'":
            return False
        is_pictured = self.layout.lines[line.index + 1].follows_image
        is_framed = line.index + 1 in self.layout.embeds
        return is_framed or (is_pictured and appeals.is_reported(line.text[-LEAD_CHARACTERS:]))


def find_story(
    layout: Layout, headline: Line | None, description: str, entries: list[Box] | None = None
) -> Story:
    """`entries` are those of a live blog."""
    region = (
        layout.lines[headline.index + 1 :] if headline and entries else _region(layout, headline)
    )
    opening = comparable(description)[:LEAD_CHARACTERS]
    quoted = (line for line in region if line.is_prose and opening in line.key)
    lead = next(quoted, None) if len(opening) == LEAD_CHARACTERS else None

    never = furniture.sure_furniture(layout, headline, lead)
    texts = _Texts(layout)
    unread = set(layout.lines).difference(region)
    unread.update(line for line in region if line not in never and not texts[line])
    ignored = never | unread | furniture.standfirsts(layout, headline)
    in_entries = layout.lines_inside(entries or [])
    in_teasers = furniture.find_teasers(layout, headline, ignored) - in_entries
    ignored |= furniture.likely_furniture(layout, headline, lead, ignored | in_teasers)
    hidden = furniture.hidden_lines(layout, headline, ignored | in_teasers)
    ignored |= hidden
    ignored -= (
        adopt_posts(layout, [x for x in region if x not in ignored], ignored - hidden) - hidden
    )
    shown = _before_comments([line for line in region if line not in ignored])
    lines = [line for line in shown if line not in in_teasers]

    main_text = MainText(layout)
    titles = [line.index for line in shown if line.is_linked_title or line.is_heading]
    runs = _within_reach(find_runs(lines, headline), titles, lead)
    if entries:
        run = kept = _live_blog(layout, entries, lines, ignored, never | hidden, texts)
    else:
        run = choose_run(runs, lead, main_text.has)
        kept = fill_in(run, lines, headline, layout) if run else []

    left_out, beside = unread | hidden | in_teasers, furniture.beside_story(layout, headline)
    if kept and headline:
        start = max(headline.index + 1, kept[0].index - _LINES_ABOVE)
        above = [x for x in layout.lines[start : kept[0].index] if x not in left_out and texts[x]]
        kept = lead_above(above, kept, headline, set(lines), never | beside) + kept
    spare = _before_comments([x for x in region if x not in left_out and x not in beside])
    first_copies = {line.text: line for line in reversed(spare)}  # pages repeat a story for phones
    spare = [line for line in spare if first_copies[line.text] is line]
    reach = _reach(runs, titles)
    return Story(
        layout,
        kept,
        texts,
        hidden,
        spare=[
            x
            for x in spare
            if bisect(titles, x.index) < reach and not (x.is_prose and x.is_cut_short)
        ],
        main_text=main_text,
        has_lead=lead in kept,
        teasers=sum(line.is_prose for line in in_teasers),
        titles_before=bisect(titles, run[0].index) if run and not entries else 0,
    )


class _Texts(dict[Line, str]):
    """Worked out when asked for, since most of a page's lines are its furniture."""

    def __init__(self, layout: Layout) -> None:
        self._lines = layout.lines

    def __missing__(self, line: Line) -> str:
        self[line] = phrases.story_part(line, self._lines[line.index - 1] if line.index else None)
        return self[line]


def _live_blog(
    layout: Layout,
    entries: list[Box],
    lines: list[Line],
    ignored: set[Line],
    never: set[Line],
    texts: _Texts,
) -> list[Line]:
    """The introduction, and then each entry: its time, wherever that stands, and its text."""
    kept = [line for line in lines if line.index < entries[0].start and line.is_prose]
    for entry in entries:
        inside = layout.lines[entry.start : entry.end]
        stamp = next((line for line in inside if entry_times.is_stamp(line.text)), None)
        kept += [stamp] if stamp else []
        kept += [
            line
            for line in inside
            if line is not stamp and texts[line]
            if (line.is_heading and line not in never) or not (line.is_link or line in ignored)
            if line.is_prose or is_inner_text(line, entry)
        ]
    # Paragraphs of the story's own may stand between the entries and after them.
    own = [
        x
        for x in lines
        if x.index > entries[0].start and x.is_prose and home(x) is entries[0].parent
    ]
    starts = [entry.start for entry in entries]
    return sorted(dict.fromkeys(kept + own), key=lambda line: bisect(starts, line.index))


def _region(layout: Layout, headline: Line | None) -> list[Line]:
    """From the headline to the next story's, which endlessly scrolling pages append."""
    if headline is None:
        return layout.lines
    after = layout.lines[headline.index + 1 : _end_of_article(layout, headline)]
    own = headline.box
    if own.tag == "h1" or (headline.is_heading and own.names):
        for place, line in enumerate(after):
            if line.box.tag != own.tag or line.box.names != own.names:
                continue
            is_alike = (own.names and not line.is_link) or line.box.shape == own.shape
            is_another = line.box.parent is not own.parent and line.key != headline.key
            if is_alike and is_another:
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
    reach = _reach(runs, titles)
    return [run for run in runs if bisect(titles, run[0].index) < reach or lead in run]


def _reach(runs: list[Run], titles: list[int]) -> int:
    if not runs or sum(line.sentences for line in runs[0]) < 2:
        return len(titles) + 1
    return bisect(titles, runs[0][-1].index) + _LONG_LIST
