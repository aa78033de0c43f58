"""CSV, and its kin with semicolons or tabs, as spreadsheets save them."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from summarizer import limits
from summarizer.batches import Item
from summarizer.batches.rows import (
    MOST_BROKEN_ROWS,
    bad_row,
    find_columns,
    names_an_article,
    read_row,
)

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20  # a sheet's title, notes and empty rows
_LONGEST_HEADER = 10_000


class Header(NamedTuple):
    line: int  # from 0
    delimiter: str
    names: list[str]
    columns: dict[str, list[int]]


def find_header(text: str) -> Header | None:
    """The first of the opening lines that names the most columns."""
    headers = []
    for number, line in enumerate(text.split("\n", _LINES_ABOVE_HEADER)[:_LINES_ABOVE_HEADER]):
        if line.rstrip().endswith("।"):  # prose, which is what most files hold
            continue
        for delimiter in _DELIMITERS:
            cells = csv.reader([line[:_LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True)
            names = next(cells, [])
            if names_an_article(columns := find_columns(names)):
                headers.append(Header(number, delimiter, names, columns))
    return max(headers, key=lambda header: len(header.columns), default=None)


def read_table(name: str, text: str) -> Iterator[Item]:
    header = find_header(text)
    if header is None:
        yield bad_row(name, 'the first row must name the columns, with a "text", "title" or "url".')
        return
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_BATCH_BYTES))
    lines = [f"{line}\n" for line in text.split("\n")]
    start, broken = header.line + 1, 0
    while start < len(lines):
        source = f"{name}:{start + 1}"
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=header.delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            # Go on from the next line, so that an open quote does not swallow the rows below it.
            start, broken = start + 1, broken + 1
            if broken > MOST_BROKEN_ROWS:
                yield bad_row(source, "too many rows are broken; the rest was not read.")
                return
            yield bad_row(source, 'a quoted cell is not closed, or has a " that is not doubled.')
            continue
        start += reader.line_num
        if any(map(str.strip, cells[len(header.names) :])):
            yield bad_row(source, "this row has more cells than the header; quote its text.")
        elif any(map(str.strip, cells)) and cells not in (header.names, ["```"]):
            yield read_row(source, header.columns, [*cells])
