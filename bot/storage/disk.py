"""Writing a file whole or not at all, and holding the data folder for one process."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from summarizer.errors import SetupError

LOCK_WAIT_SECONDS = 1  # `is_held` takes the lock for an instant


@contextmanager
def whole_file(target: Path) -> Iterator[Path]:
    """An empty draft, for its owner's eyes only, which becomes the target if the block succeeds."""
    target = target.resolve()
    try:
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=".sarangsho-", suffix=".partial")
    except OSError as error:
        raise SetupError(f"Cannot write in {target.parent}: {error.strerror}.") from None
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def holding(lock_path: Path) -> Iterator[None]:
    """The system lets go of the lock however the process ends, so none is ever stale."""
    lock_path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(lock_path).acquire(LOCK_WAIT_SECONDS)
    except Timeout:
        raise SetupError(
            f"Another bot is already running on {lock_path.parent}. Stop it, or give this one "
            "a SARANGSHO_DATA_DIR of its own."
        ) from None
    with held:
        yield


def is_held(lock_path: Path) -> bool:
    if not lock_path.exists():
        return False
    try:
        with FileLock(lock_path, timeout=0):
            return False
    except Timeout:
        return True
