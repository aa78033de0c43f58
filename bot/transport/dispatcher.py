"""Every update is stored before Telegram is told that we have it, and cleared once answered."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import nullcontext, suppress

from telegram import Bot, Update
from telegram.error import InvalidToken, TelegramError

from bot.caps import MAX_TRIES_PER_UPDATE, MAX_UPDATES_IN_PROGRESS
from bot.messages.content import message_of
from bot.storage.inbox import Inbox
from bot.storage.vault import Vault
from bot.transport.gatherer import Answer, Arrival, Gatherer

log = logging.getLogger(__name__)

CRASHES_TO_BE_SUSPECT = 2
LAST_WRITE_SECONDS = 1
Routing = Callable[[Update], Answer | None]


class Dispatcher(asyncio.Queue[object]):
    """Stands in as the Updater's queue: its poller and its webhook confirm only after `put`."""

    def __init__(
        self, bot: Bot, inbox: Inbox, vault: Vault, route: Routing, give_up: Answer
    ) -> None:
        super().__init__()
        self._bot = bot
        self._inbox = inbox
        self._vault = vault
        self._route = route
        self._give_up = give_up
        self._gatherer = Gatherer(self._start)
        self._running: set[asyncio.Task[None]] = set()
        self._one_suspect_at_a_time = asyncio.Lock()

    async def put(self, item: object) -> None:
        try:
            if isinstance(item, Update):
                await self._accept(item)
        except sqlite3.Error as error:
            log.error("Cannot store an update (%s); Telegram will offer it again.", error)
            # The poller retries after this kind of error, and would die of any other.
            raise TelegramError("The update was not stored") from None
        except Exception:
            log.exception("Could not read an update.")

    async def resume(self) -> None:
        """Take up what the last run left unanswered."""
        unfinished = await self._inbox.unfinished()
        if unfinished:
            log.info("Taking up %d unanswered updates.", len(unfinished))
        for key, sealed, tries, answers_sent in unfinished:
            update = Update.de_json(self._vault.unseal(sealed), self._bot)
            self._gatherer.add(Arrival(key, update, self._route(update), tries, answers_sent))

    async def drain(self, seconds: float) -> None:
        """Finish the work in hand. What takes longer stays in the inbox for the next start."""
        self._gatherer.release_all()
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)
        if self._running:
            log.warning("%d requests are left for the next start.", len(self._running))
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        with suppress(TimeoutError):  # a locked database must not keep the bot from stopping
            await asyncio.wait_for(self._inbox.excuse_unfinished(), timeout=LAST_WRITE_SECONDS)

    async def _accept(self, update: Update) -> None:
        answer, message = self._route(update), message_of(update)
        content = update.to_dict()
        # Not the update's id: Telegram starts those afresh after a quiet week or for a new bot.
        key = self._vault.pseudonym(content)
        if answer is None and not (message and self._gatherer.expects(message)):
            # A group's chatter is never stored. An album or forward is remembered for a moment,
            # since its command may come last.
            if message and (message.media_group_id or message.forward_origin):
                self._gatherer.add(Arrival(key, update, None, is_stored=False))
            return
        while len(self._running) >= MAX_UPDATES_IN_PROGRESS:
            await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)
        if await self._inbox.add(key, self._vault.seal(content)):
            self._gatherer.add(Arrival(key, update, answer))

    def _start(self, arrivals: list[Arrival]) -> None:
        task = asyncio.create_task(self._process(arrivals))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _process(self, arrivals: list[Arrival]) -> None:
        keys = [arrival.key for arrival in arrivals]
        answer, tries = arrivals[0].answer, arrivals[0].earlier_tries
        try:
            if tries >= MAX_TRIES_PER_UPDATE:
                log.error("An update was in hand at %d crashes, and is set aside.", tries)
                await self._inbox.finish(keys)
                await self._give_up(arrivals)
                return
            # Suspects run alone, so only the culprit runs out of tries.
            is_suspect = tries >= CRASHES_TO_BE_SUSPECT
            async with self._one_suspect_at_a_time if is_suspect else nullcontext():
                if tries:
                    await self._inbox.count_try(keys[0])
                if answer:
                    await answer(arrivals)
        except InvalidToken:
            return  # the bot is stopping, and will answer once it has a good token
        except Exception:
            log.exception("Could not answer an update.")
        await self._inbox.finish(keys)
