"""The running bot's chores: pruning, and the heartbeat."""

import asyncio
import itertools
import logging
import sqlite3
from pathlib import Path

from bot.heartbeat import BEAT_SECONDS
from bot.storage.upkeep import Upkeep

log = logging.getLogger(__name__)

BEATS_PER_LOG_EMPTYING = 6
BEATS_PER_PRUNING = 360


async def keep_house(upkeep: Upkeep, heartbeat: Path) -> None:
    """Each beat follows a write, so the heart stops while the database cannot be used."""
    try:
        for beat in itertools.count():
            try:
                await upkeep.prune_texts()
                if beat % BEATS_PER_PRUNING == 0:
                    await upkeep.prune_records()
                if beat % BEATS_PER_LOG_EMPTYING == 0:
                    await upkeep.empty_log()
                await asyncio.to_thread(heartbeat.touch)
            except (OSError, sqlite3.Error) as error:
                log.error("Cannot look after the data folder: %s", error)
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        heartbeat.unlink(missing_ok=True)  # noqa: ASYNC240
