"""Running a reader's job within its budget, and bounding the memory of what waits for a reply."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bot import caps
from bot.services.outcomes import BotCause, BotRefusedError
from bot.turns import Claim
from bot.workers.jobs import ModelCard
from bot.workers.pool import OverBudgetError, Workers
from bot.workers.protocol import Budget

Value = TypeVar("Value")

COPIES_OF_A_TEXT = 3  # the article, its extract, and the messages that show it
LONG_TEXT_CHARACTERS = 20_000


async def work(
    workers: Workers[ModelCard],
    claim: Claim,
    job: Callable[[], Value],
    budget: Budget | None = None,
) -> Value:
    budget = budget or Budget(caps.MAX_JOB_SECONDS, caps.MAX_JOB_MEGABYTES)
    try:
        return await workers.run(claim, job, budget)
    except OverBudgetError:
        raise BotRefusedError(BotCause.TOO_HEAVY) from None


class Room:
    """Memory for all the texts whose replies are yet to go out. Long ones may fill only half."""

    def __init__(self) -> None:
        self._used_bytes = 0

    @contextmanager
    def holding(self, text: str) -> Iterator[None]:
        size, is_long = COPIES_OF_A_TEXT * sys.getsizeof(text), len(text) > LONG_TEXT_CHARACTERS
        if self._used_bytes + size > caps.MAX_BYTES_OF_TEXTS_IN_HAND / (2 if is_long else 1):
            raise BotRefusedError(BotCause.BUSY)
        self._used_bytes += size
        try:
            yield
        finally:
            self._used_bytes -= size
