"""Getting the article behind a link or in a file."""

from telegram import Document
from telegram.error import TelegramError

from bot.delivery.rates import Turns
from bot.refusals import BotCause, BotRefusedError
from summarizer.articles import Article
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause
from summarizer.limits import MAX_DOWNLOADS_PER_PERSON, MAX_FILE_BYTES


class Loader:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._link_turns = Turns(MAX_DOWNLOADS_PER_PERSON)
        self._file_turns = Turns()  # reading a file holds one of the readers' few threads

    async def load(self, item: str | Document, person_id: int) -> Article:
        if isinstance(item, str):
            async with self._link_turns.of(person_id):
                return await self._fetcher.fetch(item)
        if (item.file_size or 0) > MAX_FILE_BYTES:
            raise refusal(Cause.FILE_TOO_LARGE)
        async with self._file_turns.of(person_id):
            return await self._read(item)

    async def _read(self, document: Document) -> Article:
        try:
            data = await (await document.get_file()).download_as_bytearray()
        except TelegramError as error:
            if "too big" in error.message:
                raise refusal(Cause.FILE_TOO_LARGE) from None
            raise BotRefusedError(BotCause.DOWNLOAD_FAILED) from None
        name = document.file_name or ""
        return await self._fetcher.read_file(name, bytes(data), document.mime_type)
