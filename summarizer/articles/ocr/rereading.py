"""Reads every line once, and again where that left doubts, as far as a page's time allows."""

from collections.abc import Sequence

from summarizer.articles.ocr.engine import VIEWS, Engine
from summarizer.articles.ocr.numbers import is_latin, may_be_latin
from summarizer.articles.ocr.signs import with_lost_signs
from summarizer.articles.ocr.strips import Strip
from summarizer.articles.ocr.voting import Choice, is_no_accident, vote
from summarizer.articles.vocabulary import bangla_words

# Work is counted in the length of what is read, so that a picture reads alike on any machine.
_WORK_FOR_A_PAGE = 3_800  # heights of letters; a dense page is about 2,200 long
_LEAST_WORK_FOR_DOUBTS = 0.4  # of the first reading's
_COSTS = (1, 0.65)  # of the script's data and the language's
_LATIN_NUMBERS_OF_A_HABIT = 2
_FEWEST_STROKES = 2
_HOPELESS = 45  # the confidence of what is probably part of a photo
_WORTH_A_SECOND_TRY = 15  # characters


def read_strips(
    engine: Engine, strips: Sequence[Strip], are_cells: Sequence[bool], *, is_english: bool
) -> list[list[Choice]]:
    first, second, *others = VIEWS
    if is_english:
        first, second, others = second, first, []
    readings = [
        [engine.read(strip, first)] if is_cell or strip.strokes >= _FEWEST_STROKES else []
        for strip, is_cell in zip(strips, are_cells, strict=True)
    ]
    lines = [vote(own) for own in readings]
    spent = sum(strip.length for strip in strips)
    left = max(_WORK_FOR_A_PAGE - spent, _LEAST_WORK_FOR_DOUBTS * spent)
    for view in (second, *others):
        needs = list(map(_need, lines, are_cells))
        for index in sorted(range(len(lines)), key=needs.__getitem__, reverse=True):
            has_doubts, unsettled = needs[index]
            if unsettled and (left > 0 or (has_doubts and view is second)):
                readings[index].append(engine.read(strips[index], view))
                lines[index] = vote(readings[index])
                left -= strips[index].length * _COSTS[view.data]
    return _with_look_alikes_doubted(list(map(with_lost_signs, lines, strips)))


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


def _need(line: Sequence[Choice], is_cell: bool) -> tuple[bool, float]:
    """Numbers come first, and then the lines with the largest share of unsettled words."""
    characters = sum(len(word.text) for word in line)
    if is_cell and not line:
        return True, 1
    if (
        not is_cell
        and characters < _WORTH_A_SECOND_TRY
        and not any(_is_promising(word) for word in line)
    ):
        return False, 0
    unsettled = sum(not word.is_settled for word in line)
    return any(word.is_doubtful for word in line), unsettled / max(len(line), 1)


def _is_promising(word: Choice) -> bool:
    return is_no_accident(word.text) or (word.confidence >= _HOPELESS and len(word.text) > 1)
