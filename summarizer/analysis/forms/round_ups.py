"""A round-up of unrelated headlines is already a summary."""

from collections import Counter

import numpy as np

from summarizer.analysis.forms.enumerations import is_item
from summarizer.analysis.forms.form import Form
from summarizer.analysis.forms.scorecards import SHOW_TIME
from summarizer.analysis.forms.sheet import Sheet, word_set
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.outline import Outline
from summarizer.text.normalise import pattern
from summarizer.text.words import word_list

_ANNOUNCING = word_set("শিরোনাম শিরোনামগুলো হেডলাইন খবরগুলো একনজরে নজরে সংক্ষেপে সংবাদসংক্ষেপ")
_NEWS = word_set("খবর সংবাদ")
_OF_THE_DAY = word_set("আজকের দিনের সকালের সন্ধ্যার রাতের সপ্তাহের শীর্ষ প্রধান সংক্ষিপ্ত আলোচিত খেলার")
_LONGEST_BANNER = 10  # tokens

# An item with one of these advises, speaks or points back, and is no headline.
_URGES = pattern(r"(?:করুন|[^ত]ুন|তে হবে|যাবে না|বেন না| দিন| নিন| খান)\W*$")
_POINTING = word_list("personal_pronouns") | word_set(
    "আমি আমার তুমি তোমার আপনি আপনার এ এই ওই সেই এসব এতে এর এটি এটা সেখানে "
    "তার তারা তাঁরা তাদের তাঁদের তবে কিন্তু তাই বলেন জানান"
)
_FEWEST_ITEMS = 4
_LONGEST_TEASER = 7  # sentences, on average
_ITEM_WORDS = range(3, 31)
_COMMON_WORDS = 300  # the lexicon's first rows, which any two stories may share
# The cohesion of a report's sentences is about 1.3, and that of unrelated headlines 0.2.
_MOST_COHESION = 0.4
_MOST_DOUBTFUL_COHESION = 0.3  # so few sentences of one story may differ by chance
_MOST_ANNOUNCED_COHESION = 0.65


def read(sheet: Sheet, form: Form, lexicon: Lexicon) -> Sheet | None:
    is_titled = is_announced(sheet.outline)
    sheet = sheet.by_lines()
    items = _headlines_over_teasers(sheet) if is_titled else []
    if len(items) < _FEWEST_ITEMS:
        items = _briefs(sheet, is_titled)
    if len(items) < _FEWEST_ITEMS:
        return None
    above = items[0].start - 1
    is_led_in = above in sheet.body and len(sheet.words(above)) > _FEWEST_ITEMS
    most = _MOST_ANNOUNCED_COHESION if is_titled else _MOST_COHESION
    if len(items) == _FEWEST_ITEMS and not is_titled:
        most = _MOST_DOUBTFUL_COHESION
    if (is_led_in and not is_titled) or _cohesion(sheet, items, lexicon) > most:
        return None
    for line in items:
        form.added.add(line.start)
        form.add_section(line)
    form.is_already_summary = True
    return sheet


def is_announced(outline: Outline) -> bool:
    """Whether its headline, or a short first line, is like আজকের শীর্ষ খবর."""
    top = outline.title_tokens
    if len(outline.tokens[0]) <= _LONGEST_BANNER:
        top = top + outline.tokens[0]
    return not _ANNOUNCING.isdisjoint(top) or not (
        _NEWS.isdisjoint(top) or _OF_THE_DAY.isdisjoint(top)
    )


def _briefs(sheet: Sheet, is_titled: bool) -> list[range]:
    if len(sheet.lines) * 2 < sheet.size:
        return []
    items = [line for line in sheet.lines if _is_brief(sheet, line, is_titled)]
    return items if sheet.is_mostly([index for line in items for index in line]) else []


def _headlines_over_teasers(sheet: Sheet) -> list[range]:
    items = [
        line
        for line in sheet.lines
        if len(line) == 1
        and (sheet.tokens[line.start][-1] == "?" or not sheet.is_closed(line.start))
        and _is_brief(sheet, line, is_titled=True)
    ]
    is_of_news = not _NEWS.isdisjoint(sheet.outline.title_tokens + sheet.tokens[0])
    return items if is_of_news and sheet.size <= _LONGEST_TEASER * len(items) else []


def _is_brief(sheet: Sheet, line: range, is_titled: bool) -> bool:
    first = line.start
    looks_it = is_titled or not sheet.is_closed(line[-1]) or is_item(sheet.texts[first])
    return (
        looks_it
        and sum(len(sheet.words(index)) for index in line) in _ITEM_WORDS
        and not sheet.is_label(first)
    )


def _cohesion(sheet: Sheet, items: list[range], lexicon: Lexicon) -> float:
    """The share of items that lean on others, that of stems repeated, and the mean cosine."""
    stems = [_telling_stems(sheet, line, lexicon) for line in items]
    uses = Counter(stem for own in stems for stem in own)
    repeated = sum(count for count in uses.values() if count > 1) / max(uses.total(), 1)
    vectors = np.array([lexicon.vectors[own].sum(axis=0, dtype=float) for own in stems])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    total, size = vectors.sum(axis=0), len(items)
    cosine = float(total @ total - (vectors**2).sum()) / (size * (size - 1))
    leaning = sum(_leans(sheet, line) for line in items)
    return leaning / size + repeated + cosine


def _telling_stems(sheet: Sheet, line: range, lexicon: Lexicon) -> list[int]:
    words = [word for index in line for word in sheet.words(index) if not word[0].isdigit()]
    rows = {lexicon.rows.get(lexicon.stem(word), 0) for word in words}
    return [row for row in rows if row >= _COMMON_WORDS]


def _leans(sheet: Sheet, line: range) -> bool:
    """Whether it reads as a part of one story, poem, timetable or list of advice."""
    words = [word for word in sheet.words(line.start) if not word.isdigit()]
    return bool(
        not word_list("leaning_openers").isdisjoint(words[:1])
        or not _POINTING.isdisjoint(words)
        or SHOW_TIME.match(sheet.texts[line.start])
        or _URGES.search(sheet.texts[line[-1]][-20:])
    )
