"""Every update is stored before Telegram is told that we have it, and cleared once answered."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Coroutine
from contextlib import nullcontext, suppress

from telegram import Bot, CallbackQuery, ChatMemberUpdated, Update
from telegram.error import InvalidToken

from bot.caps import MAX_BYTES_OF_UPDATES, MAX_TRIES_PER_UPDATE, MAX_UPDATES_IN_PROGRESS
from bot.messages.commands import command_in, replied_to
from bot.messages.content import message_of, sender_id
from bot.storage import Storage
from bot.storage.vault import Vault
from bot.transport.gatherer import Answer, Arrival, Gatherer
from bot.turns import cancel_all

log = logging.getLogger(__name__)

CRASHES_TO_BE_SUSPECT = 2
LAST_WRITE_SECONDS = 1
STUCK_SECONDS = 300
DAMAGED_UPDATE = "damaged_update"  # a cause in the statistics
Deletion = CallbackQuery | ChatMemberUpdated  # a tap on /forget's yes, or the bot's removal
Routing = Callable[[Update], Answer | None]


class Dispatcher:
    def __init__(
        self, bot: Bot, storage: Storage, vault: Vault, route: Routing, give_up: Answer
    ) -> None:
        self._bot = bot
        self._storage = storage
        self._inbox = storage.inbox
        self._vault = vault
        self._route = route
        self._give_up = give_up
        self._gatherer = Gatherer(self._start)
        self._in_hand: dict[bytes, Arrival] = {}  # oldest first, those in the gatherer included
        self._running: dict[asyncio.Task[None], list[Arrival]] = {}
        self._running_bytes = 0
        self._moved_at = time.monotonic()
        self._one_suspect_at_a_time = asyncio.Lock()

    async def take(self, update: Update) -> None:
        """Raises sqlite3.Error if the update could not be stored, and must not be confirmed."""
        try:
            await self._accept(update)
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("Could not read an update.")

    async def resume(self) -> None:
        """Take up what the last run left unanswered. None of it can keep the bot from starting."""
        try:
            unfinished, damaged = await self._inbox.unfinished(self._vault.unseal)
            for _ in range(damaged):
                await self._storage.reports.count_failure(DAMAGED_UPDATE)
        except sqlite3.Error as error:
            log.error("Cannot take up the unanswered updates (%s).", error)
            return
        if unfinished:
            log.info("Taking up %d unanswered updates.", len(unfinished))
        for key, content, tries in unfinished:
            try:
                update = Update.de_json(content, self._bot)
                answer, size = self._route(update), len(self._vault.seal(content))
                self._hold(Arrival(key, update, answer, tries, size=size))
            except Exception:
                log.exception("An unanswered update cannot be read, and is set aside.")
                await self._finish([key])

    def trouble(self) -> str | None:
        if self._running and (stuck := time.monotonic() - self._moved_at) > STUCK_SECONDS:
            return f"The bot has requests in hand, and has finished none for {stuck:.0f} s."
        return None

    async def drop_work_before(self, deletion: Deletion) -> None:
        """Stop and delete what came earlier, and could store again what is about to be deleted."""
        dropped = []
        for arrival in self._in_hand.values():
            update = arrival.update
            if update.callback_query is deletion or update.my_chat_member is deletion:
                break
            if _is_covered(update, deletion):
                dropped.append(arrival)
        keys = {arrival.key for arrival in dropped}
        for key in keys:
            del self._in_hand[key]

        def is_dropped(held: Arrival) -> bool:
            return held.key in keys if held.is_stored else _is_covered(held.update, deletion)

        tasks = [task for task, held in self._running.items() if any(map(is_dropped, held))]
        keys |= {arrival.key for task in tasks for arrival in self._running[task]}
        await cancel_all(tasks)
        await self._finish(list(keys))
        for arrival in dropped:
            is_anothers = _sender(arrival.update) != deletion.from_user.id
            if is_anothers and isinstance(deletion, CallbackQuery):  # and they are waiting
                self._spawn(self._apologise([arrival]), [])

    async def drain(self, seconds: float) -> None:
        """Finish the work in hand. What takes longer stays in the inbox for the next start."""
        self._gatherer.release_all()
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)
        if self._running:
            log.warning("%d requests are left for the next start.", len(self._running))
        await cancel_all(self._running)
        with suppress(TimeoutError, sqlite3.Error):  # neither must keep the bot from stopping
            await asyncio.wait_for(self._inbox.excuse_unfinished(), timeout=LAST_WRITE_SECONDS)

    async def _accept(self, update: Update) -> None:
        answer, message = self._route(update), message_of(update)
        if message:
            self._storage.upkeep.witness_time(message.date.timestamp())
        content = update.to_dict()
        # Not the update's id: Telegram starts those afresh after a quiet week or for a new bot.
        key = self._vault.pseudonym(content)
        if answer is None and not (message and self._gatherer.expects(message)):
            # A group's chatter is never stored. An album or forward is remembered for a moment,
            # since its command may come last.
            if message and (message.media_group_id or message.forward_origin):
                self._gatherer.add(Arrival(key, update, None, is_stored=False))
            return
        while self._running and self._is_full():
            await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)
        sealed = self._vault.seal(content)
        if await self._inbox.add(key, sealed):
            self._hold(Arrival(key, update, answer, size=len(sealed)))

    def _is_full(self) -> bool:
        too_many = len(self._running) >= MAX_UPDATES_IN_PROGRESS
        return too_many or self._running_bytes >= MAX_BYTES_OF_UPDATES

    def _hold(self, arrival: Arrival) -> None:
        self._in_hand[arrival.key] = arrival
        self._gatherer.add(arrival)

    def _start(self, arrivals: list[Arrival]) -> None:
        """Start what `drop_work_before` has left of them."""
        wanted = [a for a in arrivals if a.key in self._in_hand or not a.is_stored]
        comment = arrivals[0].comment
        if comment and not any(message_of(a.update) is comment for a in self._in_hand.values()):
            wanted = [arrival for arrival in wanted if arrival.is_stored]
        if wanted:
            self._spawn(self._process(wanted), wanted)

    def _spawn(self, work: Coroutine[None, None, None], arrivals: list[Arrival]) -> None:
        if not self._running:
            self._moved_at = time.monotonic()
        task = asyncio.create_task(work)
        self._running[task] = arrivals
        self._running_bytes += sum(arrival.size for arrival in arrivals)
        task.add_done_callback(self._on_done)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._moved_at = time.monotonic()
        for arrival in self._running.pop(task):
            self._in_hand.pop(arrival.key, None)
            self._running_bytes -= arrival.size

    async def _apologise(self, arrivals: list[Arrival]) -> None:
        try:
            await self._give_up(arrivals)
        except Exception:
            log.exception("Could not apologise.")

    async def _finish(self, keys: list[bytes]) -> None:
        try:
            await self._inbox.finish(keys)
        except sqlite3.Error as error:
            log.error("Cannot clear an update (%s); a restart may answer it again.", error)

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
        await self._finish(keys)


def _is_covered(update: Update, deletion: Deletion) -> bool:
    if isinstance(deletion, CallbackQuery):
        return deletion.from_user.id in (_sender(update), _quoted(update))
    message = message_of(update)
    is_upgrade = message and message.migrate_to_chat_id  # it carries the settings to the new chat
    return update.effective_chat == deletion.chat and not (is_upgrade or update.guest_message)


def _sender(update: Update) -> int | None:
    if update.callback_query:
        return update.callback_query.from_user.id
    return sender_id(message) if (message := message_of(update)) else None


def _quoted(update: Update) -> int | None:
    """Whose message a command replies to."""
    message = message_of(update)
    replied = replied_to(message) if message and command_in(message) else None
    return sender_id(replied) if replied else None
