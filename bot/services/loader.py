"""Getting the article behind a link or in a file."""

from yarl import URL

from bot.caps import MAX_DOWNLOADS_PER_PERSON
from bot.services.submission import Attachment
from bot.services.turns import Turns
from summarizer.articles import Article
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.refusals import refusal
from summarizer.articles.web.links import story_url
from summarizer.errors import Cause, RefusedError
from summarizer.limits import MAX_FILE_BYTES

LONGEST_HOST = 100


class Loader:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._link_turns = Turns(MAX_DOWNLOADS_PER_PERSON)
        self._file_turns = Turns()  # reading a file holds one of the readers' few threads

    async def load(self, item: str | Attachment, person_id: int) -> Article:
        if isinstance(item, str):
            async with self._link_turns.of(person_id):
                return await self._fetcher.fetch(item)
        if item.size > MAX_FILE_BYTES:
            raise refusal(Cause.FILE_TOO_LARGE)
        async with self._file_turns.of(person_id):
            return await self._fetcher.read_file(item.name, await item.download(), item.media_type)


def destination_of(link: str) -> URL | None:
    """Where a link leads once unwrapped, or None if it is not valid."""
    try:
        return story_url(link)
    except RefusedError:
        return None


def outlet_of(link: str) -> str | None:
    url = destination_of(link)
    return url.raw_host.removeprefix("www.")[:LONGEST_HOST] if url and url.raw_host else None
