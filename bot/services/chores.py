"""The running bot's chores, and the heartbeat file that `sarangsho health` looks at."""

import asyncio
import logging
import sqlite3
import time
from pathlib import Path

from bot.services.scheduler import Job, run_due
from bot.storage import Storage
from summarizer.errors import SetupError

log = logging.getLogger(__name__)

ROUND_SECONDS = 10
STALE_SECONDS = 45


async def keep_house(storage: Storage, heartbeat: Path) -> None:
    """Every round writes to the database, so a fresh heartbeat shows that it can be written."""
    chores = (
        Job("prune texts", storage.upkeep.prune_texts, every_seconds=0),
        Job("prune records", storage.upkeep.prune_records, every_seconds=3600),
        Job("empty the log", storage.upkeep.empty_log, every_seconds=60),
    )
    try:
        while True:
            try:
                await run_due(storage.schedule, chores)
                await asyncio.to_thread(heartbeat.touch)
            except (OSError, sqlite3.Error) as error:
                log.error("Cannot look after the data folder: %s", error)
            await asyncio.sleep(ROUND_SECONDS)
    finally:
        heartbeat.unlink(missing_ok=True)  # noqa: ASYNC240


def check_heartbeat(path: Path) -> None:
    if not path.exists():
        raise SetupError("The bot is not running, or has not reached Telegram yet.")
    silence = time.time() - path.stat().st_mtime
    if silence > STALE_SECONDS:
        raise SetupError(f"The bot has shown no sign of life for {silence:.0f} s; see its log.")
