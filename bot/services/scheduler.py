"""Work that runs by the clock. Due times are stored, so a restart neither skips nor repeats it."""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from bot.storage.database import now
from bot.storage.schedule import Schedule


class Job(NamedTuple):
    name: str  # stored with its due time
    run: Callable[[], Awaitable[object]]
    every_seconds: int


async def run_due(schedule: Schedule, jobs: Iterable[Job]) -> None:
    """A job that is new or overdue runs once. One that fails stays due."""
    due_times, start = await schedule.due_times(), now()
    for job in jobs:
        wait = due_times.get(job.name, 0) - start
        clock_went_back = wait > job.every_seconds
        if wait <= 0 or clock_went_back:
            await job.run()
            await schedule.set_due(job.name, start + job.every_seconds)
