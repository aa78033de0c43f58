from types import SimpleNamespace

import pytest

from bot.transport import rates
from bot.transport.rates import FIRST_SWEEP, Rate
from tests.bot.helpers import GROUP_ID, until


@pytest.fixture
def clock(monkeypatch):
    """Time as the rates see it: it stands still, and their waits are noted instead of taken."""
    clock = SimpleNamespace(now=1000.0, waits=[])

    async def sleep(seconds):
        clock.waits.append(seconds)

    monkeypatch.setattr(rates, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(rates, "asyncio", SimpleNamespace(**vars(rates.asyncio) | {"sleep": sleep}))
    return clock


def test_burst_then_steady_for_each_key(clock):
    rate = Rate(per_minute=60, burst=2)
    assert [rate.allows("a") for _ in range(3)] == [True, True, False]
    assert rate.allows("b")
    clock.now += 1
    assert [rate.allows("a") for _ in range(2)] == [True, False]


def test_idle_keys_are_forgotten(clock):
    rate = Rate(per_minute=60, burst=2)
    for key in range(10 * FIRST_SWEEP):
        clock.now += 0.1
        rate.allows(key)
    assert len(rate._empty_at) <= FIRST_SWEEP


@pytest.mark.parametrize(("chat_id", "seconds_apart"), [(GROUP_ID, 3), (None, 1)])
async def test_replies_keep_to_telegrams_limits(bot, clock, chat_id, seconds_apart):
    await bot.start(flood_limiter=True)
    member = bot.person(chat_id)
    for _ in range(22):
        member.post("/help")
    await until(lambda: len(member.screen) == 22)
    *overall, twenty_first, twenty_second = sorted(clock.waits)
    assert (twenty_first, twenty_second) == pytest.approx((seconds_apart, 2 * seconds_apart))
    assert overall[-1] == pytest.approx(19 / 30)
