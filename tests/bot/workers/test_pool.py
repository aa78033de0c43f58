import asyncio
import os
import signal
import sys
from functools import partial
from pathlib import Path

import pytest

from bot import caps
from bot.settings import TOKEN_SETTING
from bot.turns import Claim
from bot.workers.pool import Workers
from bot.workers.protocol import Budget
from summarizer.errors import SetupError
from tests.bot.helpers import bangla, children_of, kept, until
from tests.bot.standin import mishaps
from tests.bot.standin.news import STORY

AMPLE = Budget(seconds=60, megabytes=100)
MISHAPS_BOT = """
from bot.workers import jobs
from tests.bot.standin import mishaps
jobs.summarize = mishaps.summarize
from bot.cli import main; main()
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits or /proc")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize(
    "word", [mishaps.CRASH, mishaps.SPIN, pytest.param(mishaps.SWELL, marks=on_linux)], ids=range(3)
)
async def test_a_mishap_costs_only_its_sender_one_refusal(stopped_bot, monkeypatch, word):
    monkeypatch.setattr("bot.workers.jobs.summarize", mishaps.summarize)
    await stopped_bot.start()
    culprit, other = stopped_bot.person(), stopped_bot.person()
    with monkeypatch.context() as patch:
        patch.setattr(caps, "MAX_JOB_SECONDS", 0.2 if word == mishaps.SPIN else 60)
        [refusal] = await culprit.ask(f"{STORY} {word}")
    assert refusal.text == bangla("refusal.too_heavy")
    assert kept(*await other.ask(STORY))
    assert kept(*await culprit.ask(STORY))


async def test_a_slow_job_holds_up_only_its_senders_others(workers, tmp_path):
    slow = partial(mishaps.wait_for_file, tmp_path / "go")
    first, second = (asyncio.create_task(workers.run(Claim(1), job, AMPLE)) for job in (slow, int))
    await until((tmp_path / "go.started").exists)
    another_worker = await workers.run(Claim(2), os.getpid, AMPLE)
    assert not first.done()
    assert not second.done()
    (tmp_path / "go").touch()
    assert await first != another_worker
    assert await second == 0


async def test_the_second_worker_is_the_one_that_stood_by(tmp_path):
    async with Workers(int) as workers:
        tending = asyncio.create_task(workers.tend())
        await until(lambda: workers._standby.is_alive)
        standing_by = workers._standby._process.pid
        slow = workers.run(Claim(1), partial(mishaps.wait_for_file, tmp_path / "go"), AMPLE)
        waiting = asyncio.create_task(slow)
        await until((tmp_path / "go.started").exists)
        assert await workers.run(Claim(2), os.getpid, AMPLE) == standing_by
        (tmp_path / "go").touch()
        await waiting
        tending.cancel()


async def test_a_job_that_is_given_up_keeps_its_worker_and_its_result_to_itself(workers, tmp_path):
    before = await workers.run(Claim(1), os.getpid, AMPLE)
    slow = partial(mishaps.wait_for_file, tmp_path / "go")
    given_up = asyncio.create_task(workers.run(Claim(1), slow, AMPLE))
    await until((tmp_path / "go.started").exists)
    given_up.cancel()
    (tmp_path / "go").touch()
    assert await workers.run(Claim(1), str, AMPLE) == ""
    os.kill(before, 0)


@on_linux
async def test_spare_workers_are_bounded_and_stopped(workers, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.workers.pool.TICKS_FOR_A_FURTHER_WORKER", 1)
    monkeypatch.setattr(caps, "MAX_WORKERS", 2)
    slow = partial(mishaps.wait_for_file, tmp_path / "go")
    jobs = asyncio.gather(*(workers.run(Claim(n), slow, AMPLE) for n in range(1, 6)))
    await until(lambda: len(workers._ticks_busy) == 2 and min(workers._ticks_busy.values()) > 5)
    (tmp_path / "go").touch()
    pids = set(await jobs)
    assert len(pids) == 2
    monkeypatch.setattr("bot.workers.pool.SPARE_SECONDS", 0)
    await until(lambda: sum(map(is_running, pids)) == 1)
    assert await workers.run(Claim(1), os.getpid, AMPLE) in pids


async def test_workers_get_no_secret(monkeypatch):
    monkeypatch.setenv(TOKEN_SETTING, "1:secret")
    async with Workers(partial(os.getenv, TOKEN_SETTING)) as workers:
        assert workers.loaded is None


async def test_a_replacement_that_loads_another_model_stops_the_bot():
    async with Workers(os.getpid) as workers:
        os.kill(workers.loaded, 9)
        with pytest.raises(SetupError, match="trained files changed"):
            await workers.tend()


async def test_a_fault_in_loading_is_told_at_the_start(stopped_bot, monkeypatch):
    monkeypatch.setenv("SARANGSHO_MODEL", "another")
    with pytest.raises(SetupError, match='no model "another"'):
        await stopped_bot.start()


@on_linux
async def test_a_killed_worker_is_replaced_and_nobody_is_refused(stopped_bot):
    bot = stopped_bot
    await bot.spawn()
    for _ in range(2):
        await until(lambda: len(children_of(bot.process.pid)) == 2)  # one of them stands by
        for pid in (killed := children_of(bot.process.pid)):
            os.kill(pid, signal.SIGKILL)
        await until(lambda: not any(map(is_running, killed)))
    assert kept(*await bot.person().ask(STORY))


@on_linux
@pytest.mark.parametrize("number", [9, signal.SIGTERM])
async def test_workers_end_with_the_bot(stopped_bot, number):
    bot = stopped_bot
    await bot.spawn((sys.executable, "-c", MISHAPS_BOT))
    if number == signal.SIGKILL:
        bot.person().post(f"{STORY} {mishaps.SPIN}")
        assert kept(*await bot.person().ask(STORY))
        await until(lambda: len(children_of(bot.process.pid)) == 2)
    workers = children_of(bot.process.pid)
    bot.process.send_signal(number)
    await until(lambda: not any(map(is_running, workers)))
    assert workers
