"""The workers, health, stopping, and the hold on the data folder."""

import asyncio
import sys

import pytest

from summarizer.errors import SetupError
from tests.bot.helpers import kept, sarangsho, trouble, until
from tests.bot.standin.news import STORY
from tests.bot.standin.rules import ApiError

WORKERS = {
    "receiver": "bot.transport.polling.Poller.run",
    "scheduler": "bot.services.chores.Chores.run",
    "keeper": "bot.workers.pool.Workers.tend",
    "heartbeat": "bot.app.beat",
}
# The real command, with short deadlines and a word on which a thread never returns.
HANGING_BOT = """
import threading, bot.app
from bot.workers import jobs
bot.app.DRAIN_SECONDS = 0.2
import bot.cli.serve
bot.cli.serve.LAST_RESORT_SECONDS = 2
jobs.check_size = lambda _: (print("stuck", flush=True), threading.Event().wait())
from bot.cli import main; main()
"""


@pytest.mark.parametrize("ending", [None, ValueError, asyncio.CancelledError])
@pytest.mark.parametrize("name", WORKERS)
async def test_a_worker_that_ends_stops_the_bot(stopped_bot, monkeypatch, name, ending):
    told = asyncio.Event()

    async def worker(*_):
        await told.wait()
        if ending:
            raise ending

    monkeypatch.setattr(WORKERS[name], worker)
    await stopped_bot.start()
    told.set()
    await until(stopped_bot.task.done)
    with pytest.raises(SetupError, match=f"{name}.* ended unexpectedly"):
        await stopped_bot.stop()
    assert "not running" in trouble()


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage"])
async def test_health_fails_while_telegram_is_out_of_reach(hurried, bot, reader, telegram, method):
    await until(lambda: not trouble())
    telegram.faults[method] = [ApiError(404, "Not Found")] * 100_000
    reader.post(STORY)
    await until(lambda: "Telegram" in trouble())
    telegram.faults.clear()
    await until(lambda: reader.screen and not trouble())


async def test_health_fails_while_a_poll_hangs(hurried, bot, monkeypatch):
    await until(lambda: not trouble())
    monkeypatch.setattr("bot.transport.polling.SILENT_SECONDS", 0)
    await until(lambda: "taken no updates" in trouble())


async def test_health_fails_while_nothing_is_finished(hurried, bot, reader, site, monkeypatch):
    monkeypatch.setattr("bot.transport.dispatcher.STUCK_SECONDS", 0)
    reader.post(f"{site.url}/slow/1")
    await until(lambda: "finished none" in trouble())
    site.open.set()
    await until(lambda: not trouble())


async def test_health_fails_while_everyone_gets_apologies(hurried, stopped_bot, monkeypatch):
    await stopped_bot.start()
    with monkeypatch.context() as broken:
        broken.setattr("bot.storage.summaries.Summaries.add", None)
        for _ in range(3):
            await stopped_bot.person().ask(STORY)
        await until(lambda: "ended in an error" in trouble())
    await stopped_bot.person().ask(STORY)
    await until(lambda: not trouble())


async def test_health_fails_once_the_database_is_taken_away(hurried, stopped_bot):
    bot = stopped_bot
    await bot.start()
    bot.database.rename(bot.database.with_name("moved"))
    await until(lambda: "removed or replaced" in trouble())


async def test_one_process_holds_the_folder_until_it_is_killed(stopped_bot, telegram):
    await stopped_bot.spawn()
    await until(lambda: not trouble())
    status, _, errors = await sarangsho("bot")
    assert (status, errors.count("\n")) == (1, 1)
    assert "already running" in errors
    assert (len(telegram.called("getMe")), trouble()) == (1, "")
    await stopped_bot.stop()
    assert "not running" in trouble()
    await stopped_bot.start()
    assert kept(*await stopped_bot.person().ask(STORY))


async def test_stopping_does_not_wait_for_a_hanging_api(stopped_bot, telegram, monkeypatch):
    monkeypatch.setattr("bot.app.DRAIN_SECONDS", 0.05)
    monkeypatch.setattr("bot.transport.api.ANSWER_SECONDS", 3600)
    await stopped_bot.start()
    reader = stopped_bot.person()
    await until(lambda: len(telegram.called("getUpdates")) == 2)
    for method in ("getUpdates", "sendMessage"):
        telegram.faults[method] = [asyncio.Event()] * 9
    reader.post(STORY)
    await until(lambda: telegram.called("sendMessage"))
    await asyncio.wait_for(stopped_bot.stop(), 30)
    telegram.faults.clear()
    await stopped_bot.start()
    await until(lambda: not stopped_bot.count("inbox WHERE sealed IS NOT NULL"))
    assert len(reader.screen) == 1


async def test_a_thread_that_hangs_does_not_keep_the_process_up(stopped_bot):
    bot, reader = stopped_bot, stopped_bot.person()
    await bot.spawn((sys.executable, "-c", HANGING_BOT))
    reader.post(STORY)
    await until(lambda: "stuck" in bot.log.read_text())
    bot.process.terminate()
    await asyncio.wait_for(bot.process.wait(), 30)
    await bot.start()
    await until(lambda: reader.screen)
    assert kept(*reader.screen)
