"""Splits text into sentences, each a trimmed slice of it."""

import re
from typing import NamedTuple

from summarizer.text.boilerplate import LEADING_DATELINE
from summarizer.text.lines import hard_breaks
from summarizer.text.marks import standard_marks
from summarizer.text.normalise import Respelling, Span
from summarizer.text.ornaments import has_ornaments
from summarizer.text.pauses import pause_ends
from summarizer.text.quotes import Quote, find_quotes, has_quotes
from summarizer.text.stamps import find_stamps
from summarizer.text.stops import StopFinder
from summarizer.text.words import HAS_WORD

_LINE_BREAK = re.compile("[\n-\r\x1c-\x1e\x85\u2028\u2029]")
_AFTER_DATELINE = re.compile(r"[:—|–-](?:(?<=\|)\|?|(?<=[:—])|(?=\s))")
_DATELINE_PLACES = 3  # it may follow a headline and a caption
_LONGEST_DATELINE = 100
_FEWEST_WORDS_AFTER_DATELINE = 4


class SplitText(NamedTuple):
    """Offsets are those of `plain`, which is the text with standard spelling and punctuation."""

    plain: str
    spans: list[Span]
    typed_spans: list[Span]  # the same sentences, in the text as typed
    quotes: list[Quote]
    stamps: list[Span]
    has_ornaments: bool


def split_sentences(text: str) -> list[str]:
    """The sentences, headings and list items of a text, each a trimmed slice of it."""
    return [text[start:end] for start, end in split_text(text).typed_spans]


def split_text(typed: str) -> SplitText:
    respelling = Respelling(typed)
    unusual = respelling.unusual
    text = standard_marks(respelling.plain, unusual)
    quotes = find_quotes(text) if has_quotes(unusual) else []
    stamps, is_ornate = find_stamps(text, unusual), has_ornaments(unusual)
    cuts = hard_breaks(text) if _LINE_BREAK.search(unusual) else []
    if is_ornate or "…" in unusual or (".." in unusual and ".." in text) or ",,," in text:
        cuts += pause_ends(text, quotes)
    spans = _trimmed(text, _ends(StopFinder(text, quotes, unusual), cuts, stamps, len(text)))
    opening = spans[:_DATELINE_PLACES]
    if opening and _AFTER_DATELINE.search(text, 0, opening[-1][0] + _LONGEST_DATELINE):
        parts = [part for span in opening for part in _without_dateline(text, span, stamps)]
        spans[:_DATELINE_PLACES] = parts
    return SplitText(text, spans, respelling.as_typed(spans), quotes, stamps, is_ornate)


def _ends(finder: StopFinder, cuts: list[int], stamps: list[Span], length: int) -> list[int]:
    """The ends of sentences, given the sure ones. A stamp is never cut at its marks."""
    if not (cuts or stamps):
        return finder.ends(0, length)
    ends: list[int] = []
    start = 0
    for block_end, resumes in sorted([*stamps, *zip(cuts, cuts, strict=True), (length, length)]):
        if block_end > start:
            ends += finder.ends(start, block_end)
        if resumes > max(start, block_end):
            ends.append(resumes)
        start = max(start, resumes)
    return ends


def _trimmed(text: str, ends: list[int]) -> list[Span]:
    """Cut at `ends`. Stray marks and emoji stay with the sentence before them, or the first."""
    spans: list[Span] = []
    start, has_begun = 0, False
    for end in ends:
        is_plain = end - start > 2 and "অ" <= text[start + 1] <= "ৎ" and text[end - 1] in "।,’"
        if is_plain and (has_begun or not spans):  # a short cut
            spans.append((start + text[start].isspace(), end))
            has_begun = True
        elif piece := text[start:end].rstrip():
            last = start + len(piece)
            has_word = HAS_WORD.search(piece) is not None
            if spans and not (has_word and has_begun):
                spans[-1] = (spans[-1][0], last)
            else:
                spans.append((last - len(piece.lstrip()), last))
            has_begun |= has_word
        start = end
    return spans


def _without_dateline(text: str, span: Span, stamps: list[Span]) -> list[Span]:
    start, end = span
    if any(first < end and start < last for first, last in stamps):
        return [span]
    for mark in _AFTER_DATELINE.finditer(text, start, min(end, start + _LONGEST_DATELINE)):
        if LEADING_DATELINE.fullmatch(text, start, mark.end()):
            rest = text[mark.end() : end].lstrip()
            is_interviewer = rest.endswith("?") and text.find(text[start : mark.end()], end) > 0
            if len(rest.split()) >= _FEWEST_WORDS_AFTER_DATELINE and not is_interviewer:
                return [(start, mark.end()), (end - len(rest), end)]
    return [span]
