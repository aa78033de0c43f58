"""Cleaning: finds a text's headline, and tells its story from the matter around it."""

import re
from itertools import islice, takewhile
from typing import NamedTuple

from summarizer import limits
from summarizer.errors import Cause, RefusedError
from summarizer.text import boilerplate
from summarizer.text.language import require_bangla
from summarizer.text.normalise import Respelling, Span
from summarizer.text.quotes import Quotation, find_quotes, quotations
from summarizer.text.sentences import sentence_spans
from summarizer.text.words import can_end_sentence, is_word, tokenize

_CLOSING_MARKS = frozenset("।॥.|?!")
_FULL_STOPS = frozenset("।॥.|")
_LONGEST_HEADLINE = 24  # tokens
_LONGEST_HEADING = 16
_LONGEST_QUESTION = 12
_LONGEST_SECTION_NAME = 2
_SHORTEST_SENTENCE = 2
_LONGEST_LABEL = 5  # tokens, if it ends in a danda and has no telling word
_HEADLINE_SENTENCES = 3
_LINK = re.compile(r"(?:https?://|www\.|@|#|t\.me/)\S+")


class Outline(NamedTuple):
    """Its lists have an entry for every sentence but the headline."""

    text: str  # as typed
    title: str | None
    title_tokens: list[str]
    spans: list[Span]
    tokens: list[list[str]]
    body: list[int]  # the sentences that tell the story, none twice
    quotations: list[Quotation]


def outline(text: str, title: str | None) -> Outline:
    if len(text) + len(title or "") > limits.MAX_TEXT_CHARACTERS:
        most = limits.MAX_TEXT_CHARACTERS
        raise RefusedError(Cause.TEXT_TOO_LONG, f"The text is over {most:,} characters long.")
    require_bangla(text)
    respelling = Respelling(text)
    quotes = find_quotes(respelling.plain)
    plain_spans = sentence_spans(respelling.plain, quotes)
    if len(plain_spans) > limits.MAX_SENTENCES:
        most = limits.MAX_SENTENCES
        raise RefusedError(Cause.TOO_MANY_SENTENCES, f"The text has over {most:,} sentences.")
    outliner, spans = _Outliner(respelling.plain, plain_spans), respelling.as_typed(plain_spans)

    first = outliner.headline_size()
    headline = text[spans[0][0] : spans[first - 1][1]] if first else ""
    if first == 1 and outliner.opens_with_section_name():
        first, headline = 0, text[slice(*spans[1])]
    headline, headline_tokens = _read_title(" ".join(headline.split()))
    title, title_tokens = _read_title(title or "")
    if not title:
        title, title_tokens = headline, headline_tokens
    elif title_tokens != headline_tokens:
        first = 0  # a subheading, then
    return Outline(
        text=text,
        title=title or None,
        title_tokens=title_tokens,
        spans=spans[first:],
        tokens=outliner.tokens[first:],
        body=[index - first for index in outliner.body(first)],
        quotations=quotations(quotes, plain_spans[first:]),
    )


def wording_of(sentence: list[str]) -> tuple[str, ...]:
    """Equal for a sentence and its repeat."""
    return tuple(sentence[:-1] if sentence[-1] in _FULL_STOPS else sentence)


def _read_title(typed: str) -> tuple[str, list[str]]:
    """A title without the "Title:" that some files put before it, and its tokens."""
    if not typed:
        return "", []
    respelling = Respelling(typed)
    name = boilerplate.FIELD_NAME.match(respelling.plain)
    plain = respelling.plain[name.end() if name else 0 :].lstrip()
    start = len(respelling.plain) - len(plain)
    [span] = respelling.as_typed([(start, start + len(plain.rstrip()))])
    return typed[slice(*span)], tokenize(plain)


def _is_closed(sentence: list[str]) -> bool:
    marks = "".join(takewhile(lambda token: not is_word(token), reversed(sentence)))
    return not _CLOSING_MARKS.isdisjoint(marks.replace("...", ""))


