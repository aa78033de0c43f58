"""A lead-in comes with its items, from the top and with no gaps, or not at all."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from summarizer.analysis.forms.form import Form
from summarizer.analysis.forms.sheet import Sheet
from summarizer.text.normalise import normalise, pattern
from summarizer.text.ornaments import EMOJI
from summarizer.text.words import LEAD_IN_MARKS

_SERIES = {
    "letter": "ক খ গ ঘ ঙ চ ছ জ ঝ ঞ",
    "latin": "a b c d e f g h",
    "count": "এক দুই তিন চার পাঁচ ছয় সাত আট নয় দশ",
    "ordinal": "প্রথম দ্বিতীয় তৃতীয় চতুর্থ পঞ্চম ষষ্ঠ সপ্তম অষ্টম নবম দশম",
}
_NAMES = {series: normalise(names).split() for series, names in _SERIES.items()}
_ORDINALS = tuple(_NAMES["ordinal"])
_VALUES = {name: (series, at) for series in _NAMES for at, name in enumerate(_NAMES[series], 1)}
_ANY = {series: "|".join(names) for series, names in _NAMES.items()}
# A list that runs past one sentence has a later item that opens one.
OPENERS = frozenset(
    [name for names in _NAMES.values() for name in names[1:]]
    + [name + ending for name in _NAMES["ordinal"] for ending in ("ত", "তঃ", "টি", "টা")]
)

_MARKER = pattern(
    r"(?<![\d.])(?<!\d[,:/–-])(\d\d?)(?:[.।)](?!\d)|\u20e3|[:ঃ] | নম্বর[:ঃ])"
    r"|(?<![^\s(:ঃ—–,;।-])(?:"
    rf"({_ANY['letter']}|{_ANY['latin']})[.।)]"
    rf"|({_ANY['count']})[.,:ঃ)]"
    rf"|({_ANY['ordinal']})(?:তঃ?|ট[িা]| (?:দফা|দাবি|কারণ|শর্ত|প্রস্তাব|ধাপ)(?:ট[িা])?"
    r"| \S+(?= হলো| হচ্ছে|[:ঃ]))(?=[\s,:ঃ—–-]))"
)
# প্রথম কাজ, দ্বিতীয় কাজ. With a case ending it only says when or where: প্রথম ইনিংসে.
_COUNTED_NOUN = pattern(rf"({_ANY['ordinal']}) (\S+)(?<!ে)(?<!ের)(?<!ায়)(?<!ার) ")
_BULLET = pattern(rf"[{EMOJI}•·»]|[-–—](?!\d)")
_FIRST_ITEM = pattern(r"[•●▪-]|\(?[১1ক][.।)\u20e3](?!\d)")
_ANNOUNCES = pattern(
    rf"(?:\d|{_ANY['count']}|কয়েক) ?(?:টি|টা|দফা)|নিম্ন(?:রূপ|লিখিত|োক্ত)|নিচে"
    r"|(?:হলো|হল|হলেন|হচ্ছে|যথা|যেমন)\W*$"
)
_LONGEST_ITEM = 25  # sentences
_LONGEST_BULLET = 6
_MOST_UNMARKED_SENTENCES = 10
_KEPT_INTRODUCTION = 2  # sentences: the first, and the lead-in
_FEWEST_HEADINGS = 3


class _ListItem(NamedTuple):
    sentence: int
    value: int
    opens_sentence: bool = True
    ends_sentence: bool = False  # its number was taken for the end of the sentence before it


def read(sheet: Sheet, form: Form) -> None:
    lists = [*_numbered(sheet), *_bulleted(sheet)] if _has_markers(sheet) else []
    listed = {item.sentence for items in lists for item in items}
    for index, sentence in enumerate(sheet.tokens[:-1]):
        leads_in = is_open_ended(sentence) or _points_at_lines(sheet, index)
        if leads_in and index + 1 not in listed and not sheet.is_label(index):
            items = _unmarked(sheet, index, form)
            listed.update(item.sentence for item in items)
            if items:
                lists.append(items)
            elif index in sheet.body:
                form.tie([index], next(_rest(sheet, index)))
    for items in lists:
        if kept := [item for item in items if item.sentence not in form.left_out]:
            _tie_list(sheet, form, kept)


def with_first_item(sheet: Sheet) -> Sheet:
    is_list = _FIRST_ITEM.match(sheet.headline) and _has_markers(sheet)
    return sheet.with_headline_as_sentence() if is_list else sheet


def _has_markers(sheet: Sheet) -> bool:
    text, spans = sheet.outline.text, sheet.outline.spans
    openings = [text[spans[index][0] : spans[index][0] + 3] for index in sheet.marked]
    bullets = sum(each[0] == "*" or is_item(normalise(each)) for each in openings)
    return bullets > 1 or any(map(may_be_numbered, sheet.tokens))


def may_be_numbered(sentence: list[str]) -> bool:
    first = sentence[0]
    if first in OPENERS or first == "(" or (first.isdigit() and len(first) <= 2):
        return first.startswith(_ORDINALS) or is_item("".join(sentence[:3]) + " ")
    return False


def is_item(text: str) -> bool:
    return bool(_BULLET.match(text) or _MARKER.match(text, text.startswith("(")))


def is_open_ended(sentence: list[str]) -> bool:
    return sentence[-1] in LEAD_IN_MARKS or sentence[-1].endswith("ঃ")


def _points_at_lines(sheet: Sheet, index: int) -> bool:
    """It is closed like any sentence, but announces the bare lines under it."""
    below = range(index + 1, index + 1 + _FEWEST_HEADINGS)
    return (
        sheet.tokens[index + 1][-1] != "।"
        and sheet.is_closed(index)
        and below.stop <= sheet.size
        and all(map(sheet.is_heading, below))
        and _ANNOUNCES.search(sheet.texts[index]) is not None
    )


def _rest(sheet: Sheet, index: int) -> Iterator[int]:
    """The story's sentences soon after this one, and at last itself."""
    yield from (at for at in range(index + 1, index + _LONGEST_ITEM) if at in sheet.body)
    yield index


