"""Pairs quotation marks, telling them from apostrophes."""

import re
from typing import NamedTuple

from summarizer.text.normalise import BLANKS, INVISIBLE, normalise
from summarizer.text.words import is_word, word_before, word_list

_MARK = re.compile("[‘’'`“”\"«»](?:(?<=‘)‘|(?<=’)’|(?<=')')?")
_SENTENCE_END = re.compile("[।৷]")
# দু’জন, পাঁচ শ’, হ’ল: the mark stands for a dropped sound.
_ELIDED = re.compile(r"(?:\d*|এক|দু|দুই|তিন|চার|পাঁচ|সাত|আট|দেড়?)শ|দু|ক|হ|ছ|ন")
# Further apart than this, two marks are two typing slips.
_LONGEST_QUOTE = 4_000
_DEEPEST_NESTING = 3


class Quote(NamedTuple):
    start: int
    end: int  # just past the closing mark
    is_speech: bool  # introduced by a comma, a colon or a verb of saying, as a title is not


class _Opening(NamedTuple):
    start: int
    is_double: bool
    is_speech: bool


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


def _neighbours(text: str, start: int, end: int) -> tuple[str, str]:
    before = text[max(0, start - 3) : start].rstrip(INVISIBLE)[-1:]
    after = text[end : end + 3].lstrip(INVISIBLE)[:1]
    return before or " ", after or " "


def _opens(text: str, start: int, end: int, partner: _Opening | None) -> bool:
    before, after = _neighbours(text, start, end)
    if text[start] in "’”»" or is_word(before):
        return False
    if text[start] in "‘“«`":
        # Typists also close with the opening mark: হবে।‘
        return not (partner and before in "।৷?!" and after.isspace())
    if after.isspace() != before.isspace():
        return before.isspace()
    return partner is None


def _open(
    text: str, start: int, is_double: bool, open_marks: list[_Opening], partner: _Opening | None
) -> None:
    before = text[max(0, start - 20) : start].rstrip(BLANKS)[-1:] or "।"
    is_speech = before in ",:ঃ—–-" or word_before(text, start) in word_list("speech_verbs")
    if partner and before in "।৷?!" and partner.is_speech:
        return  # a long quotation may open each of its paragraphs anew
    if partner and (
        before in "।৷?!" or (is_speech and _SENTENCE_END.search(text, partner.start, start))
    ):
        del open_marks[open_marks.index(partner) :]  # it was never closed
    open_marks.append(_Opening(start, is_double, is_speech))
    del open_marks[:-_DEEPEST_NESTING]


def _is_apostrophe(text: str, start: int, partner: _Opening) -> bool:
    before, after = _neighbours(text, start, start + 1)
    if not is_word(before):
        return before.isspace() and after.isdigit()  # ’৭১
    if _ELIDED.fullmatch(normalise(word_before(text, start))):
        return True
    # A title takes its case ending outside the mark (‘নদী’র); speech never does.
    return is_word(after) and partner.is_speech and len(text[partner.start : start].split()) > 4
