"""Paywalls and consent walls, which stand where the story should be."""

import re
from bisect import bisect
from collections import Counter
from itertools import groupby, pairwise

from summarizer.articles.page import appeals
from summarizer.articles.page.layout import STORY_PARAGRAPHS, Layout, Line, comparable
from summarizer.articles.page.leads import CHANCE_WORDS, stems
from summarizer.articles.page.patterns import pattern
from summarizer.articles.page.runs import home
from summarizer.articles.page.story import Story
from summarizer.text.boilerplate import any_of

_PAYWALL_BOX = re.compile(
    r"paywall|regwall|subscribers?-?only|premium-?lock|(?:subscri\w{2,6}|premium|login)[-_]?(wall|gate)|(?<![a-z])locked",
    re.IGNORECASE,
)
_CONSENT_BUTTON = pattern(any_of("consent_buttons"))
_OPENING_LINES = 15
_LINES_AFTER = 6
_LONGEST_BUTTON = 40
_LONGEST_WALL = 3_000
_FEWEST_TERMS = 3
_FEWEST_SIGNS = 2


def has_paywall(layout: Layout, headline: Line | None, story: Story) -> bool:
    """Whether the page says, in or right after the story, that the rest is for others only."""
    start = headline.index + 1 if headline else 0
    end = story.lines[-1].index + 1 + _LINES_AFTER if story.lines else start + _OPENING_LINES
    near = [line for line in layout.lines[start:end] if line not in story.hidden]
    shown = [line.text for line in near if not _goes_on_after(story, line)]
    # A prompt may be a question on one line and the offer on the next.
    pairs = [
        f"{a} {b}" for a, b in pairwise(shown) if appeals.is_offer(b) and not appeals.is_offer(a)
    ]
    shown += [text for place, text in layout.buttons if start <= place <= end]
    if any(map(appeals.is_paywall_prompt, shown + pairs)):
        return True
    if not story.is_slight:
        return False
    if any(map(appeals.bars_the_rest, _notes_under(story, near))):
        return True
    if story.is_cut_short and any(map(appeals.is_offer, shown)):
        return True
    # Some sites give this name to the box of every story, so it tells only after the opening.
    after = story.lines[0].index if story.lines else start - 1
    return any(
        after < box.start <= end and not box.is_hidden and _PAYWALL_BOX.search(box.names)
        for box in layout.boxes
    )


def _notes_under(story: Story, near: list[Line]) -> list[list[str]]:
    """Box by box, the texts that follow the last paragraph of the story's own."""
    told = [line for line in story.lines if not appeals.is_addressed(line.text)]
    if not told:
        return []
    [(own, _)] = Counter(map(home, told)).most_common(1)
    last = max(line.index for line in told if home(line) is own)
    notes = groupby((x for x in near if x.index > last and not x.is_link), key=home)
    return [[line.text for line in lines] for box, lines in notes if box.tag != "footer"]


def _goes_on_after(story: Story, line: Line) -> bool:
    """Whether the story's paragraphs stand on both sides of a line, all in one box."""
    place = bisect(story.lines, line.index, key=lambda each: each.index)
    around = story.lines[max(0, place - 1) : place - 1 + STORY_PARAGRAPHS]
    return len(around) == STORY_PARAGRAPHS and all(home(each) is home(around[0]) for each in around)


def is_consent_wall(layout: Layout, story: Story, title: str, is_titled: bool) -> bool:
    """Whether the text is the site's own request to the reader.

    `is_titled` says that the page names a story, and then the wording has to be clearer.
    """
    if story.characters > _LONGEST_WALL:
        return False
    start = max(0, story.lines[0].index - 1) if story.lines else 0
    end = story.lines[-1].index + 1 if story.lines else _OPENING_LINES
    own = story.lines if is_titled and story.lines else layout.lines[start:end]
    texts = [line.text for line in own if line.is_prose]
    is_headed_so = not is_titled and bool(appeals.SITE_DATA.search(title))
    # Under such a heading, জানান asks the reader and reports nobody.
    said = [text.replace("জানান", "") for text in texts] if is_headed_so else texts
    if not texts or any(map(appeals.has_speech_verb, said)):
        return False
    page = [line.text for line in layout.lines if line.is_prose and line not in story.hidden]
    is_whole_page = sum(map(len, page)) < 2 * sum(map(len, texts))
    requests = sum(map(appeals.is_consent_request, texts))
    as_site = any(map(appeals.SITE_ITSELF.search, texts))
    to_reader = any(map(appeals.READER.search, texts))
    is_about_data = sum(bool(appeals.SITE_DATA.search(text)) for text in texts) >= len(texts) / 2
    if is_whole_page and story.is_slight and is_about_data and _is_off_the_subject(texts, title):
        return True
    has_button, asks = _buttons(layout, start, end + _LINES_AFTER)
    if not is_titled and is_whole_page and story.is_slight and (asks or has_button):
        names_data = is_headed_so or any(map(appeals.SITE_DATA.search, texts))
        return as_site + to_reader + names_data + asks >= _FEWEST_SIGNS
    if asks and is_about_data:
        return as_site and (is_whole_page or requests > 0)
    return is_whole_page and requests > len(texts) / 2


def _is_off_the_subject(texts: list[str], title: str) -> bool:
    """A report on privacy has these terms too, but it tells what its headline says."""
    text = " ".join(texts)
    terms = {found[0] for found in appeals.SITE_DATA.finditer(text)}
    return (
        len(terms) >= _FEWEST_TERMS and len(stems(title) & stems(comparable(text))) <= CHANCE_WORDS
    )


def _buttons(layout: Layout, start: int, end: int) -> tuple[bool, bool]:
    """Whether these lines have a button, and whether a button or link there gives consent."""
    buttons = [text for place, text in layout.buttons if start <= place <= end]
    buttons += [x.attr("value") or "" for x in layout.root.select("[type=submit], [type=button]")]
    labels = buttons + [line.text for line in layout.lines[start:end] if not line.is_prose]
    asks = any(len(text) < _LONGEST_BUTTON and _CONSENT_BUTTON.search(text) for text in labels)
    return bool(buttons), asks
