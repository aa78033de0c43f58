import time

import pytest

from bot.storage.clock import DAY
from tests.bot.helpers import kept, until
from tests.bot.standin.news import STORY

TABLES = ("summaries", "texts", "extracts", "ratings", "people")


@pytest.fixture
async def summary(hurried, clock, bot, reader):
    [summary] = await reader.ask(STORY)
    await reader.tap(summary, "৫", replies=1)
    await bot.settle()
    return summary


async def after_pruning(bot):
    for _ in range(2):  # the first round may have begun earlier
        bot.sql("DELETE FROM schedule")
        await until(lambda: bot.count("schedule WHERE job = 'prune records'"))
    return [bot.count(table) for table in TABLES]


@pytest.mark.parametrize("while_running", [False, True])
@pytest.mark.parametrize("days", [400, 40, -400])
async def test_a_jump_and_its_correction_lose_nothing(
    summary, clock, bot, reader, caplog, days, while_running
):
    if not while_running:
        await bot.stop()
    clock.now += days * DAY
    if not while_running:
        await bot.start()
    await reader.tap(*await reader.ask(STORY), "৪")
    assert await after_pruning(bot) == [2, 2, 2, 2, 1]
    assert "system clock" in caplog.text
    await bot.start()
    clock.now -= days * DAY
    assert await after_pruning(bot) == [2, 2, 2, 2, 1]
    await reader.tap(summary, "ছোট")
    await until(lambda: len(kept(summary)) == 3)


async def test_texts_expire_on_time_under_a_wrong_clock(summary, clock, bot):
    clock.now -= 400 * DAY
    clock.running += 2 * DAY
    assert await after_pruning(bot) == [1, 0, 1, 1, 1]


async def test_a_short_stop_is_believed(summary, clock, bot):
    await bot.stop()
    clock.now += 3 * DAY
    await bot.start()
    assert await after_pruning(bot) == [1, 0, 1, 1, 1]


async def test_a_long_stop_is_believed_once_a_message_confirms_it(summary, clock, bot, reader):
    await bot.stop()
    clock.now += 400 * DAY
    await bot.start()
    await reader.ask("/help", date=clock.now)
    assert await after_pruning(bot) == [0] * len(TABLES)


async def test_data_without_a_noted_time_is_guarded_too(summary, clock, bot):
    await bot.stop()
    bot.sql("DELETE FROM clock")
    clock.now += 400 * DAY
    await bot.start()
    assert await after_pruning(bot) == [1] * len(TABLES)


async def test_a_time_noted_in_the_future_deletes_no_rating(summary, bot):
    await bot.stop()
    bot.sql("UPDATE clock SET known_at = known_at + ?", 400 * DAY)
    await bot.start()
    await after_pruning(bot)
    assert bot.count("ratings") == 1


async def test_a_text_dated_in_the_future_does_not_outstay_its_time(summary, bot):
    bot.sql("UPDATE texts SET created_at = created_at + ?", 400 * DAY)
    await after_pruning(bot)
    assert bot.count(f"texts WHERE created_at <= {time.time()}") == 1
