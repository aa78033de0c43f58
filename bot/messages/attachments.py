"""The files that come with a message."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from telegram import Document
from telegram.error import TelegramError

from bot.services.outcomes import BotCause, BotRefusedError
from bot.services.submission import Attachment
from summarizer.articles.files import is_readable
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause
from summarizer.limits import MAX_FILE_BYTES

log = logging.getLogger(__name__)


def readable_files(documents: Iterable[Document | None]) -> list[Attachment]:
    files = [
        Attachment(doc.file_name or "", doc.mime_type, doc.file_size or 0, partial(_download, doc))
        for doc in documents
        if doc
    ]
    return [file for file in files if is_readable(file.name, file.media_type)]


async def _download(document: Document) -> bytes:
    try:
        file = await document.get_file()
        if (file.file_size or 0) > MAX_FILE_BYTES:
            raise refusal(Cause.FILE_TOO_LARGE)
        # The library puts the server's address before any path that does not exist here.
        path = (file.file_path or "").removeprefix(f"{document.get_bot().base_file_url}/")
        if Path(path).is_absolute():
            return await asyncio.to_thread(_read_local, Path(path))
        return bytes(await file.download_as_bytearray())
    except TelegramError as error:
        if "too big" in error.message:
            raise refusal(Cause.FILE_TOO_LARGE) from None
        raise BotRefusedError(BotCause.DOWNLOAD_FAILED) from None


def _read_local(path: Path) -> bytes:
    """A Bot API server run with --local serves no files, and sets no limit on their size."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        # Not the path, which holds the token.
        log.error(
            "Cannot read a file of the local Bot API server (%s). The bot needs that server's"
            " folder at the same path.",
            error.strerror,
        )
        raise BotRefusedError(BotCause.DOWNLOAD_FAILED) from None
    if len(data) > MAX_FILE_BYTES:
        raise refusal(Cause.FILE_TOO_LARGE)
    return data
