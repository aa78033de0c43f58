import asyncio
import os
import time
from types import SimpleNamespace

import pytest

from bot.handlers import taps
from bot.transport import gatherer
from bot.workers import process
from bot.workers.pool import Workers
from summarizer.environment import Environment
from tests.bot.helpers import HOUR, Harness, until
from tests.bot.standin.news import NewsSite
from tests.bot.standin.newsroom import Newsroom
from tests.bot.standin.server import TOKEN, Telegram, serving


@pytest.fixture(autouse=True)
def environment(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith(("SARANGSHO_", "TELEGRAM_"))]:
        if name != "SARANGSHO_TESSDATA":  # which may be the only way to this machine's data
            monkeypatch.delenv(name)
    monkeypatch.setenv("SARANGSHO_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("SARANGSHO_KEY_FILE", str(tmp_path / "keys" / "secret.key"))
    monkeypatch.setenv("SARANGSHO_ALLOW_NETWORKS", "127.0.0.1/32")
    # The shipped catalogue holds real addresses, which no test may ask.
    (tmp_path / "outlets.toml").touch()
    monkeypatch.setenv("SARANGSHO_CATALOGUE", str(tmp_path / "outlets.toml"))
    monkeypatch.setenv("SARANGSHO_FLOOD_LIMITER", "off")
    monkeypatch.setattr(gatherer, "WAIT_SECONDS", 0.4)
    # On any machine, a tap's toast then shows that its handler is done.
    monkeypatch.setattr(taps, "TAP_SECONDS", 3600)
    monkeypatch.setattr(taps, "TAP_SECONDS_ONCE_SENDING", 3600)
    # Nor does a slow machine cut a daily digest off, show a count, or go without a feed or a page.
    for name in (
        "app.BROADCAST_DRAIN_SECONDS",
        "handlers.progress.FIRST_COUNT_SECONDS",
        "services.news.desk.WAIT_SECONDS",
        "services.news.writer.PAGE_SECONDS",
    ):
        monkeypatch.setattr(f"bot.{name}", 60)


@pytest.fixture(scope="session")
def parked_workers():
    return {}


@pytest.fixture(autouse=True)
def reused_workers(monkeypatch, parked_workers):
    """Tests start hundreds of bots, so each leaves an idle worker to the next with its settings."""
    spawn, leave, settings_of = process.spawn, Workers.__aexit__, {}

    def take():
        settings = Environment.read()._replace(allow_networks="", proxy="")
        worker = parked_workers.pop(settings, None) or spawn()
        settings_of[worker] = settings
        return worker

    async def park(workers, *_):
        for idle in workers._idle:
            if idle.is_alive and settings_of[idle._process] not in parked_workers:
                parked_workers[settings_of[idle._process]], idle._process = idle._process, None
        await leave(workers)

    monkeypatch.setattr(Workers, "_stand_by", lambda _: asyncio.sleep(0))
    monkeypatch.setattr(process, "spawn", take)
    monkeypatch.setattr(Workers, "__aexit__", park)


@pytest.fixture
def hurried(monkeypatch):
    """The bot's pauses and rounds, shortened."""
    for name in (
        "transport.api.LONGEST_PAUSE_SECONDS",
        "transport.webhook.CHECK_SECONDS",
        "services.chores.ROUND_SECONDS",
        "services.health.BEAT_SECONDS",
        "handlers.broadcast.ROUND_SECONDS",
        "services.news.desk.ROUND_SECONDS",
        "transport.sweeper.ROUND_SECONDS",
        "storage.database.RETRY_SECONDS",
    ):
        monkeypatch.setattr(f"bot.{name}", 0.01)
    monkeypatch.setattr("bot.transport.api.FIRST_PAUSES_SECONDS", ())


@pytest.fixture
def clock(monkeypatch):
    """The bot's clocks: `now` is the system's, and `running` is the time that really passes."""
    clock = SimpleNamespace(now=int(time.time()), running=0)
    clocks = SimpleNamespace(time=lambda: clock.now, monotonic=lambda: clock.running)
    monkeypatch.setattr("bot.storage.clock.time", clocks)
    return clock


@pytest.fixture
async def telegram(monkeypatch, environment):
    telegram = Telegram()
    async with serving(telegram.handle) as url:
        monkeypatch.setenv("SARANGSHO_API_URL", url)
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", TOKEN)
        yield telegram
    assert telegram.misuses == []
    assert telegram.surplus_replies() == []


@pytest.fixture
async def site():
    site = NewsSite()
    async with serving(site.handle) as site.url:
        yield site


@pytest.fixture
async def newsroom(clock, hurried, tmp_path):
    """Ask for it before `bot`, whose catalogue then has its outlets a and b."""
    newsroom = Newsroom(lambda: clock.now)
    async with serving(newsroom.handle) as newsroom.url:
        (tmp_path / "outlets.toml").write_text(newsroom.catalogue("a", "b"), "utf-8")
        yield newsroom


@pytest.fixture
async def morning(newsroom, clock, bot):
    """Set the clock to the next 7:30 in Dhaka, and wait until all that is due has been seen to."""
    clock.now += (1 * HOUR - clock.now) % (24 * HOUR)  # 7:00

    async def morning(*news):
        wait = (90 * 60 - clock.now - 1) % (24 * HOUR) + 1
        newsroom.publish("a", *news, hours_ago=-wait / HOUR)
        await bot.settle()  # a poll that began before the news must not end after the jump
        clock.now += wait
        await until(lambda: not bot.count(f"subscriptions WHERE due_at <= {clock.now}"))
        await bot.settle()

    return morning


@pytest.fixture
async def stopped_bot(telegram, tmp_path):
    harness = Harness(telegram, tmp_path)
    yield harness
    await harness.stop()


@pytest.fixture
async def bot(stopped_bot, caplog):
    await stopped_bot.start()
    yield stopped_bot
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def reader(bot):
    return bot.person()
