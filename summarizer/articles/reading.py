"""Where a fetcher's readers run. A service that reads for strangers can bring its own place."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Protocol

from summarizer.articles import Article
from summarizer.articles.formats.table import InputFormat

# Enough that a few huge pages keep no small one waiting, few enough to bound their memory.
_HEAVY_READERS = 4


class Reading(Protocol):
    """Time spent in either method does not count against a link's timeout."""

    def large_room(self) -> AbstractAsyncContextManager[None]:
        """Held from when a download turns out to be large until it has been read."""

    async def read(self, kind: InputFormat, job: Callable[[], Article]) -> Article:
        """Run the job, which can be pickled."""


class ThreadReading:
    """Threads need no `__main__` guard, and work in a notebook."""

    def __init__(self) -> None:
        self._heavy_readers = ThreadPoolExecutor(_HEAVY_READERS, thread_name_prefix="read")

    def large_room(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def read(self, kind: InputFormat, job: Callable[[], Article]) -> Article:
        pool = self._heavy_readers if kind.is_heavy else None  # None is the loop's own
        return await asyncio.get_running_loop().run_in_executor(pool, job)

    def close(self) -> None:
        self._heavy_readers.shutdown(wait=False, cancel_futures=True)
