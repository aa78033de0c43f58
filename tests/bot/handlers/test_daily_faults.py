"""The daily digest through restarts, outages and feeds that fail or mislead."""

import asyncio
from datetime import datetime

import pytest

from bot.handlers import broadcast
from bot.services.news.wire import POLL_SECONDS
from summarizer.stories import DHAKA
from tests.bot.helpers import HOUR, bangla, digests, until
from tests.bot.standin.newsroom import CRICKET, DAY, METRO
from tests.bot.standin.rules import ApiError


@pytest.fixture
def retried_at_once(monkeypatch):
    """The clock stands still, so a wait that began just after it was moved would never end."""
    monkeypatch.setattr(broadcast, "RETRY_SECONDS", 0)


@pytest.mark.parametrize(("late", "sent"), [(3 * HOUR, 1), (5 * HOUR, 0), (49 * HOUR, 1)])
async def test_late_rather_than_never_up_to_four_hours(
    morning, newsroom, clock, bot, reader, late, sent
):
    await reader.ask("/daily 7:30")
    await bot.stop()
    clock.now += HOUR // 2 + late
    newsroom.publish("a", CRICKET)
    await bot.start()
    await until(lambda: not bot.count(f"subscriptions WHERE due_at <= {clock.now}"))
    await bot.settle()
    assert len(digests(reader)) == sent


async def test_restart_in_the_middle_sends_each_once(morning, newsroom, clock, bot, monkeypatch):
    readers = [bot.person() for _ in range(30)]
    await asyncio.gather(*(each.ask("/daily 7:30") for each in readers))
    newsroom.publish("a", *DAY[:3], whole=False)
    monkeypatch.setattr(broadcast, "PER_SECOND", 1 / HOUR)
    await bot.start(flood_limiter=True)
    clock.now += HOUR
    await until(lambda: any(map(digests, readers)))
    await bot.stop()
    assert sum(len(digests(each)) for each in readers) == 1
    await bot.start()
    await until(lambda: not bot.count(f"subscriptions WHERE due_at <= {clock.now}"))
    await bot.settle()
    assert {len(digests(each)) for each in readers} == {1}
    assert set(newsroom.pages_fetched().values()) == {2}  # once in each run


async def test_a_429_pauses_the_whole_broadcast_and_no_live_reply(
    morning, newsroom, clock, bot, telegram, monkeypatch
):
    monkeypatch.setattr(broadcast, "SENDING_AT_ONCE", 2)
    monkeypatch.setattr("bot.app.BROADCAST_DRAIN_SECONDS", 0)
    readers = [bot.person() for _ in range(6)]
    await asyncio.gather(*(each.ask("/daily 7:30") for each in readers))
    newsroom.publish("a", CRICKET)
    await bot.start()
    telegram.faults["sendMessage"] = [ApiError(429, "Too Many Requests", retry_after=3000)]
    clock.now += HOUR
    await until(lambda: not telegram.faults["sendMessage"])
    for _ in range(10):
        await bot.person().ask("/help")
    assert sum(len(digests(each)) for each in readers) <= 2


@pytest.mark.usefixtures("retried_at_once")
async def test_with_no_feed_readable_it_is_tried_again(morning, newsroom, clock, bot, reader):
    newsroom.statuses = {"/a/feed": 503, "/b/feed": 503}
    await reader.ask("/daily 7:30")
    clock.now += HOUR
    assert (await bot.person().ask("/digest"))[0].text == bangla("digest.cut_off")
    await bot.settle()
    newsroom.statuses = {}
    newsroom.publish("a", CRICKET)
    clock.now += HOUR
    await until(lambda: digests(reader))


@pytest.mark.usefixtures("retried_at_once")
async def test_yesterdays_stories_do_not_pass_an_outage_off_as_no_news(
    morning, newsroom, clock, bot, reader
):
    newsroom.publish("a", CRICKET)
    await reader.ask("/daily 7:30")
    await reader.ask("/digest")
    await bot.stop()
    newsroom.statuses, polls = {"/a/feed": 503, "/b/feed": 503}, newsroom.hits["/b/feed"]
    newsroom.publish("a", METRO)
    clock.now += HOUR
    await bot.start()
    await until(lambda: bot.count("feeds WHERE failures") == 2)
    await bot.settle()
    newsroom.statuses = {}
    clock.now += HOUR
    await until(lambda: digests(reader) == [[CRICKET.headline], [METRO.headline]])
    assert newsroom.hits["/b/feed"] == polls + 2


