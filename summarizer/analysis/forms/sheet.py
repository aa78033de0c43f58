"""A text's sentences as they stand on the page, for the forms to read."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate, chain, pairwise

from summarizer import limits
from summarizer.analysis.outline import Outline
from summarizer.text import boilerplate
from summarizer.text.normalise import Span, normalise
from summarizer.text.ornaments import has_ornaments, without_markdown, without_ornaments
from summarizer.text.quotes import Quotation
from summarizer.text.words import HAS_WORD, can_end_sentence, is_word, tokenize

_LINE = re.compile(r"\S(?:.*\S)?")
_LATEST_HEADLINE = 12  # sentences into the text, after its banners
_MID_LINE_STOP = re.compile(r"।(?<!\d।) *[অ-হ]")
_MOST = 0.75  # of the tokens
_CLOSING_MARKS = frozenset("।.?!")


def word_set(listed: str) -> frozenset[str]:
    return frozenset(normalise(listed).split())


class Sheet:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.tokens = outline.tokens
        self.size = len(outline.tokens)
        self.body = set(outline.body)
        self._headline_place, self._headline_span = _find_headline(outline)
        self.headline = _plain(outline.text[slice(*self._headline_span)])

    @cached_property
    def texts(self) -> list[str]:
        text = self.outline.text
        # All at once, which is several times faster.
        whole = normalise("\n".join([" ".join(text[a:b].split()) for a, b in self.outline.spans]))
        texts = whole.split("\n")
        return [*map(_plain, texts)] if has_ornaments(whole) else texts

    @cached_property
    def marked(self) -> list[int]:
        """The sentences that open on a figure, a bullet or anything else but a Bangla letter."""
        text, spans = self.outline.text, self.outline.spans
        return [at for at, (start, _) in enumerate(spans) if not "অ" <= text[start] < "০"]

    @cached_property
    def breaks(self) -> list[int]:
        """How many line breaks follow each sentence."""
        text, spans = self.outline.text, self.outline.spans
        gaps = [text[end:start] for (_, end), (start, _) in pairwise(spans)]
        return [len(f"{gap}.".splitlines()) - 1 for gap in gaps] + [1]

    @cached_property
    def lines(self) -> list[range]:
        """The sentences of each line or paragraph."""
        ends = [index + 1 for index, breaks in enumerate(self.breaks) if breaks]
        return [range(*bounds) for bounds in pairwise([0, *ends])]

    def words(self, index: int) -> list[str]:
        return [*filter(is_word, self.tokens[index])]

    def is_whole_line(self, index: int) -> bool:
        return bool(self.breaks[index - 1] and self.breaks[index])

    def is_closed(self, index: int) -> bool:
        sentence = self.tokens[index]
        ending = sentence[-1:] if is_word(sentence[-1]) else sentence[-2:]
        return not _CLOSING_MARKS.isdisjoint(ending)

    def is_heading(self, index: int) -> bool:
        return self.is_whole_line(index) and not self.is_closed(index)

    def is_label(self, index: int) -> bool:
        """Whether it is a caption, a credit or the like, which no form takes back."""
        return index not in self.body and boilerplate.is_label(self.texts[index])

    def ends_on_verb(self, index: int) -> bool:
        return any(map(can_end_sentence, self.words(index)[-1:]))

    def is_mostly(self, sentences: list[int]) -> bool:
        size = sum(len(self.tokens[index]) for index in sentences)
        return size >= _MOST * sum(len(self.tokens[at]) for at in self.body.union(sentences))

    def by_lines(self) -> "Sheet":
        """With no sentence running over a line break, unless it is surely wrapped prose."""
        is_prose = _MID_LINE_STOP.search(self.outline.text)
        return self if is_prose else self.cut(lambda *_: True)

    def with_headline_as_sentence(self) -> "Sheet":
        """A first line is taken for a headline, but may be a time, a question or a letterhead."""
        outline = self.outline
        place, (start, end) = self._headline_place, self._headline_span
        if not self.headline:
            return self
        moved = [index + (index >= place) for index in range(self.size)]
        return Sheet(
            outline._replace(
                title=None,
                title_tokens=[],
                spans=[*outline.spans[:place], (start, end), *outline.spans[place:]],
                tokens=[*self.tokens[:place], _tokens(self.headline), *self.tokens[place:]],
                body=sorted([place, *(moved[index] for index in outline.body)]),
                quotations=[Quotation(moved[a], moved[b], c) for a, b, c in outline.quotations],
            )
        )

    def cut(self, are_apart: Callable[[str, str], object]) -> "Sheet":
        """Short lines of like width pass for one wrapped sentence. Part those that are apart."""
        if not self._wraps:
            return self
        outline = self.outline
        pieces = [_pieces(outline.text, span, are_apart) for span in outline.spans]
        firsts = [0, *accumulate(map(len, pieces))]
        spans = [*chain.from_iterable(pieces)]
        if len(spans) == self.size or len(spans) > limits.MAX_SENTENCES:
            return self
        return Sheet(
            outline._replace(
                spans=spans,
                tokens=[_tokens(_plain(outline.text[start:end])) for start, end in spans],
                body=[at for old in outline.body for at in range(firsts[old], firsts[old + 1])],
                quotations=[
                    Quotation(firsts[first], firsts[last + 1] - 1, bare)
                    for first, last, bare in outline.quotations
                ],
            )
        )

    @cached_property
    def _wraps(self) -> bool:
        return any(self.outline.text.find("\n", *span) > 0 for span in self.outline.spans)


def _plain(typed: str) -> str:
    """Normalised and on one line. Markdown goes, but bullets stay."""
    text = " ".join(normalise(typed).split()) if typed else ""
    if not has_ornaments(text):
        return text
    return "•" * text.startswith("* ") + without_markdown(text).strip() or text


def _tokens(text: str) -> list[str]:
    return tokenize(without_ornaments(text))


def _find_headline(outline: Outline) -> tuple[int, Span]:
    """The outline has no sentence for it, so it is the gap with words in, and its place."""
    end = 0
    for place, span in enumerate(outline.spans[:_LATEST_HEADLINE] if outline.title else ()):
        gap = outline.text[end : span[0]]
        if HAS_WORD.search(gap):
            return place, (span[0] - len(gap.lstrip()), end + len(gap.rstrip()))
        end = span[1]
    return 0, (0, 0)


def _pieces(text: str, span: Span, are_apart: Callable[[str, str], object]) -> list[Span]:
    if len(_LINE.findall(text, *span)) == 1:
        return [span]
    pieces: list[Span] = []
    above = ""
    for line in _LINE.finditer(text, *span):
        plain = _plain(line[0])
        has_words = HAS_WORD.search(above) and HAS_WORD.search(plain)
        if pieces and not (has_words and are_apart(above, plain)):
            pieces[-1] = (pieces[-1][0], line.end())
        else:
            pieces.append(line.span())
        above = plain
    return pieces