def _numbered(sheet: Sheet) -> list[list[_ListItem]]:
    """Runs that count up, or down as a top ten does. One may stand inside another."""
    runs: list[list[_ListItem]] = []
    awaiting: dict[tuple[str, int], list[_ListItem]] = {}
    for index, text in enumerate(sheet.texts):
        for series, item in _marked_items(index, text):
            value = item.value
            run = awaiting.pop((series, value), [])
            if not _goes_on(run, item):
                runs.append(run := [])
            run.append(item)
            for step in (value - run[-2].value,) if len(run) > 1 else (1, -1):
                if step > 0 or (series == "number" and item.opens_sentence):
                    awaiting[series, value + step] = run
    return [run for run in runs if _is_list(run)]


def _marked_items(index: int, text: str) -> Iterator[tuple[str, _ListItem]]:
    """Each with the series that it counts in."""
    for marker in _MARKER.finditer(text):
        name = marker[marker.lastindex or 0].lower()
        series, value = _VALUES.get(name) or ("number", int(name) if name.isdecimal() else 0)
        yield (
            series,
            _ListItem(index, value, marker.start() <= len("* ("), marker.end() == len(text)),
        )
    if counted := _COUNTED_NOUN.match(text):
        yield counted[2], _ListItem(index, _VALUES[counted[1]][1])


def _goes_on(run: list[_ListItem], item: _ListItem) -> bool:
    if not run or item.sentence - run[-1].sentence > _LONGEST_ITEM:
        return False
    return len(run) == 1 or item.value - run[-1].value == run[1].value - run[0].value


def _is_list(run: list[_ListItem]) -> bool:
    opening = sum(item.opens_sentence for item in run)
    if run[0].sentence == run[-1].sentence or not opening:
        return False
    return run[0].value == 1 or opening >= (2 if run[0].value < run[1].value else 3)


