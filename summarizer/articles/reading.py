"""Where a fetcher's readers run. A service that reads for strangers can bring its own place."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from typing import Protocol

from summarizer.articles import Article
from summarizer.articles.formats.parts import OnProgress, Parts, finish_with
from summarizer.articles.formats.table import InputFormat

# Enough that a few huge pages keep no small one waiting, few enough to bound their memory.
_HEAVY_READERS = 4


class Reading(Protocol):
    """Time spent in either method does not count against a link's timeout."""

    def large_room(self) -> AbstractAsyncContextManager[None]:
        """Held from when a download turns out to be large until it has been read."""

    async def read(self, kind: InputFormat, job: Callable[[], Article | Parts]) -> Article:
        """Run the job, and any that it gives in turn. All can be pickled."""


class ThreadReading:
    """Threads need no `__main__` guard, and work in a notebook."""

    def __init__(self, on_progress: OnProgress | None = None) -> None:
        self._on_progress = on_progress
        self._heavy_readers = ThreadPoolExecutor(_HEAVY_READERS, thread_name_prefix="read")

    def large_room(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def read(self, kind: InputFormat, job: Callable[[], Article | Parts]) -> Article:
        pool = self._heavy_readers if kind.is_heavy else None  # None is the loop's own
        run = asyncio.get_running_loop().run_in_executor
        run_heavy = partial(run, self._heavy_readers)
        return await finish_with(await run(pool, job), run_heavy, run_heavy, self._on_progress)

    def close(self) -> None:
        self._heavy_readers.shutdown(wait=False, cancel_futures=True)
