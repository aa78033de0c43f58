"""Getting the article behind a link or in a file, within each person's share."""

from collections.abc import Awaitable, Callable, Sequence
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
from bot.workers.protocol import Budget
from summarizer.articles import Article
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.formats import picture
from summarizer.articles.formats.parts import OnProgress, Parts, finish_with
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.table import InputFormat
from summarizer.articles.refusals import refusal
from summarizer.articles.web.links import story_url
from summarizer.errors import Cause, RefusedError
from summarizer.feeds.robots import Robots
from summarizer.limits import LARGE_DOWNLOAD_BYTES, MAX_FILE_BYTES

LONGEST_HOST = 100
# A dense page takes 4 s of a core that it may have to share, and a large picture 260 MB to decode.
PAGE_BUDGET = Budget(seconds=60, megabytes=600, is_for_long_work=True)


class Loader:
    def __init__(self, fetcher: Fetcher, workers: Workers[jobs.ModelCard]) -> None:
        self._fetcher = fetcher
        self._robots = Robots(fetcher)
        self._workers = workers
        self._links = FairTurns(caps.MAX_DOWNLOADS, each=caps.MAX_DOWNLOADS)
        self._files = FairTurns(caps.MAX_FILE_DOWNLOADS)
        self._large = FairTurns(caps.MAX_LARGE_DOWNLOADS)
        self._pages = FairTurns(max(1, caps.MAX_WORKERS - 1))  # one is left for quick work

    async def load(
        self, item: str | Attachment, claim: Claim, on_progress: OnProgress | None = None
    ) -> Article:
        """For a PDF or a picture, `on_progress` is called on the event loop around each page."""
        reading = self._reading(claim, on_progress)
        if isinstance(item, str):
            async with self._links.of(claim):
                return await self._fetcher.fetch(item, reading)
        async with _room_for([item], reading):
            data = await self._download(item, claim)
            return await self._fetcher.read_file(item.name, data, item.media_type, reading)

    async def load_unasked(self, link: str, claim: Claim) -> Article:
        """A link that no person sent, which a site's robots.txt may therefore forbid."""
        async with self._links.of(claim):
            return await self._robots.fetch(link, self._reading(claim))

    async def load_album(
        self, pictures: Sequence[Attachment], claim: Claim, on_progress: OnProgress | None = None
    ) -> Article:
        """The one article in several pictures. Each is downloaded when its turn comes."""
        reading = self._reading(claim, on_progress)

        async def read_picture(download: Callable[[], Awaitable[bytes]]) -> object:
            return await reading.run_page(partial(picture.read_part, Payload(await download())))

        downloads = [partial(self._download, each, claim) for each in pictures]
        async with _room_for(pictures, reading):
            parts = Parts(downloads, picture.join_parts)
            return await finish_with(parts, read_picture, reading.run, on_progress)

    def _reading(self, claim: Claim, on_progress: OnProgress | None = None) -> "_WorkerReading":
        return _WorkerReading(self._workers, self._large, self._pages, claim, on_progress)

    async def _download(self, file: Attachment, claim: Claim) -> bytes:
        async with self._files.of(claim):
            return await file.download()


@dataclass(frozen=True)
class _WorkerReading:
    workers: Workers[jobs.ModelCard]
    large: FairTurns
    pages: FairTurns
    claim: Claim
    on_progress: OnProgress | None

    def large_room(self) -> AbstractAsyncContextManager[None]:
        return self.large.of(self.claim)

    async def read(self, kind: InputFormat, job: Callable[[], Article | Parts]) -> Article:
        return await finish_with(await self.run(job), self.run_page, self.run, self.on_progress)

    async def run(self, job: Callable[[], Article | Parts]) -> Article | Parts:
        return await work(self.workers, self.claim, partial(jobs.read, job))

    async def run_page(self, job: Callable[[], object]) -> object:
        async with self.pages.of(self.claim):
            return await work(self.workers, self.claim, job, PAGE_BUDGET)


def _room_for(
    files: Sequence[Attachment], reading: _WorkerReading
) -> AbstractAsyncContextManager[None]:
    if any(file.size > MAX_FILE_BYTES for file in files):
        raise refusal(Cause.FILE_TOO_LARGE)
    are_small = all(0 < file.size <= LARGE_DOWNLOAD_BYTES for file in files)
    return nullcontext() if are_small else reading.large_room()


def destination_of(link: str) -> URL | None:
    """Where a link leads once unwrapped, or None if it is not valid."""
    try:
        return story_url(link)
    except RefusedError:
        return None


def outlet_of(link: str) -> str | None:
    url = destination_of(link)
    return url.raw_host.removeprefix("www.")[:LONGEST_HOST] if url and url.raw_host else None
