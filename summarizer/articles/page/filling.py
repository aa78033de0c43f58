"""From a run of paragraphs to the whole story, with its subheads, questions and lists."""

from summarizer.articles.page import entry_times, phrases
from summarizer.articles.page.layout import Box, Layout, Line
from summarizer.articles.page.runs import Run, common_box, home

_LONGEST_SIGN_OFF = 70
_LISTS = frozenset({"ul", "ol", "dl"})
_LIST_DEPTH = 6
_LEAD_IN_REACH = 2  # lines, since an advertisement may stand between
_CUT_OPENING = 30  # characters, by which a shortened copy of a paragraph is recognised


def fill_in(run: Run, lines: list[Line], headline: Line | None, layout: Layout) -> list[Line]:
    """The run with the lines in it and at its ends that are too short to be prose."""
    box = common_box(run[0], run[-1])
    first, last = lines.index(run[0]), lines.index(run[-1])
    inner = {line.box.shape for line in lines[first:last] if _opens_part(line)}
    while first > 0 and _opens_story(lines[first - 1], run[0], box, headline, inner):
        first -= 1
    chosen = lines[first : last + 1] + _closing(lines[last:], box)
    left_out = _captions(run) | _inserts(run, box, layout)
    paragraph_shapes = {line.box.shape for line in run}
    whole = {line.text[:_CUT_OPENING] for line in run if not line.is_cut_short}
    shapes: dict[str, int] = {}
    return [
        line
        for line in chosen
        # A sentence of the story can be a link too, but another story's title has no danda.
        if not line.is_link
        or (line.ends_in_danda and line.box.shape in paragraph_shapes)
        or entry_times.is_bare_stamp(line.text)
        if not (headline and len(line.text) < 2 * len(headline.text) and line.key == headline.key)
        and (line.is_prose or is_inner_text(line, box))
        and line not in left_out
        and not (line.is_cut_short and line.text[:_CUT_OPENING] in whole)
        # The same words in another kind of box are a pull quote, or a copy for another screen.
        and shapes.setdefault(line.text, line.box.shape) == line.box.shape
    ]


def is_inner_text(line: Line, story_box: Box) -> bool:
    is_caption = line.follows_image and not line.is_heading and not line.ends_sentence
    is_caption &= "li" not in (line.box.tag, (line.box.parent or line.box).tag)  # a drawn bullet
    is_table_cell = home(line).tag in ("td", "th") and home(line) is not story_box
    is_words = any(map(str.isalnum, line.text))
    return is_words and not (is_caption or is_table_cell or phrases.is_sign_off(line))


def _opens_part(line: Line) -> bool:
    is_label = line.is_heading or line.text.endswith("?") or entry_times.is_bare_stamp(line.text)
    return is_label and not line.is_prose and not line.is_linked_title


def _opens_story(
    line: Line, neighbour: Line, story_box: Box, headline: Line | None, inner: set[int]
) -> bool:
    if _is_edge_text(line, neighbour):
        return True
    if not story_box.holds(line) or line.is_linked_title:
        return False
    # The first question, subhead or time stamp is set like those that follow it.
    if line.box.shape in inner and _opens_part(line):
        return True
    if home(line) is not story_box:
        return False
    if phrases.is_lead_in(line.text) and neighbour.box.tag == "li":
        return True
    # Beside the headline, a first paragraph set as a heading would be a standfirst.
    return line.is_heading and line.ends_sentence and not story_box.holds(headline)


def _closing(lines: list[Line], story_box: Box) -> list[Line]:
    """The short sentences and list items after the last paragraph, which `lines` starts with."""
    paragraph, last = lines[0], 0
    announced: Line | None = None  # the first line after a lead-in
    for place, line in enumerate(lines[1:], 1):
        previous = lines[place - 1]
        if line.is_link and not _is_edge_text(line, paragraph):
            break
        is_beside = home(previous) is home(paragraph) or last == place - 1
        if (
            is_beside
            and phrases.is_lead_in(previous.text)
            and line.index - previous.index <= _LEAD_IN_REACH
        ):
            # One word and a colon is a label, such as that of the tags, unless a list follows.
            announced = line if " " in previous.text or _list_after(line, paragraph) else None
        if announced and _is_listed_with(line, announced, paragraph):
            last = place
        elif not story_box.holds(line):
            break
        elif _is_edge_text(line, paragraph) or _is_item(line, paragraph):
            last = place
    return lines[1 : last + 1]


def _is_edge_text(line: Line, neighbour: Line) -> bool:
    is_sentence = line.ends_sentence and " " in line.text and not line.is_heading
    is_own = not line.is_link or (line.ends_in_danda and line.box.tag == neighbour.box.tag)
    return is_sentence and is_own and home(line) is home(neighbour)


def _is_listed_with(line: Line, first: Line, paragraph: Line) -> bool:
    if items := _list_after(first, paragraph):
        return items.holds(line)
    is_near = home(paragraph) in (
        home(line),
        home(line).parent,
        (home(line).parent or line.box).parent,
    )
    return line.box.shape == first.box.shape and is_near and _list_after(line, paragraph) is None


def _is_item(line: Line, paragraph: Line) -> bool:
    items = _list_after(line, paragraph)
    wrapper = items.parent if items and items.start == paragraph.index + 1 else None
    if items and home(paragraph) in (items.parent, wrapper.parent if wrapper else None):
        return True
    is_listed = line.box.tag == "li" or line.text[0] in "•●*১২৩৪৫৬৭৮৯"
    # A closing paragraph that lacks its full stop is longer than any sign-off.
    return (is_listed or len(line.text) > _LONGEST_SIGN_OFF) and home(line) is home(paragraph)


def _list_after(line: Line, paragraph: Line) -> Box | None:
    """The outermost list around a line that begins after the paragraph."""
    found, box = None, line.box
    for _ in range(_LIST_DEPTH):
        if box.parent is None or box.holds(paragraph):
            break
        found = box if box.tag in _LISTS else found
        box = box.parent
    return found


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
    alone = {line for line in run if line.is_beside_image}
    usual = {home(line).shape for line in run if line not in alone}
    return {line for line in alone if usual and home(line).shape not in usual}
