"""A live blog gives its latest state, and an earlier entry only with its time."""

from itertools import pairwise
from typing import NamedTuple

from summarizer.analysis.forms.form import Form
from summarizer.analysis.forms.sheet import Sheet, word_set
from summarizer.text.months import BANGLA_MONTH, MONTH_NUMBERS
from summarizer.text.normalise import normalise, pattern
from summarizer.text.words import can_end_sentence

_DAY_PARTS = "ভোর সকাল বেলা দুপুর বিকেল বিকাল সন্ধ্যা রাত"
OPENERS = word_set(f"{_DAY_PARTS} আপডেট হালনাগাদ")

_HOUR_NAMES = normalise("এক দুই তিন চার পাঁচ ছয় সাত আট নয় দশ এগারো বারো").split()
_HOURS: dict[str, float] = {name: hour for hour, name in enumerate(_HOUR_NAMES, 1)}
_HOURS |= {normalise("দেড়"): 1.5, normalise("আড়াই"): 2.5}
_DAY = r"(?:(?:\S{2,9}বার|আজ|গতকাল),? )?"
_DATE = rf"(?:(?P<day>\d\d?) (?P<month>{BANGLA_MONTH})(?:,? \d{{4}})?)"
_CLOCK = (
    rf"(?:(?P<part>{_DAY_PARTS.replace(' ', '|')}) )?(?:(?P<half>সাড়ে|সোয়া|পৌনে) )?"
    rf"(?P<hour>\d\d?|{'|'.join(_HOURS)})"
    r"(?:[:.ঃ](?P<minute>\d\d)(?: ?টা| মিনিট)?| ?টা(?: (?P<past>\d\d?)(?: মিনিট)?)?)"
    r"(?: ?(?P<noon>[ap]\.?m\.?|এএম|পিএম))?"
)
_STAMP = pattern(
    rf"\W{{0,3}}(?:(?:সর্বশেষ )?(?:আপডেট|হালনাগাদ)(?:[ -]\d\d?(?= ?[(|,]))?\W{{1,3}})?"
    rf"{_DAY}(?:{_DATE}\W{{1,3}})?{_DAY}"
    rf"(?:{_CLOCK}|(?P<ago>\d\d?) (?P<unit>মিনিট|ঘণ্টা|ঘন্টা) আগে|(?P<now>এইমাত্র)"
    r"|(?P<played>\d{1,3})(?:[.+]\d)?(?: ?মিনিট| ওভার(?: শেষে)?|['’′])"
    r"|(?:আপডেট|হালনাগাদ)[ -](?P<serial>\d\d?)(?![\d:.ঃ]\d))"
    rf"(?:,? {_DAY}\d\d? {BANGLA_MONTH}(?:,? \d{{4}})?|,? \S{{2,9}}বার)?"
    r"(?:\W*$| ?(?:[:ঃ|\])—–]|- )|(?<=\d:\d\d) (?!মিনিট|টা|এ |থেকে|পর্যন্ত|\W))"
)
_SENT_BY = pattern(r"\[[^\]]+\] ?[^:]+:")  # the header of a copied chat message
_TOLL = pattern("নিহত|মৃত|মারা|মরদেহ|লাশ|প্রাণ ?হা")
_FIGURE = pattern(r"\d|(?:এক|দুই?|তিন|চার|পাঁচ|ছয়|সাত|আট|নয়|দশ) ?জন")
_FUTURE = pattern(r"বেন?\W*$")
_HALF_DAY = 12 * 60
_FEWEST_ENTRIES = 2
_MOST_FRESH_FIGURES = 3
_LONGEST_MEAN_ENTRY = 12  # sentences
_MINUTES_PAST = {normalise("সাড়ে"): 30, normalise("সোয়া"): 15, "পৌনে": -15}


class _Stamp(NamedTuple):
    minutes: float
    cycle: int  # the minutes after which its clock starts again; 0 if it never does
    date: tuple[int, int] | None
    is_alone: bool  # nothing follows it in its sentence


class _Entry(NamedTuple):
    stamp: _Stamp
    whole: range
    news: list[int]  # its sentences, but for a time or heading on a line of its own


