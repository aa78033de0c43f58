"""Pairs quotation marks in normalised text, telling them from apostrophes."""

import re
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from summarizer.text.normalise import Span, normalise
from summarizer.text.words import is_word, word_before, word_list

_MARK = re.compile("[‘’'`“”\"«»](?:(?<=‘)‘|(?<=’)’|(?<=')')?")
# দু’জন, পাঁচ শ’, হ’ল: the mark stands for a dropped sound.
_ELIDED = re.compile(normalise(r"(?:\d*|এক|দু|দুই|তিন|চার|পাঁচ|সাত|আট|দেড়?)শ|দু|ক|হ|ছ|ন"))
# Further apart than this, two marks are two typing slips.
_LONGEST_QUOTE = 4_000
_DEEPEST_NESTING = 3
_LONGEST_GAP = 20  # of spaces before a mark
_LONGEST_STOP = len("...")
_LONGEST_TITLE = 4  # words


class Quote(NamedTuple):
    start: int
    end: int  # just past the closing mark
    is_speech: bool  # introduced by a comma, a colon or a verb of saying, as a title is not


class Quotation(NamedTuple):
    """A quote, by the sentences that it begins and ends in."""

    first: int
    last: int
    is_bare: bool  # those sentences hold nothing else, so its speaker is named elsewhere


class _Opening(NamedTuple):
    start: int
    is_double: bool
    is_speech: bool


def has_quotes(text: str) -> bool:
    return _MARK.search(text) is not None


def find_quotes(text: str) -> list[Quote]:
    """The outermost closed quotations, in order."""
    quotes: list[Quote] = []
    open_marks: list[_Opening] = []
    for mark in _MARK.finditer(text):
        start, end = mark.span()
        is_double = end - start == 2 or mark[0] in '“”"«»'
        open_marks = [each for each in open_marks if start - each.start < _LONGEST_QUOTE]
        partner = next((each for each in reversed(open_marks) if each.is_double == is_double), None)
        if _opens(text, start, end, partner):
            _open(text, start, is_double, open_marks, partner)
        elif partner and (is_double or not _is_apostrophe(text, start, partner)):
            del open_marks[open_marks.index(partner) :]
            while quotes and quotes[-1].start > partner.start:
                quotes.pop()
            quotes.append(Quote(partner.start, end, partner.is_speech))
    return quotes


def quote_at(quotes: list[Quote], position: int) -> Quote | None:
    index = bisect_left(quotes, (position,)) - 1
    return quotes[index] if index >= 0 and position < quotes[index].end else None


def quotations(quotes: list[Quote], spans: list[Span]) -> list[Quotation]:
    if not quotes:
        return []
    starts, found = [start for start, _ in spans], []
    for quote in quotes:
        first = max(bisect_right(starts, quote.start) - 1, 0)
        last = bisect_right(starts, quote.end - 1) - 1
        is_bare = quote.start == starts[first] and spans[last][1] - quote.end <= _LONGEST_STOP
        if first < last or is_bare:
            found.append(Quotation(first, last, is_bare))
    return found


def _neighbours(text: str, start: int, end: int) -> tuple[str, str]:
    return text[start - 1 : start] or " ", text[end : end + 1] or " "


def _opens(text: str, start: int, end: int, partner: _Opening | None) -> bool:
    before, after = _neighbours(text, start, end)
    if text[start] in "’”»" or is_word(before):
        return False
    if text[start] in "‘“«`":
        # Typists also close with the opening mark: হবে।‘
        return not (partner and before in "।?!" and after.isspace())
    if after.isspace() != before.isspace():
        return before.isspace()
    return partner is None


def _open(
    text: str, start: int, is_double: bool, open_marks: list[_Opening], partner: _Opening | None
) -> None:
    before = text[max(0, start - _LONGEST_GAP) : start].rstrip()[-1:] or "।"
    is_speech = before in ",:ঃ—–-" or word_before(text, start) in word_list("speech_verbs")
    if partner and before in "।?!" and partner.is_speech:
        return  # a long quotation may open each of its paragraphs anew
    if partner and (before in "।?!" or (is_speech and "।" in text[partner.start : start])):
        del open_marks[open_marks.index(partner) :]  # it was never closed
    open_marks.append(_Opening(start, is_double, is_speech))
    del open_marks[:-_DEEPEST_NESTING]


def _is_apostrophe(text: str, start: int, partner: _Opening) -> bool:
    before, after = _neighbours(text, start, start + 1)
    if not is_word(before):
        return before.isspace() and after.isdigit()  # ’৭১
    if _ELIDED.fullmatch(word_before(text, start)):
        return True
    # A title takes its case ending outside the mark (‘নদী’র); speech never does.
    could_be_title = len(text[partner.start : start].split()) <= _LONGEST_TITLE
    return is_word(after) and partner.is_speech and not could_be_title
