"""Ways of waiting in line, so that one person's work does not hold up another's."""

import asyncio
from collections import Counter, OrderedDict, deque
from collections.abc import AsyncIterator, Hashable, Iterable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Any, NamedTuple
from weakref import WeakValueDictionary


class Claim(NamedTuple):
    """Whose work something is. Automatic work, which nobody has asked for just now, goes last."""

    person_id: int
    is_automatic: bool = False


async def cancel_all(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """Return once they have all ended, however they do."""
    cancelled = list(tasks)
    for task in cancelled:
        task.cancel()
    await asyncio.gather(*cancelled, return_exceptions=True)


class Turns:
    """A semaphore for each key, which exists only while someone holds or awaits it."""

    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        self._semaphores: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, key: Hashable) -> asyncio.Semaphore:
        return self._semaphores.setdefault(key, asyncio.Semaphore(self._at_once))


class FairTurns:
    """Some places that all share. They go round the people who wait, and none holds over `each`."""

    def __init__(self, places: int, each: int = 1) -> None:
        self._free = places
        self._each = each
        self._held: Counter[int] = Counter()
        # Each person's line; own requests first, and then automatic ones.
        self._rounds: list[OrderedDict[int, deque[asyncio.Future[None]]]]
        self._rounds = [OrderedDict(), OrderedDict()]

    def lacks_a_place(self) -> bool:
        """Whether someone is waiting who would go on if there were another."""
        return any(self._next_in(lines) is not None for lines in self._rounds)

    def add_places(self, count: int) -> None:
        self._free += count
        self._admit()

    @asynccontextmanager
    async def of(self, claim: Claim) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        self._rounds[claim.is_automatic].setdefault(claim.person_id, deque()).append(turn)
        self._admit()
        try:
            await turn
            yield
        finally:
            if not turn.cancelled():  # else `_admit` passes over it
                self._held[claim.person_id] -= 1
                if not self._held[claim.person_id]:
                    del self._held[claim.person_id]
                self.add_places(1)

    def _next_in(self, people: Iterable[int]) -> int | None:
        return next((person for person in people if self._held[person] < self._each), None)

    def _admit(self) -> None:
        for lines in self._rounds:
            while self._free > 0:
                person = self._next_in(lines)
                if person is None:
                    break
                line = lines.pop(person)
                turn = line.popleft()
                if line:
                    lines[person] = line
                if not turn.cancelled():
                    turn.set_result(None)
                    self._held[person] += 1
                    self._free -= 1


class OvertakenError(Exception):
    """Newer work has taken the place of this."""


class Newest:
    """Turns for work that newer work makes needless, such as an edit of a message."""

    def __init__(self) -> None:
        self._turns = Turns()
        self._waiting: dict[Hashable, asyncio.Timeout] = {}

    @asynccontextmanager
    async def of(
        self, key: Hashable, *also: AbstractAsyncContextManager[object]
    ) -> AsyncIterator[None]:
        """Wait for the key's turn, and then to enter `also`, unless a newer caller comes first."""
        if older := self._waiting.pop(key, None):
            older.reschedule(0)
        wait = asyncio.timeout(None)
        async with AsyncExitStack() as stack:
            try:
                async with wait:
                    self._waiting[key] = wait
                    for turn in (self._turns.of(key), *also):
                        await stack.enter_async_context(turn)
            except TimeoutError:
                raise OvertakenError from None
            finally:
                if self._waiting.get(key) is wait:
                    del self._waiting[key]
            yield
