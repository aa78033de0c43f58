"""Sharing time fairly between people and between chats."""

import asyncio
import time
from collections.abc import Hashable

FIRST_SWEEP = 1024  # idle keys are dropped once there are this many


class Rate:
    """A leaky bucket for each key: a `burst`, by default a minute's worth, then `per_minute`."""

    def __init__(self, per_minute: int, burst: int | None = None) -> None:
        self._interval = 60 / per_minute
        self._slack = ((burst or per_minute) - 1) * self._interval
        self._empty_at: dict[Hashable, float] = {}
        self._sweep_at = FIRST_SWEEP

    def allows(self, key: Hashable, weight: float = 1) -> bool:
        """Count an event, if there is room for it now."""
        if self._delay(key) > 0:
            return False
        self._count(key, weight)
        return True

    async def wait(self, key: Hashable = None, weight: float = 1) -> None:
        """Count an event, and return when its time has come."""
        delay = self._delay(key)
        self._count(key, weight)
        if delay > 0:
            await asyncio.sleep(delay)

    def _delay(self, key: Hashable) -> float:
        return self._empty_at.get(key, 0) - self._slack - time.monotonic()

    def _count(self, key: Hashable, weight: float) -> None:
        now = time.monotonic()
        self._empty_at[key] = max(now, self._empty_at.get(key, now)) + weight * self._interval
        if len(self._empty_at) > self._sweep_at:
            self._empty_at = {key: at for key, at in self._empty_at.items() if at > now}
            self._sweep_at = max(FIRST_SWEEP, 2 * len(self._empty_at))
