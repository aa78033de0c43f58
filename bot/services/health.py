"""The heartbeat file, in which the running bot tells `sarangsho health` how it is."""

import asyncio
import logging
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from bot.settings import Settings
from bot.storage.disk import is_held
from summarizer.errors import SetupError

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.25
STALE_SECONDS = 45

Check = Callable[[], str | None]  # tells what is wrong with one part of the bot, if anything


async def beat(heartbeat: Path, checks: Sequence[Check]) -> None:
    """An empty file means that all is well. Otherwise it names the trouble."""
    written, could_write = None, True
    try:
        while True:
            trouble = " ".join(filter(None, (check() for check in checks)))
            try:
                if trouble == written:
                    os.utime(heartbeat)
                else:
                    _write(heartbeat, trouble)
                written, could_write = trouble, True
            except OSError as error:
                if could_write:
                    log.error("Cannot write the heartbeat: %s", error)
                written, could_write = None, False
                _remove(heartbeat)
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        _remove(heartbeat)


def check_health(settings: Settings) -> None:
    if not is_held(settings.lock_path):
        raise SetupError("The bot is not running.")
    try:
        trouble = settings.heartbeat_path.read_text(encoding="utf-8", errors="replace")
        silence = abs(time.time() - settings.heartbeat_path.stat().st_mtime)
    except FileNotFoundError:
        raise SetupError(
            "The bot is starting or stopping, or its disk is full; see its log."
        ) from None
    if silence > STALE_SECONDS:
        raise SetupError(f"The bot has shown no sign of life for {silence:.0f} s; see its log.")
    if trouble:
        raise SetupError(trouble)


def _write(heartbeat: Path, trouble: str) -> None:
    # Written in place, it would be empty for an instant. It need not outlast a power cut.
    draft = heartbeat.with_suffix(".new")
    draft.write_text(trouble, encoding="utf-8")
    draft.replace(heartbeat)


def _remove(heartbeat: Path) -> None:
    with suppress(OSError):
        heartbeat.unlink()
