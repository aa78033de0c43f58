"""Turns a missing optional dependency into the command that installs it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from summarizer.errors import SetupError

# What has no wheel for later Pythons. The markers in pyproject.toml hold it back there.
NEWEST_PYTHON = {"train": (3, 13), "bnlp": (3, 13), "vectors": (3, 13), "bnltk": (3, 12)}


def why_held_back(extra: str) -> str | None:
    """None if the extra can be installed on this Python."""
    if extra not in NEWEST_PYTHON or sys.version_info[:2] <= NEWEST_PYTHON[extra]:
        return None
    major, minor = NEWEST_PYTHON[extra]
    return (
        f'This needs the "{extra}" extra, whose libraries have no wheel for this Python. '
        f'With Python {major}.{minor}, run in the checkout: pip install ".[{extra}]"'
    )


@contextmanager
def requiring(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise SetupError(
            why_held_back(extra)
            or f'This needs the "{extra}" extra ({error.name} is not installed). '
            f'In the checkout, run: pip install ".[{extra}]"'
        ) from None


@contextmanager
def loading(what: str, remedy: str) -> Iterator[None]:
    """Turns a library's failure to load a model into one line that names the setting."""
    try:
        yield
    except Exception as error:  # unpickling, or parsing, a wrong file can raise anything
        reason = str(error).strip().partition("\n")[0].rstrip(".")[:200] or type(error).__name__
        raise SetupError(f"Could not load {what} ({reason}). {remedy}") from error
