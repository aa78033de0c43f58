"""Writing a briefing's file: whole or not at all, and never over what it was made from."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from summarizer.errors import SetupError


def check_target(target: Path, arguments: Sequence[str]) -> None:
    """Before any work is done."""
    if target.is_dir():
        raise SetupError(f"{target} is a folder; --output takes a file's name.")
    if not target.resolve().parent.is_dir():
        raise SetupError(f"{target}: there is no folder {target.parent}.")
    if target.exists() and any(os.path.samestat(target.stat(), each) for each in _files(arguments)):
        raise SetupError(f"{target} is among the inputs; give --output another name or folder.")


def save(target: Path, content: bytes) -> None:
    place = target.resolve()
    try:
        with TemporaryDirectory(dir=place.parent, prefix=".sarangsho-") as folder:
            draft = Path(folder, place.name)
            draft.write_bytes(content)
            if place.exists():
                draft.chmod(place.stat().st_mode)
            draft.replace(place)
    except OSError as error:
        raise SetupError(f"{target} could not be written: {error.strerror}.") from None


def _files(arguments: Sequence[str]) -> Iterator[os.stat_result]:
    for argument in arguments:
        with suppress(OSError, ValueError):  # a link, or a file that is not there
            if argument == "-":
                yield os.fstat(sys.stdin.fileno())
                continue
            yield Path(argument).stat()
            yield from (path.stat() for path in Path(argument).rglob("*") if path.is_file())
