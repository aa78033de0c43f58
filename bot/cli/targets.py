"""The files that commands write."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bot.settings import Settings
from bot.storage.disk import whole_file
from summarizer.errors import SetupError


@contextmanager
def writing(target: Path, settings: Settings) -> Iterator[Path]:
    """Where to write, so that the target appears whole or stays as it was."""
    refuse_own_file(target, settings)
    if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
        yield target
        return
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            # Python's own answer to SIGTERM would leave the draft behind.
            before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            stack.callback(signal.signal, signal.SIGTERM, before)
        yield stack.enter_context(whole_file(target))


def refuse_own_file(target: Path, settings: Settings) -> None:
    database = settings.database_path
    own = {
        database: "the database itself",
        **{Path(f"{database}-{end}"): "part of the database" for end in ("wal", "shm", "journal")},
        settings.key_file: "the key",
        settings.lock_path: "the bot's lock",
        settings.heartbeat_path: "the bot's heartbeat",
    }
    for path, what in own.items():
        if target.resolve() == path.resolve():
            raise SetupError(f"{target} is {what}. Name another file.")
