"""Gives the punctuation that people type in place of another its usual form.

One character stands for one, so offsets still hold.
"""

import re
from collections import Counter
from itertools import groupby

from summarizer.text.abbreviations import is_abbreviation
from summarizer.text.words import BANGLA, can_end_sentence, word_after, word_before, word_list

_SAME_MARKS = {"॥": "।", "：": ":", "？": "?", "！": "!", "，": ","} | dict.fromkeys(
    "\u00a0\u2002\u2003\u2009\u200a\u202f\u3000", " "
)
# Upright strokes: pipes of several kinds, and the letters that look like them.
_PIPES = "|\u01c0\u05c0\u2223\u23d0\u2502\u2503\u2758\uff5c"
_LETTERS = "lI\u0406\u04c0\u2160\u217c"
_STROKE = re.compile(rf"[{_PIPES}]|(?<![!#-&*-~])[{_LETTERS}](?![-/-^a-z])")
_STAND_IN = re.compile(f"[{''.join(_SAME_MARKS)}{_PIPES}{_LETTERS}]")
_AFTER_BANGLA = re.compile(rf"[{BANGLA}][)’”\"']? ?$")
_LINE_END = re.compile(r"[ \t]*(?:[\r\n]|\Z)")
# With this many other stops to each danda, those do the danda's job.
STOPS_PER_DANDA = 4

_VISARGA = re.compile("ঃ")
# Words that really end in a visarga: মূলতঃ, পুনঃ, ছিঃ. প্রকাশিতঃ and নিহতঃ are not among them.
_TAKES_VISARGA = re.compile(r"(?:[^িহ]ত|পুন|নম|পয\u09bc)$|^.[া-ৌ]?$")


def _after_any(words: frozenset[str]) -> str:
    """A pattern that holds just past a danda that follows one of the words."""
    by_length = groupby(sorted(words, key=lambda word: (len(word), word)), len)
    choices = ("|".join(same) for _, same in by_length)
    return "|".join(rf"(?<=(?<![^\s(‘“।,])(?:{choice})।)" for choice in choices)


_SHORT = rf"[{BANGLA}]{{1,3}}"
# A danda inside a number, after a title, or before one more short word and its danda.
_MAYBE_DOT = re.compile(
    rf"।(?:(?<=\d।)(?P<digits>\d++)|(?= ?(?:{_SHORT}|ডব্লিউ)।|\))(?P<chained>)"
    rf"|(?<![{BANGLA}]{{7}}।)(?:{_after_any(word_list('titles'))}))"
)
_NEXT_INITIAL = re.compile(rf" ?([{BANGLA}]+)।")
_UNSPACED_DANDA = re.compile(r"।(?<=[অ-\u09df]{3}।)[অ-\u09ef]")
_LONGEST_UNIT = 16  # characters


def standard_marks(text: str, unusual: str) -> str:
    """`unusual` holds the characters of the normalised text that plain Bangla prose lacks."""
    if _STAND_IN.search(unusual):
        for typed, meant in _SAME_MARKS.items():
            text = text.replace(typed, meant)
        text = _rewritten(text, _strokes_for_dandas(text), "।")
    if "ঃ" in unusual:
        places = [found.start() for found in _VISARGA.finditer(text)]
        text = _rewritten(text, [place for place in places if _is_colon(text, place)], ":")
    if doubtful := [*_MAYBE_DOT.finditer(text)]:
        text = _rewritten(text, _dandas_for_dots(text, doubtful), ".")
    return text


def _rewritten(text: str, places: list[int], mark: str) -> str:
    starts, ends = [0, *(place + 1 for place in places)], [*places, len(text)]
    return mark.join([text[start:end] for start, end in zip(starts, ends, strict=True)])


def _strokes_for_dandas(text: str) -> list[int]:
    """A stroke after a verb is a danda. So are the rest of its kind, if that is the habit."""
    strokes = [
        place
        for found in _STROKE.finditer(text)
        if (place := found.start()) > 0
        and (found[0] in _PIPES or _AFTER_BANGLA.search(text, max(0, place - 3), place))
    ]
    sure = {place for place in strokes if can_end_sentence(word_before(text, place))}
    closing = {
        text[place] for place in strokes if place in sure or _LINE_END.match(text, place + 1)
    }
    least = text.count("।") * STOPS_PER_DANDA
    habits = {
        stroke
        for stroke, count in Counter(text[place] for place in strokes).items()
        # A pipe also parts headings, and I is also a numeral, but a lone l has no other use.
        if (count > least and (stroke in _PIPES or stroke in closing)) or stroke == "l" in closing
    }
    return [place for place in strokes if place in sure or text[place] in habits]


def _is_colon(text: str, place: int) -> bool:
    if not "\u0981" <= text[place - 1 : place] <= "\u09df":
        return True
    word = word_before(text, place)
    if "\u0985" <= text[place + 1 : place + 2] <= "\u09df":  # বলেনঃকাজ, but not দুঃখ or নিঃস্ব
        return len(word) > len("নি") and can_end_sentence(word)
    return not (is_abbreviation(word.rpartition("ঃ")[2]) or _TAKES_VISARGA.search(word))


def _dandas_for_dots(text: str, doubtful: list[re.Match[str]]) -> list[int]:
    is_spaced = "। " in text and not _UNSPACED_DANDA.search(text)
    dots: set[int] = set()
    for found in doubtful:
        place = found.start()
        word = word_before(text, place)
        if found["digits"]:
            if _is_decimal(text, found.end(), is_spaced=is_spaced):
                dots.add(place)
        elif following := _initial_after(text, place, word):  # এ। কে। এম। or কি।মি।
            dots.update((place, following))
        elif (word in word_list("titles") and not _LINE_END.match(text, place + 1)) or (
            text.startswith(")", place + 1) and is_abbreviation(word)
        ):
            dots.add(place)
    return sorted(dots)


def _initial_after(text: str, place: int, word: str) -> int | None:
    """The place of the next danda, if it and this one each follow an abbreviation."""
    found = _NEXT_INITIAL.match(text, place + 1)
    return (
        found.end() - 1 if found and is_abbreviation(word) and is_abbreviation(found[1]) else None
    )


def _is_decimal(text: str, end: int, *, is_spaced: bool) -> bool:
    """Where no space follows any danda, ৪০।১২ জনকে is the end of a sentence and the next."""
    if text.startswith(("%", "।"), end):
        return True
    unit = word_after(text, end)[:_LONGEST_UNIT]
    return unit.startswith(tuple(word_list("measures"))) or (is_spaced and unit[:2] != "জন")
