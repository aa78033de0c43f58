"""Sets a picture's table out row by row, so that each number stays with its name."""

from collections.abc import Sequence
from itertools import groupby

from summarizer.articles.ocr import Block
from summarizer.articles.printed.tables import in_rows

_WORDS_OF_A_CELL = 3
_FEWEST_ROWS = 3  # running; a menu and a bar of buttons make rows too


def with_rows(blocks: Sequence[Block]) -> list[Block]:
    place_of = {(line.left, line.top): block for block in blocks for line in block.lines}
    lines = in_rows([line for block in blocks for line in block.lines])
    for at in range(1, len(lines)):  # the second line of a cell
        line, above = lines[at], lines[at - 1]
        if (
            above.is_row
            and line.top < max(each.bottom for each in lines[:at] if each.is_row) + line.size
            and len(line.text.split()) <= _WORDS_OF_A_CELL
        ):
            lines[at] = line._replace(is_row=True)
    runs = [
        tuple(run)
        for _, run in groupby(lines, lambda line: line.is_row or place_of[line.left, line.top])
    ]
    if not any(run[0].is_row and len(run) >= _FEWEST_ROWS for run in runs):
        return list(blocks)
    return [place_of[run[0].left, run[0].top]._replace(lines=run) for run in runs]
