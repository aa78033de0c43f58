"""Turns a library's failure to load a model into one line that names the setting."""

from collections.abc import Iterator
from contextlib import contextmanager

from summarizer.errors import SetupError


@contextmanager
def loading(what: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # unpickling, or parsing, a wrong file can raise anything
        reason = str(error).strip().partition("\n")[0].rstrip(".")[:200] or type(error).__name__
        raise SetupError(f"Could not load {what} ({reason}). {remedy}") from error
