"""A table's cells, which OCR reads column by column, into rows."""

from collections.abc import Sequence

from summarizer.articles.printed import Line, as_one_line, levels_of
from summarizer.text.words import TYPED_DANDA

_FEWEST_CELLS = 3
_FEWEST_ROWS = 2
_WORDS_OF_A_CELL = 3  # at most
_USUAL_WORDS = 2  # the narrowest column of prose has more


def in_rows(lines: Sequence[Line]) -> list[Line]:
    """The lines of one page. A table's rows take the place of its first cell."""
    rows = [
        sorted(cells, key=lambda cell: cell.left)
        for cells in levels_of(list(filter(_may_be_a_cell, lines)))
        if len(cells) >= _FEWEST_CELLS and sum(map(_words, cells)) <= _USUAL_WORDS * len(cells)
    ]
    if len(rows) < _FEWEST_ROWS:
        return list(lines)
    row_of = {cell: number for number, row in enumerate(rows) for cell in row}
    ordered, placed = [], 0
    for line in lines:
        if line not in row_of:
            ordered.append(line)
        elif row_of[line] >= placed:
            due = rows[placed : row_of[line] + 1]
            ordered += [as_one_line(cells)._replace(is_row=True) for cells in due]
            placed = row_of[line] + 1
    return ordered


def _may_be_a_cell(line: Line) -> bool:
    """Not the last words of a paragraph."""
    is_end = TYPED_DANDA.search(line.text) and any(map(str.isalpha, line.text))
    return _words(line) <= _WORDS_OF_A_CELL and not is_end


def _words(line: Line) -> int:
    return len(line.text.split())