class _Outliner:
    def __init__(self, text: str, spans: list[Span]) -> None:
        self._text = text
        self._spans = spans
        self._texts = [text[start:end] for start, end in spans]
        self.tokens = tokens = [*map(tokenize, self._texts)]
        self._closed = [sentence[-1] == "।" or _is_closed(sentence) for sentence in tokens]
        # Where most lines lack a closing mark, lacking one does not make a heading.
        self._is_punctuated = sum(self._closed) * 3 >= len(tokens)

    def headline_size(self) -> int:
        """How many sentences the headline has, as in "ভোট কবে? জানাল কমিশন"; 0 if there is none."""
        ends = (
            index
            for index in range(min(_HEADLINE_SENTENCES, len(self._spans) - 1))
            if self._ends_line(index)
        )
        last = next(ends, None)
        if last is None or sum(map(len, self.tokens[: last + 1])) > _LONGEST_HEADLINE:
            return 0
        if boilerplate.FIELD_NAME.match(self._texts[0]):
            return last + 1
        has_statement = any(sentence[-1] not in "?!" for sentence in self.tokens[:last])
        if has_statement or boilerplate.is_label(self._texts[last]):
            return 0
        if self.tokens[last][-1] in "?!":
            return last + 1 if self._is_set_off(last) else 0
        return last + 1 if self._is_heading(last, _LONGEST_HEADLINE) else 0

    def opens_with_section_name(self) -> bool:
        """As in a whole page pasted: খেলা, then the headline."""
        section, headline = self.tokens[:2]
        if len(section) > _LONGEST_SECTION_NAME or len(headline) <= len(section):
            return False
        return self._is_heading(1, _LONGEST_HEADING) and not boilerplate.is_label(self._texts[1])

    def body(self, first: int) -> list[int]:
        indices = range(first, len(self._spans))
        left_out: set[int] = set()
        for index in indices:
            sentence = self.tokens[index]
            # Most sentences end here, unsuspected.
            if (
                sentence[-1] == "।"
                and len(sentence) > _LONGEST_LABEL
                and boilerplate.HINTS.isdisjoint(sentence)
            ):
                continue
            left_out.update(self._matter_at(index))
        body = [index for index in indices if index not in left_out] or indices
        firsts: dict[tuple[str, ...], int] = {}
        for index in body:
            firsts.setdefault(wording_of(self.tokens[index]), index)
        return list(firsts.values())

    def _matter_at(self, index: int) -> list[int]:
        """This sentence if it is no part of the story, and the neighbour that it labels."""
        text = self._texts[index]
        if found := boilerplate.READ_MORE.match(text):
            labels_next = not any(map(is_word, text[found.end() :]))
            return [index, index + 1] if labels_next and self._is_lone_line(index + 1) else [index]
        if (found := boilerplate.find_caption(text)) and self._ends_line(index):
            goes_on = not self._starts_line(index)
            is_second = goes_on and (found.start() == 0 or self._starts_line(index - 1))
            return [index - 1, index] if is_second else [index]
        unlinked, links = _LINK.subn("", text)
        words = filter(is_word, tokenize(unlinked) if links else self.tokens[index])
        is_matter = (
            len([*islice(words, _SHORTEST_SENTENCE)]) < _SHORTEST_SENTENCE
            or boilerplate.is_label(text)
            or (boilerplate.PROMOTION.search(text) and boilerplate.OUR_PAGES.search(text))
            or (self._starts_line(index) and self._is_heading(index, _LONGEST_HEADING))
        )
        return [index] if is_matter else []

    def _is_heading(self, index: int, longest: int) -> bool:
        sentence = self.tokens[index]
        if len(sentence) > longest or not self._ends_line(index):
            return False
        if self._closed[index]:
            # A question alone on its line, unless somebody is being quoted.
            asks = sentence[-1] in "?!" and "," not in sentence
            return asks and len(sentence) <= _LONGEST_QUESTION and self._is_set_off(index)
        if index and boilerplate.LIST_MARKER.match(self._texts[index]):
            return False
        is_last = index == len(self._spans) - 1
        if is_last or sentence[-1] in ":ঃ—-" or not self._is_punctuated:
            words = [token for token in sentence if is_word(token)]
            return not can_end_sentence(words[-1]) and len(words) <= longest // 2
        return True

    def _is_set_off(self, index: int) -> bool:
        """A heading has text under it. The end of a wrapped paragraph is nearer the text above."""
        above = self._line_breaks(index - 1) if index else 0
        return index + 2 < len(self._spans) and not 0 < above < self._line_breaks(index)

    def _is_lone_line(self, index: int) -> bool:
        return (
            index < len(self._spans)
            and _FULL_STOPS.isdisjoint(self.tokens[index][-2:])
            and self._ends_line(index)
        )

    def _starts_line(self, index: int) -> bool:
        return index == 0 or self._ends_line(index - 1)

    def _ends_line(self, index: int) -> bool:
        return self._line_breaks(index) > 0

    def _line_breaks(self, index: int) -> int:
        """How many follow the sentence."""
        if index + 1 == len(self._spans):
            return 1
        gap = self._text[self._spans[index][1] : self._spans[index + 1][0]]
        return len(f"{gap}.".splitlines()) - 1