def read(sheet: Sheet, form: Form) -> Sheet | None:
    if _stamp_of(sheet.headline):
        sheet = sheet.with_headline_as_sentence()
    sheet = sheet.cut(lambda above, line: _STAMP.fullmatch(above) or _STAMP.match(line))
    entries = _entries(sheet)
    if not entries:
        return None
    if not _is_newest_first([entry.stamp for entry in entries]):
        entries.reverse()
    latest, *earlier = entries
    for entry in entries:
        form.added |= {entry.whole.start, entry.news[0]}
        form.add_section(entry.whole)
        form.tie(entry.whole[:1], entry.news[0])
    for entry in earlier:
        form.tie(entry.whole, entry.whole.start, latest.whole.start)
    figures = [at for entry in entries for at in entry.news if _has_figure(sheet.texts[at])]
    state = [at for at in figures if _TOLL.search(sheet.texts[at])][:1]
    state = state or [at for at in figures[:1] if at in latest.whole]
    form.required += [latest.news[0], *(at for at in state if at in latest.whole)]
    # The last toll may stand in an earlier entry. It then comes before any other of those.
    # So do the latest figures, as any of them may put an earlier one out of date.
    fresh = [at for at in figures[:_MOST_FRESH_FIGURES] if at in latest.whole]
    form.tie([entry.whole.start for entry in earlier], *state, *fresh)
    return sheet


def _stamp_of(text: str) -> _Stamp | None:
    found = _STAMP.match(text)
    if not found or _SENT_BY.fullmatch(text):
        return None
    date = (MONTH_NUMBERS[found["month"]], int(found["day"])) if found["day"] else None
    is_alone = found.end() == len(text)
    if count := found["played"] or found["serial"]:
        return _Stamp(int(count), 0, date, is_alone)
    if not found["hour"]:
        ago = int(found["ago"] or 0) * (1 if found["unit"] == "মিনিট" else 60)
        return _Stamp(-ago, 0, date, is_alone)
    hour, part, noon = _HOURS.get(found["hour"]) or int(found["hour"]), found["part"], found["noon"]
    if part or noon:
        hour = hour % 12 + 12 * _is_after_noon(hour % 12, part or noon.lower())
    minutes = hour * 60 + int(found["minute"] or found["past"] or 0)
    minutes += _MINUTES_PAST.get(found["half"], 0)
    names_half = part or noon or hour > 12
    return _Stamp(minutes, _HALF_DAY * (2 if names_half else 1), date, is_alone)


def _is_after_noon(hour: float, part: str) -> bool:
    if part == "রাত":
        return hour >= 6
    if part == "বেলা":
        return hour < 6
    return not part.startswith(("ভোর", "সকাল", "a", "এ"))


def _entries(sheet: Sheet) -> list[_Entry]:
    opening = sum(each[0] in OPENERS or each[0].endswith("বার") for each in sheet.tokens)
    if len(sheet.marked) + opening < _FEWEST_ENTRIES:
        return []
    stamps = {at: stamp for at, text in enumerate(sheet.texts) if (stamp := _stamp_of(text))}
    entries = []
    for start, stop in pairwise([*stamps, sheet.size]):
        stamp, whole = stamps[start], range(start, stop)
        told = [at for at in whole[stamp.is_alone :] if at == start or not sheet.is_label(at)]
        if news := [at for at in told if at in sheet.body or at == start] or told:
            entries.append(_Entry(stamp, whole, news))
    news = [index for entry in entries for index in entry.news]
    if len(entries) < _FEWEST_ENTRIES or sheet.size > _LONGEST_MEAN_ENTRY * len(entries):
        return []
    # A programme or a timetable has times too, but tells of nothing that has happened.
    is_reported = sum(_reports(sheet, index) for index in news) * 3 > len(news)
    return entries if is_reported and entries[0].whole.start * 2 <= sheet.size else []


def _reports(sheet: Sheet, index: int) -> bool:
    has_verb = any(map(can_end_sentence, sheet.words(index)))
    return has_verb and not _FUTURE.search(sheet.texts[index][-9:])


def _is_newest_first(stamps: list[_Stamp]) -> bool:
    """Of the two ways round the clock, the entries took the shorter."""
    dates = [stamp.date for stamp in stamps if stamp.date]
    if dates and dates[0] != dates[-1]:
        spans_new_year = abs(dates[0][0] - dates[-1][0]) > 6
        return (dates[0] > dates[-1]) != spans_new_year
    # "Just now" beside clock times is later than them all.
    timed = [stamp for stamp in stamps if stamp.cycle]
    if not timed:
        steps = [later.minutes - sooner.minutes for sooner, later in pairwise(stamps)]
        return sum(step < 0 for step in steps) >= sum(step > 0 for step in steps)
    if len(timed) < len(stamps):
        return not stamps[0].cycle
    has_full_clock = any(stamp.minutes >= _HALF_DAY + 60 for stamp in timed)
    cycle = 2 * _HALF_DAY if has_full_clock else min(stamp.cycle for stamp in timed)
    steps = [later.minutes - sooner.minutes for sooner, later in pairwise(timed)]
    return sum(-step % cycle for step in steps) <= sum(step % cycle for step in steps)


def _has_figure(text: str) -> bool:
    stamp = _STAMP.match(text)
    return _FIGURE.search(text, stamp.end() if stamp else 0) is not None
