"""Getting the article behind a link or in a file, within each person's share."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from functools import partial

from yarl import URL

from bot import caps
from bot.services.submission import Attachment
from bot.services.working import work
from bot.turns import Claim, FairTurns
from bot.workers import jobs
from bot.workers.pool import Workers
from summarizer.articles import Article
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.formats.table import InputFormat
from summarizer.articles.refusals import refusal
from summarizer.articles.web.links import story_url
from summarizer.errors import Cause, RefusedError
from summarizer.limits import LARGE_DOWNLOAD_BYTES, MAX_FILE_BYTES

LONGEST_HOST = 100


class Loader:
    def __init__(self, fetcher: Fetcher, workers: Workers[jobs.ModelCard]) -> None:
        self._fetcher = fetcher
        self._workers = workers
        self._links = FairTurns(caps.MAX_DOWNLOADS, each=caps.MAX_DOWNLOADS)
        self._files = FairTurns(caps.MAX_FILE_DOWNLOADS)
        self._large = FairTurns(caps.MAX_LARGE_DOWNLOADS)

    async def load(self, item: str | Attachment, claim: Claim) -> Article:
        reading = _WorkerReading(self._workers, self._large, claim)
        if isinstance(item, str):
            async with self._links.of(claim):
                return await self._fetcher.fetch(item, reading)
        if item.size > MAX_FILE_BYTES:
            raise refusal(Cause.FILE_TOO_LARGE)
        is_small = 0 < item.size <= LARGE_DOWNLOAD_BYTES
        async with nullcontext() if is_small else reading.large_room(), self._files.of(claim):
            data = await item.download()
            return await self._fetcher.read_file(item.name, data, item.media_type, reading)


@dataclass(frozen=True)
class _WorkerReading:
    workers: Workers[jobs.ModelCard]
    large: FairTurns
    claim: Claim

    def large_room(self) -> AbstractAsyncContextManager[None]:
        return self.large.of(self.claim)

    async def read(self, kind: InputFormat, job: Callable[[], Article]) -> Article:
        return await work(self.workers, self.claim, partial(jobs.read, job))


def destination_of(link: str) -> URL | None:
    """Where a link leads once unwrapped, or None if it is not valid."""
    try:
        return story_url(link)
    except RefusedError:
        return None


def outlet_of(link: str) -> str | None:
    url = destination_of(link)
    return url.raw_host.removeprefix("www.")[:LONGEST_HOST] if url and url.raw_host else None