async def test_a_kill_while_it_is_being_sent_does_not_send_it_again(
    newsroom, stopped_bot, telegram
):
    bot, reader = stopped_bot, stopped_bot.person()
    newsroom.publish("a", CRICKET)
    await bot.spawn()
    await reader.ask("/daily 7:30")
    telegram.faults["sendMessage"] = [asyncio.Event()]  # it has arrived, and the answer is slow
    bot.sql("UPDATE subscriptions SET due_at = strftime('%s') - 1")
    await until(lambda: not telegram.faults["sendMessage"])
    await bot.start()
    await bot.settle()
    assert not bot.count("subscriptions WHERE due_at <= strftime('%s')")
    assert len(telegram.called("sendMessage")) == 2


async def test_a_stop_during_an_outage_leaves_it_due(
    morning, newsroom, clock, bot, reader, telegram, monkeypatch, caplog
):
    monkeypatch.setattr("bot.app.BROADCAST_DRAIN_SECONDS", 0)
    await bot.start()
    newsroom.publish("a", CRICKET)
    await reader.ask("/daily 7:30")
    telegram.faults["sendMessage"] = [ApiError(429, "Too Many Requests", retry_after=3000)]
    clock.now += HOUR
    await until(lambda: "HTTP 429" in caplog.text)
    await bot.start()
    await until(lambda: digests(reader))


async def test_pruning_during_a_poll_after_two_days_off_loses_no_news(
    morning, newsroom, clock, bot, reader
):
    newsroom.publish("a", METRO)
    await reader.ask("/daily 7:30")
    await reader.ask("/digest")
    await bot.stop()
    clock.now += 47 * HOUR + HOUR // 2
    newsroom.publish("a", CRICKET)
    newsroom.open.clear()
    await bot.start()
    await until(lambda: newsroom.hits["/a/feed"] == 2)
    await until(lambda: bot.count(f"clock WHERE known_at = {clock.now}"))  # a round of chores
    clock.now += HOUR
    await until(lambda: not bot.count("feed_items"))
    newsroom.open.set()
    await until(lambda: not bot.count(f"subscriptions WHERE due_at <= {clock.now}"))
    await bot.settle()
    assert digests(reader) == [[METRO.headline], [CRICKET.headline]]


@pytest.mark.parametrize("outlet", ["a", "own"])
async def test_after_eight_days_off_a_feed_confirms_the_date(
    morning, newsroom, clock, bot, reader, outlet
):
    newsroom.publish(outlet, METRO, hours_ago=30)
    await reader.ask(f"/follow {newsroom.url}/{outlet}/feed")
    await reader.ask("/daily 7:30")
    await bot.stop()
    clock.now += (8 * 24 + 3) * HOUR
    newsroom.publish(outlet, CRICKET, hours_ago=1)
    await bot.start()
    clock.running += POLL_SECONDS
    await until(lambda: digests(reader) == [[CRICKET.headline]])


@pytest.mark.usefixtures("retried_at_once")
async def test_a_quiet_feed_beside_a_failed_one_is_not_no_news(
    morning, newsroom, clock, bot, reader
):
    await reader.ask("/daily 7:30")
    await bot.stop()
    newsroom.publish("a", CRICKET)
    newsroom.statuses = {"/a/feed": 503}
    clock.now += HOUR
    await bot.start()
    await reader.ask("/digest")  # which takes its turn with the daily one
    await bot.settle()
    newsroom.statuses = {}
    clock.now += POLL_SECONDS
    await until(lambda: digests(reader))


async def test_an_evening_story_dated_by_its_day_is_in_the_mornings_digest(
    morning, newsroom, clock, reader, monkeypatch
):
    def day_of(moment):
        return datetime.fromtimestamp(moment, DHAKA).date().isoformat()

    monkeypatch.setattr("tests.bot.standin.newsroom.formatdate", day_of)
    clock.now += 13 * HOUR
    await reader.ask("/daily 7:30")
    newsroom.publish("a", CRICKET)
    await morning()
    assert digests(reader) == [[CRICKET.headline]]


async def test_a_stop_while_telegram_is_slow_to_answer_does_not_send_it_again(
    morning, newsroom, clock, bot, reader, telegram, monkeypatch
):
    monkeypatch.setattr("bot.app.BROADCAST_DRAIN_SECONDS", 0)
    await bot.start()
    newsroom.publish("a", CRICKET)
    await reader.ask("/daily 7:30")
    telegram.faults["sendMessage"] = [asyncio.Event()]
    clock.now += HOUR
    await until(lambda: not telegram.faults["sendMessage"])
    await bot.stop()
    assert not bot.count(f"subscriptions WHERE due_at <= {clock.now}")
