"""Work that runs by the clock. Due times are stored, so a restart neither skips nor repeats it."""

import logging
from collections.abc import Awaitable, Callable, Container, Iterable
from typing import NamedTuple

from bot.storage.schedule import Schedule

log = logging.getLogger(__name__)


class Job(NamedTuple):
    name: str  # stored with its due time
    run: Callable[[], Awaitable[object]]
    every_seconds: int


async def run_due(schedule: Schedule, jobs: Iterable[Job], also: Container[Job] = ()) -> list[str]:
    """Run each job that is new or overdue once, and return the names of those that failed.

    A job that fails stays due, and holds up no other.
    """
    due_times, start, failed = await schedule.due_times(), schedule.now(), []
    for job in jobs:
        wait = due_times.get(job.name, 0) - start
        clock_went_back = wait > job.every_seconds
        if wait <= 0 or clock_went_back or job in also:
            try:
                await job.run()
                if job.every_seconds:
                    await schedule.set_due(job.name, start + job.every_seconds)
            except Exception:
                log.exception("Could not %s.", job.name)
                failed.append(job.name)
    return failed
