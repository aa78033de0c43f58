"""Splits text into sentences, each a trimmed slice of it."""

import re

from summarizer.text.boilerplate import LEADING_DATELINE
from summarizer.text.lines import hard_breaks
from summarizer.text.normalise import Respelling, Span
from summarizer.text.quotes import Quote, find_quotes
from summarizer.text.stops import StopFinder
from summarizer.text.words import HAS_WORD

_AFTER_DATELINE = re.compile(r"[:ঃ—]|[–-](?=\s)|\|\|?")
_DATELINE_PLACES = 3  # it may follow a headline and a caption
_LONGEST_DATELINE = 100
_FEWEST_WORDS_AFTER_DATELINE = 4


def split_sentences(text: str) -> list[str]:
    """The sentences, headings and list items of a text, each a trimmed slice of it."""
    respelling = Respelling(text)
    spans = sentence_spans(respelling.plain, find_quotes(respelling.plain))
    return [text[start:end] for start, end in respelling.as_typed(spans)]


def sentence_spans(text: str, quotes: list[Quote]) -> list[Span]:
    """Of a normalised text."""
    finder = StopFinder(text, quotes)
    ends: list[int] = []
    start = 0
    for block_end in [*hard_breaks(text), len(text)]:
        ends += finder.ends(start, block_end)
        start = block_end
    spans = _trimmed(text, ends)
    opening = [part for span in spans[:_DATELINE_PLACES] for part in _without_dateline(text, span)]
    return opening + spans[_DATELINE_PLACES:]


def _trimmed(text: str, ends: list[int]) -> list[Span]:
    """Cut at `ends`. Stray marks and emoji stay with the sentence before them, or the first."""
    spans: list[Span] = []
    start, has_begun = 0, False
    for end in ends:
        piece = text[start:end].rstrip()
        if piece:
            last = start + len(piece)
            has_word = HAS_WORD.search(piece) is not None
            if spans and not (has_word and has_begun):
                spans[-1] = (spans[-1][0], last)
            else:
                spans.append((last - len(piece.lstrip()), last))
            has_begun |= has_word
        start = end
    return spans


def _without_dateline(text: str, span: Span) -> list[Span]:
    start, end = span
    for mark in _AFTER_DATELINE.finditer(text, start, min(end, start + _LONGEST_DATELINE)):
        if LEADING_DATELINE.fullmatch(text, start, mark.end()):
            rest = text[mark.end() : end].lstrip()
            if len(rest.split()) >= _FEWEST_WORDS_AFTER_DATELINE:
                return [(start, mark.end()), (end - len(rest), end)]
    return [span]
