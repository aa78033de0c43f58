from types import SimpleNamespace

import pytest

from bot.transport import rates
from bot.transport.rates import FIRST_SWEEP, Rate


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(rates, "time", SimpleNamespace(monotonic=lambda: clock.now))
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
