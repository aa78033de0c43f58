import pytest

from bot.services.scheduler import Job, run_due
from bot.storage import open_storage
from bot.storage.clock import DAY
from bot.storage.opening import create_database
from tests.bot.helpers import until
from tests.bot.standin.news import STORY

HOUR = 3600


@pytest.fixture
def runs_after(clock, tmp_path):
    """Move the clock, start afresh on the same file, and count the runs of an hourly job."""
    create_database(tmp_path / "db")

    async def runs_after(seconds, fails=False):
        runs = []

        async def job():
            if fails:
                raise OSError
            runs.append(clock.now)

        clock.now += seconds
        async with open_storage(tmp_path / "db") as storage:
            await run_due(storage.schedule, [Job("hourly", job, HOUR)])
        return len(runs)

    return runs_after


async def test_a_job_runs_when_due_and_once_however_late(runs_after):
    assert [await runs_after(step) for step in (0, HOUR - 1, 1, DAY, 0)] == [1, 0, 1, 1, 0]


async def test_a_clock_that_is_set_back_does_not_put_a_job_off(runs_after):
    assert [await runs_after(step) for step in (400 * DAY, -400 * DAY, HOUR)] == [1, 1, 1]


async def test_a_job_that_fails_stays_due(runs_after):
    assert await runs_after(0, fails=True) == 0
    assert await runs_after(1) == 1


async def test_a_job_that_fails_holds_up_no_other(tmp_path):
    async def broken():
        raise ValueError

    create_database(tmp_path / "db")
    async with open_storage(tmp_path / "db") as storage:
        jobs = [Job("broken", broken, HOUR), Job("sound", storage.upkeep.note_time, HOUR)]
        assert await run_due(storage.schedule, jobs) == ["broken"]
        assert list(await storage.schedule.due_times()) == ["sound"]


async def test_the_running_bot_prunes(hurried, clock, bot, reader):
    def wait(seconds):
        clock.now += seconds
        clock.running += seconds

    await reader.ask(STORY)
    [(sealed,)] = bot.sql("SELECT sealed FROM texts")
    wait(2 * DAY)
    await until(lambda: not bot.count("texts"))
    assert bot.count("summaries") == 1
    wait(365 * DAY)
    await until(lambda: not bot.count("summaries"))
    wait(HOUR)
    await until(lambda: sealed[:40] not in bot.data_folder_bytes())
