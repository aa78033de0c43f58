"""The workers, shared fairly. Pool libraries serve in order of arrival, and have no memory cap."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Generic, Self, TypeVar, cast

from bot import caps
from bot.turns import Claim, FairTurns, cancel_all
from bot.workers.process import WorkerDiedError, WorkerProcess
from bot.workers.protocol import STARTING, Budget, JobError, Order
from summarizer.errors import SetupError

log = logging.getLogger(__name__)

Loaded = TypeVar("Loaded")
Value = TypeVar("Value")

TRIES = 2  # a worker may die of something other than its job
# A job's age is counted in ticks, so that it does not seem slow when the bot itself is.
TICK_SECONDS = 0.02
TICKS_FOR_A_SECOND_WORKER = 5
TICKS_FOR_A_FURTHER_WORKER = 30
SPARE_SECONDS = 30  # after which a worker that was not needed is stopped
RETRY_SECONDS = 1
KEEPER = Claim(0)
CHANGED = "The trained files changed while the bot ran. Start it again to use them."


class OverBudgetError(Exception):
    """The job ran out of time or memory, or crashed its worker."""


class Workers(Generic[Loaded]):
    """One worker serves quick jobs. Another is started when someone waits behind slow ones,
    or beforehand if they are part of long work.

    A person has one job under way at a time. Enter the pool, and keep `tend` running.
    """

    loaded: Loaded

    def __init__(self, load: Callable[[], Loaded], prepare: Callable[[], object] = object) -> None:
        """Each worker starts with `load`, which must give the same in all.

        While there is only one, the next stands by, having run `prepare`.
        """
        self._load = load
        self._prepare = prepare
        self._standby = WorkerProcess()
        self._all: list[WorkerProcess] = []
        self._idle: list[WorkerProcess] = []  # the last is used first, so a spare stays small
        self._ticks_busy: dict[WorkerProcess, int] = {}
        self._on_long_work: set[WorkerProcess] = set()
        self._turns = FairTurns(places=0)
        self._under_way: set[asyncio.Task[Any]] = set()
        self._has_work = asyncio.Event()
        self._trouble: str | None = None

    async def __aenter__(self) -> Self:
        self._all.append(first := WorkerProcess())
        try:
            self.loaded = await self._start(first)
        except BaseException:
            await first.stop()
            raise
        self._offer(first)
        return self

    async def __aexit__(self, *_: object) -> None:
        await cancel_all(self._under_way)
        for worker in (*self._all, self._standby):
            await worker.stop()

    def trouble(self) -> str | None:
        return None if any(worker.is_alive for worker in self._all) else self._trouble

    async def run(self, claim: Claim, job: Callable[[], Value], budget: Budget) -> Value:
        """What the job returns, or its refusal. The budget's time starts when the job does."""
        outcome: asyncio.Future[Value] = asyncio.get_running_loop().create_future()
        # A task of its own, since a worker cannot drop a job, and is still its sender's till then.
        task = asyncio.create_task(self._serve(claim, Order(job, budget), outcome))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        try:
            return await outcome
        finally:
            del outcome  # a refusal would otherwise hold this frame, and so the input, in a cycle

    async def tend(self) -> None:
        """Replace dead workers, and start and stop spare ones. Raises if the models change."""
        needed_at = time.monotonic()
        while True:
            if not self._ticks_busy:
                self._has_work.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(RETRY_SECONDS):
                        await self._has_work.wait()
            await asyncio.sleep(TICK_SECONDS)
            self._ticks_busy = {worker: ticks + 1 for worker, ticks in self._ticks_busy.items()}
            if self._trouble == CHANGED:
                raise SetupError(CHANGED)
            if self._are_held(len(self._all) - 1):
                needed_at = time.monotonic()
            is_wanted = self._turns.lacks_a_place() or self._on_long_work.issuperset(self._all)
            if is_wanted and self._are_held(len(self._all)) and len(self._all) < caps.MAX_WORKERS:
                await self._add()
                needed_at = time.monotonic()
            elif self._idle and time.monotonic() - needed_at > SPARE_SECONDS:
                await self._remove()
            elif not all(worker.is_alive for worker in self._idle):
                self._idle.sort(key=lambda worker: not worker.is_alive)
                async with self._taken(KEEPER) as worker:
                    await self._revive(worker)
            elif len(self._all) == 1 and not self._standby.is_alive:
                await self._stand_by()

    async def _stand_by(self) -> None:
        try:
            await self._standby.start()
            await self._standby.carry_out(Order(self._prepare, STARTING))
        except (OSError, WorkerDiedError):  # it only saves time
            await asyncio.sleep(RETRY_SECONDS)

    def _are_held(self, count: int) -> bool:
        """Whether that many workers are on slow jobs."""
        is_known = count <= max(1, len(self._on_long_work))
        slow = TICKS_FOR_A_SECOND_WORKER if is_known else TICKS_FOR_A_FURTHER_WORKER
        return sum(ticks >= slow for ticks in self._ticks_busy.values()) >= count

    async def _serve(self, claim: Claim, order: Order, outcome: asyncio.Future[Any]) -> None:
        async with self._taken(claim) as worker:
            if order.budget.is_for_long_work:
                self._on_long_work.add(worker)
            if not outcome.cancelled():
                try:
                    value = await self._attempt(worker, order)
                except Exception as error:
                    if not outcome.cancelled():
                        outcome.set_exception(error)
                else:
                    if not outcome.cancelled():
                        outcome.set_result(value)
                del outcome
            if self._trouble is None:
                await self._revive(worker)  # within the turn of whoever wore it out

    async def _attempt(self, worker: WorkerProcess, order: Order) -> object:
        for _ in range(TRIES):
            if not await self._revive(worker):
                continue
            try:
                result = await worker.carry_out(order)
            except WorkerDiedError as death:
                log.warning("A worker died during a job (%s).", death)
                continue
            except TimeoutError:
                log.warning("A job ran out of time; its worker is replaced.")
                break
            if isinstance(result.error, MemoryError):
                log.warning("A job ran out of memory; its worker is replaced.")
                break
            if isinstance(result.error, JobError):
                log.error("A job failed with %s.", result.error)
            if result.error:
                raise result.error
            return result.value
        raise JobError("no worker could be started") if self._trouble else OverBudgetError

    @asynccontextmanager
    async def _taken(self, claim: Claim) -> AsyncIterator[WorkerProcess]:
        async with self._turns.of(claim):
            worker = self._idle.pop()
            self._ticks_busy[worker] = 0
            self._has_work.set()
            try:
                yield worker
            finally:
                del self._ticks_busy[worker]
                self._on_long_work.discard(worker)
                if worker in self._all:
                    self._idle.append(worker)

    def _offer(self, worker: WorkerProcess) -> None:
        self._idle.insert(0, worker)
        self._turns.add_places(1)

    async def _add(self) -> None:
        worker, self._standby = self._standby, WorkerProcess()
        self._all.append(worker)
        if await self._bring_up(worker):
            self._offer(worker)
        else:
            self._all.remove(worker)

    async def _remove(self) -> None:
        async with self._taken(KEEPER) as worker:
            await worker.stop()
            self._all.remove(worker)
            self._turns.add_places(-1)

    async def _revive(self, worker: WorkerProcess) -> bool:
        """Start the worker unless it is running, and tell whether it is now."""
        return worker.is_alive or await self._bring_up(worker)

    async def _bring_up(self, worker: WorkerProcess) -> bool:
        try:
            is_the_same = await self._start(worker) == self.loaded
            self._trouble = None if is_the_same else CHANGED
        except SetupError as error:
            log.error("%s", error)
            self._trouble = str(error)
        if self._trouble:
            await worker.stop()
            await asyncio.sleep(RETRY_SECONDS)
        return worker.is_alive

    async def _start(self, worker: WorkerProcess) -> Loaded:
        try:
            if not worker.is_alive:
                await worker.start()
            result = await worker.carry_out(Order(self._load, STARTING))
        except (OSError, WorkerDiedError) as error:
            raise SetupError(f"A worker process could not start ({error!r}).") from None
        if isinstance(result.error, SetupError):
            raise result.error
        if result.error:
            raise SetupError(f"A worker process could not load the models ({result.error!r}).")
        return cast(Loaded, result.value)
