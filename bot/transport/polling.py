"""Asking Telegram for updates. It hears that we have one only once `take` has returned."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable, Sequence
from http import HTTPStatus

from telegram import Bot, Update
from telegram.error import InvalidToken, TelegramError

from bot.transport.answers import fault_in
from bot.transport.api import (
    FAILURES_TO_BE_IN_TROUBLE,
    NotNowError,
    PollingConnection,
    hold_asked_by,
    pauses,
)

log = logging.getLogger(__name__)

POLL_SECONDS = 25
SILENT_SECONDS = 45
SHORTEST_IDLE_SECONDS = 0.2  # a proxy or a cache may answer at once, with nothing new

Take = Callable[[Update], Awaitable[None]]


class Poller:
    def __init__(
        self, bot: Bot, connection: PollingConnection, kinds: Sequence[str], take: Take
    ) -> None:
        self._bot = bot
        self._connection = connection
        self._kinds = kinds
        self._take = take
        self._offset: int | None = None
        self._heard_at: float | None = None
        self._failures = 0

    async def __aenter__(self) -> None:
        try:
            await self._bot.delete_webhook()
        except InvalidToken:
            raise
        except TelegramError as error:  # if there is a webhook, polling will tell
            log.warning("Could not remove the webhook, if any (%s).", type(error).__name__)

    async def __aexit__(self, *_: object) -> None:
        """The last batch stays unconfirmed. The inbox knows it when it comes again."""

    def trouble(self) -> str | None:
        if self._heard_at is None or self._failures >= FAILURES_TO_BE_IN_TROUBLE:
            return "The bot cannot get updates from Telegram."
        if (silence := time.monotonic() - self._heard_at) > SILENT_SECONDS:
            return f"The bot has taken no updates for {silence:.0f} s."
        return None

    async def run(self) -> None:
        delays = pauses()
        while True:
            batch_size = self._connection.batch_size
            try:
                await self._poll()
            except InvalidToken:
                raise
            except (TelegramError, sqlite3.Error) as error:
                if self._connection.batch_size < batch_size:
                    continue  # with fewer, since that many were too large
                self._failures += 1
                _log_failure(error)
                await asyncio.sleep(hold_asked_by(error) or next(delays))
            else:
                delays, self._failures = pauses(), 0

    async def _poll(self) -> None:
        # While in doubt, ask for an answer at once, so that `health` soon knows.
        wait = 0 if self._failures or self._heard_at is None else POLL_SECONDS
        asked_at, asked_from = time.monotonic(), self._offset
        updates = await self._bot.get_updates(
            asked_from, self._connection.batch_size, timeout=wait, allowed_updates=self._kinds
        )
        for update in updates:
            await self._take(update)
            self._offset, self._heard_at = update.update_id + 1, time.monotonic()
        self._heard_at = time.monotonic()
        if not updates:  # all is confirmed, and after a quiet week the ids start anywhere
            self._offset = None
        if (wait and not updates) or (updates and self._offset == asked_from):
            await asyncio.sleep(asked_at + SHORTEST_IDLE_SECONDS - time.monotonic())


def _log_failure(error: Exception) -> None:
    if isinstance(error, sqlite3.Error):
        log.error("Cannot store an update (%s); Telegram will offer it again.", error)
    elif isinstance(error, NotNowError) and error.status == HTTPStatus.CONFLICT:
        log.error("Another process or a webhook is taking this bot's updates; run only one.")
    else:
        log.warning("Cannot get updates from Telegram (%s); trying again.", fault_in(error))
