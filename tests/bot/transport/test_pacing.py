"""Sending, with the limits on and the stand-in refusing a group's 21st message in a minute."""

import asyncio
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.handlers import taps
from bot.transport import pacing, rates
from bot.turns import Claim
from tests.bot.helpers import GROUP_ID, bangla, kept, until
from tests.bot.standin.news import STORY


def stop_time(monkeypatch):
    """Time as pacing sees it stands still, and no message waits for the overall limit."""
    clock = SimpleNamespace(now=1000.0)
    for module in (pacing, rates):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(pacing, "OVERALL_PER_SECOND", 1_000_000)
    monkeypatch.setattr(pacing, "LOOK_SECONDS", 0)
    return clock


@pytest.fixture
async def paced(stopped_bot, telegram, monkeypatch):
    clock = stop_time(monkeypatch)
    monkeypatch.setattr(pacing, "LOOK_SECONDS", 0.005)
    monkeypatch.setattr("bot.app.DRAIN_SECONDS", 0)
    telegram.group_clock = lambda: clock.now
    await stopped_bot.start(flood_limiter=True)
    yield SimpleNamespace(bot=stopped_bot, clock=clock)
    assert telegram.too_fast == 0


@pytest.fixture
def impatient_taps(monkeypatch):
    monkeypatch.setattr(taps, "TAP_SECONDS_ONCE_SENDING", 0)


async def summaries_for_others(bot, count):
    """Each must come while the clock stands still."""
    for _ in range(count):
        asked = bot.person(GROUP_ID).post(f"/summarize {STORY}")["message"]["message_id"]
        screen = bot.telegram.screens[GROUP_ID]
        await until(lambda: any(s.reply_to == asked and kept(s) for s in screen.values()))  # noqa: B023


async def test_a_private_chat_gets_a_burst_and_then_one_a_second(paced):
    reader = paced.bot.person()
    for _ in range(23):
        reader.post("/help")
    for expected in (20, 21, 22):
        await until(lambda: len(reader.screen) >= expected)  # noqa: B023
        await paced.bot.person().ask("/help")
        assert len(reader.screen) == expected
        paced.clock.now += 1.001


async def test_a_run_of_why_taps_takes_none_of_the_groups_messages(paced, telegram):
    tapper = paced.bot.person(GROUP_ID)
    [summary] = await tapper.ask(f"/summarize {STORY}")
    pressed = {tapper.press(summary, summary.data("কেন")) for _ in range(30)}
    await until(lambda: pressed <= telegram.toasts.keys())
    await summaries_for_others(paced.bot, pacing.GROUP_PER_MINUTE - 1)


async def test_toggles_are_answered_at_once_and_shown_in_one_edit(paced, telegram, impatient_taps):
    reader = paced.bot.person()
    [summary] = await reader.ask(STORY)
    await reader.tap(summary, "কেন", replies=1)
    await reader.tap(reader.screen[-1], "ঠিক করুন", replies=1)
    view = reader.screen[-1]
    ticked, unticked = view.text.count("✅"), view.data("⬜")
    for _ in range(pacing.PRIVATE_BURST - 3):
        await reader.ask("/help")
    for _ in range(17):
        await reader.tap(view, data=unticked)
    assert view.text.count("✅") == ticked
    paced.clock.now += 10
    await until(lambda: view.text.count("✅") == ticked + 1)
    assert len(telegram.called("editMessageText")) == 1


async def test_a_rating_does_not_wait_for_the_same_persons_messages(paced, impatient_taps):
    reader = paced.bot.person()
    [summary] = await reader.ask(STORY)
    for _ in range(pacing.PRIVATE_BURST + 5):
        reader.press(summary, summary.data("কেন"))
    assert await reader.tap(summary, "৫") == bangla("feedback.thanks", stars=5)


async def test_requests_pass_automatic_summaries_even_ones_own(paced, site):
    poster = paced.bot.admin()
    await poster.ask("/settings auto on")
    for number in range(30):
        poster.post(f"{site.url}/story/{number}")
    await until(lambda: len(poster.screen) == pacing.GROUP_PER_MINUTE // 2)
    assert kept(*await poster.ask(f"/summarize {STORY}"))
    await summaries_for_others(paced.bot, 9)
    while (shown := len(poster.screen)) < 41:
        paced.clock.now += 61
        await until(lambda: len(poster.screen) > shown)


async def test_one_members_run_of_requests_leaves_the_group_to_the_others(paced):
    sender = paced.bot.person(GROUP_ID)
    for _ in range(3 * pacing.MEMBERS_BURST):
        sender.post(f"/summarize {STORY}")
    await until(lambda: len(sender.screen) == pacing.MEMBERS_BURST)
    await summaries_for_others(paced.bot, 10)


async def test_of_resizes_that_wait_only_the_last_is_made(paced, telegram, monkeypatch):
    monkeypatch.setattr(taps, "TAP_SECONDS_ONCE_SENDING", 0)
    monkeypatch.setattr(taps, "TAP_SECONDS", 0)
    monkeypatch.setattr(taps, "TAP_SECONDS_IN_PUBLIC", 0)
    member = paced.bot.person(GROUP_ID)
    [summary] = await member.ask(f"/summarize {STORY}")
    longer, shorter = summary.data("বড়"), summary.data("ছোট")
    for _ in range(pacing.MEMBERS_BURST - 1):
        await member.ask("/help")
    await member.tap(summary, data=longer)
    await until(lambda: paced.bot.count("extracts") == 2)
    for data in [shorter, longer] * 10 + [shorter]:
        await member.tap(summary, data=data)
    await until(lambda: paced.bot.count("inbox WHERE sealed IS NOT NULL") == 2)
    paced.clock.now += 61
    await until(lambda: len(kept(summary)) == 3)
    assert len(telegram.called("editMessageText")) == 2


async def test_a_refusal_too_late_for_a_toast_is_sent(bot, reader, monkeypatch):
    [summary] = await reader.ask(f"/summarize 1 {STORY}")
    monkeypatch.setattr(taps, "TAP_SECONDS", 0)
    assert await reader.tap(summary, "ছোট", replies=1) == ""
    assert reader.screen[-1].text == bangla("summary.shortest")


async def test_one_person_in_many_groups_has_one_turn_in_each_round():
    pacer, order = pacing.Pacer(), []

    async def send(chat_id, person_id):
        async with pacer.turn(chat_id, Claim(person_id)):
            order.append(person_id)

    await asyncio.gather(*(send(GROUP_ID - n, 1) for n in range(10)), send(2, 2))
    assert order.index(2) <= 5  # after the burst, the one under way and one more


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(1, 25), st.booleans(), st.sampled_from([0, 0, 0, 3, 31]))))
def test_no_minute_has_over_twenty_and_all_go_out_in_the_end(requests):
    async def run(clock):
        pacer, times = pacing.Pacer(), []

        async def send(claim):
            async with pacer.turn(GROUP_ID, claim):
                times.append(clock.now)

        tasks = []
        for person, is_automatic, pause in requests:
            tasks += [asyncio.create_task(send(Claim(person, is_automatic))) for _ in range(3)]
            await asyncio.sleep(0)
            clock.now += pause
        while not all(task.done() for task in tasks):
            await asyncio.sleep(0)
            clock.now += 1
        return times

    with pytest.MonkeyPatch.context() as monkeypatch:
        times = asyncio.run(asyncio.wait_for(run(stop_time(monkeypatch)), 60))
    assert len(times) == 3 * len(requests)
    assert all(late - early >= 60 for early, late in zip(times, times[20:], strict=False))
