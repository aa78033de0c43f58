"""The files that come with a message."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from mimetypes import MimeTypes
from pathlib import Path

from telegram import Document, ExternalReplyInfo, Message, PhotoSize
from telegram.error import TelegramError

from bot.services.outcomes import BotCause, BotRefusedError
from bot.services.submission import Attachment
from summarizer.articles.formats.table import PICTURE, VAGUE_TYPES, find_format
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause
from summarizer.limits import MAX_FILE_BYTES

log = logging.getLogger(__name__)

TYPES_BY_NAME = MimeTypes()  # Python's own list, which is the same on every machine


def files_in(posts: Iterable[Message | ExternalReplyInfo]) -> list[Attachment]:
    """The photos and documents that may be readable, in order."""
    files = []
    for post in posts:
        if post.photo:
            photo = max(post.photo, key=lambda size: size.width * size.height)
            download = partial(_download, photo)
            files.append(Attachment("", None, photo.file_size or 0, download, is_picture=True))
        elif (document := post.document) and not post.animation:  # which is given as one too
            name, media_type = document.file_name or "", document.mime_type
            claimed, download = find_format(media_type, name), partial(_download, document)
            if claimed or _may_be_anything(name, media_type):
                size, is_picture = document.file_size or 0, claimed is PICTURE
                files.append(Attachment(name, media_type, size, download, is_picture))
    return files


def _may_be_anything(name: str, media_type: str | None) -> bool:
    """Such as "download" or "notice.php". Only its bytes can tell."""
    types = (media_type, TYPES_BY_NAME.guess_type(name)[0])
    return all(each is None or each in VAGUE_TYPES for each in types)


async def _download(document: Document | PhotoSize) -> bytes:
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
