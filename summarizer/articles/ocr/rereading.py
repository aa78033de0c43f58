"""Reads every line once, and again where that left doubts, as far as a page's time allows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from summarizer.articles.ocr.digits import with_lone_digits_checked
from summarizer.articles.ocr.engine import VIEWS, Engine, Reading, View
from summarizer.articles.ocr.numbers import is_latin, may_be_latin
from summarizer.articles.ocr.signs import with_lost_signs
from summarizer.articles.ocr.strips import Strip
from summarizer.articles.ocr.voting import Choice, is_no_accident, vote, with_marks_attached
from summarizer.articles.vocabulary import bangla_words

# Work is counted in the length of what is read, so that a picture reads alike on any machine.
_WORK_FOR_A_PAGE = 3_500  # heights of letters; a dense page is about 2,200 long
_LEAST_WORK_FOR_DOUBTS = 0.25  # of the first reading's
_COSTS = (1, 0.65)  # of the script's data and the language's
_LATIN_NUMBERS_OF_A_HABIT = 2
_FEWEST_STROKES = 2
_HOPELESS = 45  # the confidence of what is probably part of a photo
_PATIENCE = 30  # phrases
_STROKES_OF_A_HEADLINE = 200  # at most, with a logo and a date
_PLAIN, _LETTERS_OF_A_PLAIN_WORD = 80, 4  # a confidence that no patch of a photo gives so many
_WORTH_A_SECOND_TRY = 15  # characters


@dataclass
class _Phrase:
    """A line, or a part of a long one."""

    strip: Strip
    is_cell: bool
    readings: list[Reading] = field(default_factory=list)
    words: list[Choice] = field(default_factory=list)

    def read(self, engine: Engine, view: View) -> None:
        self.readings.append(engine.read(self.strip, view))
        self.words = vote(self.readings)

    def checked(self) -> list[Choice]:
        return with_lone_digits_checked(with_lost_signs(self.words, self.strip), self.strip)

    @property
    def is_promising(self) -> bool:
        return any(
            is_no_accident(word.text) or (word.confidence >= _HOPELESS and len(word.text) > 1)
            for word in self.words
        )

    @property
    def need(self) -> tuple[bool, float]:
        """Numbers come first, and then the phrases with the largest share of unsettled words."""
        if self.is_cell and self.readings and not self.words:
            return True, 1
        is_short = sum(len(word.text) for word in self.words) < _WORTH_A_SECOND_TRY
        if is_short and not self.is_cell and not self.is_promising:
            return False, 0
        unsettled = sum(not word.is_settled for word in self.words)
        return any(word.is_doubtful for word in self.words), unsettled / max(len(self.words), 1)


def read_strips(
    engine: Engine, strips: Sequence[Strip], are_cells: Sequence[bool], *, is_english: bool
) -> list[list[Choice]]:
    first, *others = VIEWS[1::-1] if is_english else VIEWS
    lines = [
        [_Phrase(part, is_cell) for part in strip.in_phrases()]
        for strip, is_cell in zip(strips, are_cells, strict=True)
    ]
    phrases = [phrase for line in lines for phrase in line]
    if _read_once(engine, first, phrases):
        _read_again(engine, others, phrases)
    return _with_look_alikes_doubted(list(map(_words_of, lines)))


def _words_of(line: Sequence[_Phrase]) -> list[Choice]:
    """A rule down a headline's side is read as a danda, which opens no line."""
    words = [word for phrase in line for word in phrase.checked()]
    return with_marks_attached(words[1:] if words and words[0].text == "।" else words)


def _read_once(engine: Engine, view: View, phrases: Sequence[_Phrase]) -> bool:
    """Whether there is text. With little or none, a photo's hundreds of scraps are given up on."""
    text_strokes = in_vain = 0
    for phrase in sorted(phrases, key=lambda each: -each.strip.strokes):
        if in_vain == _PATIENCE and text_strokes < _STROKES_OF_A_HEADLINE:
            return text_strokes > 0
        if phrase.is_cell or phrase.strip.strokes >= _FEWEST_STROKES:
            phrase.read(engine, view)
        is_text = any(map(_is_text, phrase.words))
        text_strokes += phrase.strip.strokes * is_text
        in_vain = 0 if is_text else in_vain + 1
    return True


def _is_text(word: Choice) -> bool:
    return word.confidence >= _PLAIN and len(word.text) >= _LETTERS_OF_A_PLAIN_WORD


def _read_again(engine: Engine, views: Sequence[View], phrases: Sequence[_Phrase]) -> None:
    spent = sum(phrase.strip.length for phrase in phrases)
    left = max(_WORK_FOR_A_PAGE - spent, _LEAST_WORK_FOR_DOUBTS * spent)
    for view in views:
        for phrase in sorted(phrases, key=lambda each: each.need, reverse=True):
            has_doubts, unsettled = phrase.need
            if unsettled and (left > 0 or (has_doubts and view is views[0])):
                phrase.read(engine, view)
                left -= phrase.strip.length * _COSTS[view.data]


def _with_look_alikes_doubted(lines: list[list[Choice]]) -> list[list[Choice]]:
    """Where Bangla text has Latin numbers, no reading can tell an 8 from a ৪."""
    bangla = (line for line in lines if sum(bool(bangla_words(word.text)) for word in line) > 2)
    latin = sum(is_latin(word.text) for line in bangla for word in line if not word.is_doubtful)
    if latin < _LATIN_NUMBERS_OF_A_HABIT:
        return lines
    return [
        [word._replace(is_doubtful=True) if may_be_latin(word.text) else word for word in line]
        for line in lines
    ]
