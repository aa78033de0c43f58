"""The JSON Lines files of a corpus, with errors that name the line at fault."""

import gzip
import json
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from summarizer import limits
from summarizer.articles.formats.payload import Payload
from summarizer.errors import RefusedError, SetupError

_PIECE = 1 << 16  # bytes


class Record:
    """One line, parsed on first use."""

    def __init__(self, place: str, line: str) -> None:
        self.place = place
        self._line = line

    @cached_property
    def fields(self) -> dict[str, Any]:
        try:
            fields = json.loads(self._line)
        except (ValueError, RecursionError) as error:
            reason = getattr(error, "msg", "it is too long or too deep")
            raise SetupError(f"{self.place}: this line is not JSON ({reason}).") from None
        if not isinstance(fields, dict):
            raise SetupError(f"{self.place}: each line must be a JSON object.")
        return fields

    def text(self, name: str) -> str:
        value = self.fields.get(name)
        if not isinstance(value, str):
            raise SetupError(f'{self.place}: "{name}" must be given, as a string.')
        return value

    def optional_text(self, name: str) -> str | None:
        return None if self.fields.get(name) is None else self.text(name)

    def texts(self, name: str) -> list[str]:
        values = self.fields.get(name)
        if not (isinstance(values, list) and values and all(isinstance(v, str) for v in values)):
            raise SetupError(f'{self.place}: "{name}" must be a list of one or more strings.')
        return values


def read_bytes(file: IO[bytes], name: str) -> bytes:
    """The content of a file, unpacked if it is named .gz, and no more of it than a batch may be."""
    stream = gzip.GzipFile(fileobj=file) if name.lower().endswith(".gz") else file
    pieces, size = [], 0
    try:
        while piece := stream.read(_PIECE):
            pieces.append(piece)
            if (size := size + len(piece)) > limits.MAX_BATCH_BYTES:
                most = limits.MAX_BATCH_BYTES / 1e6
                raise SetupError(
                    f"{name}: this file holds over {most:g} MB; split it into several."
                )
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SetupError(f"{name}: {error}") from None
    return b"".join(pieces)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return Payload(read_bytes(file, str(path))).text()
    except RefusedError as error:
        raise SetupError(f"{path}: {error}") from None


def read_records(path: Path) -> Iterator[Record]:
    text = read_text(path)
    if text.lstrip()[:1] in ("", "["):
        found = "is a JSON array" if text.strip() else "is empty"
        raise SetupError(f"{path}: this file {found}; it needs one JSON object a line.")
    # Not splitlines(): JSON strings may hold a raw U+2028.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            yield Record(f"{path}:{number}", line)
