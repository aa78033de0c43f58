"""Telling the operator, sparingly, of what only they can mend."""

import asyncio
import logging
import shutil
import sqlite3
import time
from pathlib import Path

from telegram.error import InvalidToken, TelegramError

from bot.handlers.services import Services
from bot.replies.markup import plain
from bot.replies.wording import Wording
from bot.services.news.wire import KEPT_SECONDS
from bot.storage.clock import DAY
from bot.storage.database import spare_bytes
from bot.transport.answers import fault_in
from bot.transport.outbox import Address
from summarizer.errors import Cause

log = logging.getLogger(__name__)

DISK_ROUND_SECONDS = 60
OUTLET_ROUND_SECONDS = 300
NEARLY_FULL = 2  # times the room that the database leaves free
FAILED_LINKS = 5
QUIET_SECONDS = 7 * DAY  # about the same outlet
MOST_NAMED = 40
SITE_FAULTS = (
    *(Cause.BLOCKED, Cause.UNREACHABLE, Cause.TIMEOUT, Cause.SITE_ERROR, Cause.BAD_CERTIFICATE),
    *(Cause.NO_ARTICLE, Cause.SCRIPT_ONLY, Cause.CONSENT_WALL),
)


class Alerts:
    def __init__(self, services: Services, chat_id: int, data_dir: Path) -> None:
        self._services, self._chat_id, self._data_dir = services, chat_id, data_dir
        self._wording = Wording("en")  # the language of the log and the docs

    async def watch_disk(self) -> None:
        """Once a day. It needs no database, which a full disk holds up."""
        told_at = -float(DAY) + time.monotonic()
        while True:
            await asyncio.sleep(DISK_ROUND_SECONDS)  # first, lest a loop of restarts flood the chat
            if (free := self._free_if_full()) is not None and time.monotonic() - told_at >= DAY:
                told_at = time.monotonic()
                await self._tell("alert.disk", megabytes=free // 1_000_000)

    async def watch_outlets(self) -> None:
        while True:
            await asyncio.sleep(OUTLET_ROUND_SECONDS)
            try:
                for phrase, names in (await self._stopped()).items():
                    await self._tell_once(phrase, names[:MOST_NAMED])
            except sqlite3.Error as error:
                log.error("Cannot look for outlets that have stopped working: %s", error)

    async def _tell_once(self, phrase: str, names: list[str]) -> None:
        marks, pseudonym = self._services.storage.marks, self._services.vault.pseudonym
        chat = pseudonym(["operator"])
        new = [name for name in names if not await marks.has(chat, pseudonym([phrase, name]))]
        if new and await self._tell(phrase, outlets=", ".join(new)):
            for name in new:
                await marks.set_once(chat, pseudonym([phrase, name]), QUIET_SECONDS)

    def _free_if_full(self) -> int | None:
        try:
            disk = shutil.disk_usage(self._data_dir)
        except OSError:
            return None
        is_full = disk.total and disk.free < NEARLY_FULL * spare_bytes(disk.total)
        return disk.free if is_full or self._services.storage.is_full() else None

    async def _stopped(self) -> dict[str, list[str]]:
        services = self._services
        listed = services.subscribing.sources.listed
        feeds = services.storage.feeds
        stopped = await feeds.without_news(since=feeds.now() - KEPT_SECONDS)
        stopped |= set(filter(services.desk.wire.has_stopped, listed))
        working = {outlet.key for feed, (outlet, _) in listed.items() if feed not in stopped}
        outlets = services.subscribing.sources.outlets.values()
        return {
            "alert.feeds": [each.english_name for each in outlets if each.key not in working],
            "alert.links": await services.storage.reports.stopped_outlets(
                SITE_FAULTS, FAILED_LINKS
            ),
        }

    async def _tell(self, phrase: str, **values: str | int) -> bool:
        try:
            text = self._wording(phrase, **values)
            await self._services.outbox.send(Address(self._chat_id), plain(text))
        except InvalidToken:
            raise
        except TelegramError as error:
            log.error("Cannot write to SARANGSHO_OPERATOR_CHAT_ID (%s): %s", fault_in(error), text)
            return False
        return True
