"""Sending the daily digests that are due, at a pace that leaves room for live replies."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from telegram.error import BadRequest, Forbidden, InvalidToken

from bot.handlers.digests import heading_for
from bot.handlers.services import Services
from bot.replies.digest import render_digest
from bot.replies.markup import Reply
from bot.replies.wording import Wording
from bot.services.news.claims import FOR_THE_BROADCAST
from bot.services.news.interests import Daily, Subscription
from bot.services.outcomes import Digested
from bot.transport.outbox import NO_SUCH_CHAT, NO_SUCH_TOPIC, Address, is_closed_chat
from bot.transport.rates import Rate
from bot.turns import Claim, cancel_all

log = logging.getLogger(__name__)

ROUND_SECONDS = 1
LATEST_SECONDS = 4 * 3600  # after that, it is no longer the morning's news
START_SECONDS = 0.002  # between two, so that live requests get between
RETRY_SECONDS = 300
PER_SECOND = 25  # of Telegram's 30
IN_HAND = 200  # so that a few who wait for slow feeds hold up nobody
SENDING_AT_ONCE = 10  # of the connections that replies use too
LONGEST_PAUSE_SECONDS = 60  # for all chats, when Telegram tells one of them to wait
UNDO_SECONDS = 1


class Broadcast:
    """A digest is recorded just before it is sent, and that is undone if the sending fails.

    Telegram has no way to send only once. A call that is cut short has most likely arrived.
    """

    def __init__(self, services: Services, *, paced: bool) -> None:
        self._services = services
        self._store = services.storage.subscriptions
        self._pace = Rate(60 * PER_SECOND, burst=1) if paced else None
        self._places = asyncio.Semaphore(IN_HAND)
        self._senders = asyncio.Semaphore(SENDING_AT_ONCE)
        self._in_hand: dict[int, asyncio.Task[None]] = {}
        self._sending_to: set[int] = set()
        self._begun: set[object] = set()  # the tasks that have got as far as sending
        self._taken_as_sent: set[int] = set()
        self._retry_at: dict[int, int] = {}
        self._paused_until = 0.0

    def hold(self, chat_id: object, seconds: float) -> None:
        """A 429 does not say which limit was passed, so it may be the one on all chats."""
        if seconds and chat_id in self._sending_to:
            until = time.monotonic() + min(seconds, LONGEST_PAUSE_SECONDS)
            self._paused_until = max(self._paused_until, until)

    async def run(self) -> None:
        while True:
            try:
                for subscription_id in self._ready(await self._store.due()):
                    await self._places.acquire()
                    await asyncio.sleep(START_SECONDS)
                    task = asyncio.create_task(self._deliver(subscription_id))
                    self._in_hand[subscription_id] = task
            except sqlite3.Error as error:
                log.error("Cannot look for daily digests that are due: %s", error)
                await asyncio.sleep(RETRY_SECONDS)
            await asyncio.sleep(ROUND_SECONDS)

    async def drain(self, seconds: float, has_likely_reached: Callable[[int], bool]) -> None:
        """Let the calls under way end. What cannot have arrived stays due, for the next start."""
        tasks = list(self._in_hand.values())
        for task in set(tasks) - self._begun:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=seconds)
        self._taken_as_sent = set(filter(has_likely_reached, self._sending_to))
        await cancel_all(tasks)

    def _ready(self, due: list[int]) -> Iterator[int]:
        now = self._store.now()
        self._retry_at = {
            each: at for each, at in self._retry_at.items() if 0 < at - now <= RETRY_SECONDS
        }
        return (each for each in due if each not in self._in_hand and each not in self._retry_at)

    @asynccontextmanager
    async def _turn_to_send(self, chat_id: int) -> AsyncIterator[None]:
        async with self._senders:
            while True:
                await asyncio.sleep(self._paused_until - time.monotonic())
                if self._pace:
                    await self._pace.wait()
                if self._paused_until <= time.monotonic():
                    break
            self._sending_to.add(chat_id)
            self._begun.add(asyncio.current_task())
            try:
                yield
            finally:
                self._sending_to.discard(chat_id)

    async def _deliver(self, subscription_id: int) -> None:
        try:
            async with self._services.subscribing.holding_due(subscription_id) as subscription:
                if subscription and subscription.daily:
                    await self._serve(subscription, subscription.daily)
        except InvalidToken:
            pass  # the bot is stopping
        except Exception as error:
            if not isinstance(error, _NoFeedError | TimeoutError):
                log.exception("Could not send a daily digest; it will be tried again.")
            self._retry_at[subscription_id] = self._store.now() + RETRY_SECONDS
        finally:
            self._begun.discard(self._in_hand.pop(subscription_id))
            self._places.release()

    async def _serve(self, subscription: Subscription, daily: Daily) -> None:
        services, now = self._services, self._store.now()
        chat = services.vault.pseudonym(daily.chat_id)
        last_due = subscription.due_at or now
        if now - last_due >= LATEST_SECONDS:  # after an outage of days, today's may be due too
            last_due = subscription.next_due(now - LATEST_SECONDS) or now
        # A listed person may have set up any group, so only a private chat can be checked.
        is_allowed = daily.chat_id < 0 or services.gate.knows(daily.chat_id, daily.chat_id)
        skipped = replace(subscription, due_at=subscription.next_due(now))
        if last_due > now or not is_allowed:
            await services.subscribing.record_sent(chat, skipped)
            return
        try:
            async with asyncio.timeout(last_due + LATEST_SECONDS - now):
                await self._send(subscription, daily, skipped.due_at)
        except (BadRequest, Forbidden) as error:
            if isinstance(error, Forbidden) or NO_SUCH_CHAT in error.message.lower():
                await self._store.remove(chat)
            elif is_closed_chat(error):  # such as a closed topic, which may open again
                await services.subscribing.record_sent(chat, skipped)
            else:
                raise

    async def _send(self, subscription: Subscription, daily: Daily, next_due: int | None) -> None:
        services = self._services
        record = partial(services.subscribing.record_sent, services.vault.pseudonym(daily.chat_id))
        digest = await services.desk.digest(subscription, FOR_THE_BROADCAST)
        if digest.may_lack_news and not digest.stories:
            raise _NoFeedError
        done = replace(subscription, history=digest.history, due_at=next_due)
        if not digest.stories:
            await record(done)
            return
        wording = Wording((await services.settings_of(daily.chat_id)).language)
        heading = heading_for(wording, subscription, self._store.now())
        [reply] = render_digest(wording, heading, Digested(digest.stories, digest.unread))
        async with self._turn_to_send(daily.chat_id):
            try:
                if await record(done):
                    await self._post(daily, reply)
            except BaseException:
                if daily.chat_id not in self._taken_as_sent:
                    # A locked database must not keep the bot from stopping.
                    with suppress(TimeoutError):
                        await asyncio.wait_for(record(subscription), UNDO_SECONDS)
                raise

    async def _post(self, daily: Daily, reply: Reply) -> None:
        to = Address(daily.chat_id, daily.topic_id, claim=Claim(daily.chat_id, is_automatic=True))
        try:
            await self._services.outbox.send(to, reply)
        except BadRequest as error:
            if NO_SUCH_TOPIC not in error.message.lower():
                raise
            await self._services.outbox.send(to._replace(topic_id=None), reply)


class _NoFeedError(Exception):
    """A feed of the chat's cannot be read just now, which is not the same as no news."""