def _bulleted(sheet: Sheet) -> list[list[_ListItem]]:
    runs: list[list[_ListItem]] = []
    latest: dict[str, list[_ListItem]] = {}
    for index, text in enumerate(sheet.texts):
        if (bullet := _BULLET.match(text)) and not sheet.is_label(index):
            sign = bullet[0] if bullet[0] < "\u2600" else "picture"  # each item may have its own
            run = latest.get(sign)
            is_led_anew = is_open_ended(sheet.tokens[index - 1])
            if not run or is_led_anew or index - run[-1].sentence > _LONGEST_BULLET:
                runs.append(run := [])
                latest[sign] = run
            run.append(_ListItem(index, len(run) + 1))
    return [run for run in runs if len(run) > 1]


def _unmarked(sheet: Sheet, lead_in: int, form: Form) -> list[_ListItem]:
    """The like lines under a colon, a sentence each."""
    first, items = lead_in + 1, list[_ListItem]()
    for index in range(first, sheet.size):
        is_closed = sheet.is_closed(index)
        if (
            not sheet.is_whole_line(index)
            or is_closed != sheet.is_closed(first)
            or is_open_ended(sheet.tokens[index])
            or sheet.is_label(index)
            or form.sections.get(index) != form.sections.get(lead_in)
            or (index > first and sheet.breaks[index - 1] > sheet.breaks[first])
            or (is_closed and len(items) == _MOST_UNMARKED_SENTENCES)
        ):
            break
        items.append(_ListItem(index, len(items) + 1))
    return items if len(items) > 1 else []


def _tie_list(sheet: Sheet, form: Form, items: list[_ListItem]) -> None:
    heads = sorted({item.sentence for item in items})
    form.added.update(heads)
    form.needs += [(later, sooner) for sooner, later in pairwise(heads)]
    form.needs += [(item.sentence, item.sentence + 1) for item in items if item.ends_sentence]
    if items[0].opens_sentence and (lead_in := _lead_in(sheet, heads)) is not None:
        form.added.add(lead_in)
        form.needs += [(lead_in, heads[0]), (heads[0], lead_in)]
    wholes = [range(*bounds) for bounds in pairwise(heads)]
    wholes.append(_last_item(sheet, heads[-1], max(map(len, wholes), default=1)))
    # Where the items head the sections of the story, they are its summary, and come first.
    headings = sum(len(whole) > 1 and sheet.is_whole_line(whole.start) for whole in wholes)
    are_headings = headings >= max(_FEWEST_HEADINGS, len(heads) / 2)
    is_the_story = are_headings and sum(map(len, wholes)) * 2 > sheet.size
    for whole in wholes:
        form.tie(whole[1:], whole.start)
        if is_the_story:
            form.tie(whole[1:], heads[-1])
            form.add_section(whole)
    if is_the_story:
        form.tie(range(wholes[-1].stop, sheet.size), heads[-1])
        # Nine of ten will not do where the introduction could make room for the tenth.
        spare = sum(index in sheet.body for index in range(heads[0])) - _KEPT_INTRODUCTION
        form.tie(heads[-spare:] if spare > 0 else (), heads[-1])


def _lead_in(sheet: Sheet, heads: list[int]) -> int | None:
    """The sentence above the items, if it is left open, points at them or counts them."""
    for index in range(heads[0] - 1, max(heads[0] - 3, -1), -1):
        if not sheet.is_label(index):
            leads = is_open_ended(sheet.tokens[index]) or _ANNOUNCES.search(sheet.texts[index])
            is_unfinished = sheet.is_heading(index) and sheet.ends_on_verb(index)
            figures = [word for word in sheet.tokens[index] if word.isdecimal()]
            counts = len(heads) in [int(figure) for figure in figures if len(figure) <= 2]
            return index if leads or is_unfinished or counts else None
    return None


def _last_item(sheet: Sheet, head: int, longest: int) -> range:
    """No marker ends it, so it is taken to be no longer than the others, and to stop as they do."""
    stop = head + 1
    has_text_below = sheet.is_whole_line(head)
    while stop < min(head + longest, sheet.size) and not sheet.is_heading(stop):
        if sheet.breaks[stop - 1] and not has_text_below:
            break
        stop += 1
    return range(head, stop)
