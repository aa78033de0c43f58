"""What the operator is told."""

import asyncio
import shutil

import pytest

from bot.handlers import alerts
from bot.services.news.wire import FAILED_POLLS
from tests.bot.helpers import until
from tests.bot.standin.newsroom import CRICKET
from tests.bot.standin.rules import ApiError


@pytest.fixture
async def operator(newsroom, stopped_bot, monkeypatch):
    monkeypatch.setattr(alerts, "DISK_ROUND_SECONDS", 0.01)
    monkeypatch.setattr(alerts, "OUTLET_ROUND_SECONDS", 0.01)
    person = stopped_bot.person()
    await stopped_bot.start(operator_chat_id=person.id)
    return person


async def test_full_disk_is_told_once(operator, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=20_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    await until(lambda: operator.screen)
    await asyncio.sleep(0.1)
    assert ["20 MB free" in shown.text for shown in operator.screen] == [True]


async def test_outlet_whose_feed_stops_is_told_once(operator, newsroom, clock, stopped_bot):
    newsroom.publish("a", CRICKET)
    newsroom.statuses["/b/feed"] = 403
    reader = stopped_bot.person()
    for polls in range(1, 7):
        await reader.ask("/digest")
        if polls < FAILED_POLLS:
            assert not operator.screen
        clock.now += 6 * 3600
    await stopped_bot.settle()
    await reader.ask("/digest")
    await asyncio.sleep(0.1)
    [alert] = operator.screen
    assert ": Daily b." in alert.text


async def test_frozen_feed_is_told_even_if_the_first_try_is_refused(
    operator, newsroom, stopped_bot, telegram
):
    newsroom.publish("a", CRICKET)
    newsroom.publish("b", CRICKET, hours_ago=72)
    reader = stopped_bot.person()
    await reader.ask("/follow খেলা")
    telegram.faults["sendMessage"] = [ApiError(400, "Bad Request: chat not found")]
    await until(lambda: operator.screen)
    assert ": Daily b." in operator.screen[0].text


async def test_site_whose_links_stop_working_is_told(operator, clock, stopped_bot, site):
    for person in (stopped_bot.person(), stopped_bot.person()):
        await person.ask(f"{site.url}/story/1")
    clock.now += 2 * 86_400
    for number in range(alerts.FAILED_LINKS):
        assert not operator.screen
        await person.ask(f"{site.url}/403/{number}")
    await until(lambda: operator.screen)
    assert "127.0.0.1" in operator.screen[0].text
