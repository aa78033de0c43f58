"""JSON Lines and JSON arrays."""

import json
import re
from collections.abc import Iterator
from itertools import count

from summarizer.batches import Item
from summarizer.batches.rows import (
    MOST_BROKEN_ROWS,
    bad_row,
    find_columns,
    names_an_article,
    read_row,
)

_DECODER = json.JSONDecoder(strict=False)  # a tab or a line break typed into a string is harmless
_OPENS_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*"|\s*\[\s*"https?://|(?:.*\n){1,3}\{ ?"')
_SPANS_LINES = re.compile(r'\s*+(?:\[|\{\s*\n|\{\s*"[^"]*"\s*:\s*\[\s*\n)')
_NOTE = re.compile(r"^(?:```|//|# ).*", re.MULTILINE)  # a comment, or a fence copied from a chat
_BETWEEN_ROWS = re.compile(r"[\s,\[\]]*")
_NEXT_ROW = re.compile(r'(?:\}\s*+,?|\n)[ \t]*+(?=\{\s*+")')


def is_json(text: str) -> bool:
    return _OPENS_JSON.match(text) is not None


def read_json(name: str, text: str) -> Iterator[Item]:
    """Rows are numbered by their line, or in an array by their place."""
    text = _NOTE.sub("", text)
    if _SPANS_LINES.match(text):
        yield from _read_array(name, text)
        return
    # Not splitlines(): JSON strings may hold a raw U+2028.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            try:
                value = _DECODER.decode(line.strip().removeprefix("\ufeff").removesuffix(","))
            except (ValueError, RecursionError) as error:
                yield _not_json(f"{name}:{number}", error)
            else:
                yield from _read_value(f"{name}:{number}", value)


def _read_array(name: str, text: str) -> Iterator[Item]:
    """A row at a time, so that those around a broken one are kept."""
    position = broken = 0
    for number in count(1):
        gap = _BETWEEN_ROWS.match(text, position)
        position = gap.end() if gap else position
        if position == len(text):
            return
        try:
            value, position = _DECODER.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            if (broken := broken + 1) > MOST_BROKEN_ROWS:
                yield bad_row(
                    f"{name}:{number}", "too many rows are broken; the rest was not read."
                )
                return
            yield _not_json(f"{name}:{number}", error)
            following = _NEXT_ROW.search(text, position + 1)
            position = following.end() if following else len(text)
        else:
            yield from _read_value(f"{name}:{number}", value)


def _not_json(source: str, error: Exception) -> Item:
    return bad_row(source, f"this row is not JSON ({getattr(error, 'msg', 'too long or deep')}).")


def _read_value(source: str, value: object) -> Iterator[Item]:
    if isinstance(value, dict) and not names_an_article(find_columns(value)):
        lists = [each for each in value.values() if isinstance(each, list) and each]
        if len(lists) == 1 and isinstance(lists[0][0], dict):  # {"articles": [...]}
            for number, row in enumerate(lists[0], start=1):
                yield _read_object(f"{source}.{number}", row)
            return
    yield _read_object(source, value)


def _read_object(source: str, value: object) -> Item:
    if isinstance(value, str) and value.startswith(("http://", "https://")):
        value = {"url": value}
    if not isinstance(value, dict):
        return bad_row(source, "each row must be a JSON object.")
    return read_row(source, find_columns(value), [*value.values()])
