"""The running bot's chores."""

import asyncio
import logging
import sqlite3

from bot.services.scheduler import Job, run_due
from bot.storage import Storage
from bot.storage.clock import DAY

log = logging.getLogger(__name__)

ROUND_SECONDS = 10


class Chores:
    """Every round writes to the database, so one that passes shows that it can be written."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._failed: list[str] = []

    def trouble(self) -> str | None:
        return f"The bot cannot {' or '.join(self._failed)}." if self._failed else None

    async def run(self) -> None:
        upkeep, schedule = self._storage.upkeep, self._storage.schedule
        look = Job("look for damage", upkeep.look_for_damage, every_seconds=DAY)
        jobs = (
            Job("measure the disk", upkeep.leave_room, every_seconds=0),
            Job("prune texts", upkeep.prune_texts, every_seconds=0),
            Job("prune records", upkeep.prune_records, every_seconds=3600),
            Job("note the time", upkeep.note_time, every_seconds=0),
            Job("empty the log", upkeep.empty_log, every_seconds=60),
            look,
        )
        at_start = [look]  # a restart must not make a damaged file pass for sound
        while True:
            try:
                self._failed = await run_due(schedule, jobs, also=at_start)
                at_start = []
            except sqlite3.Error as error:
                log.error("Cannot look after the data folder: %s", error)
                self._failed = ["look after the data folder"]
            await asyncio.sleep(ROUND_SECONDS)
