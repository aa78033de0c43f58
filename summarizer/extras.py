"""Turns a missing optional dependency into the command that installs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from summarizer.errors import SetupError


@contextmanager
def requiring(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise SetupError(
            f'This needs the "{extra}" extra ({error.name} is not installed). '
            f'In the checkout, run: pip install ".[{extra}]"'
        ) from None
