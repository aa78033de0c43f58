"""Sending the daily digests that are due, at a pace that leaves room for live replies."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import replace

from telegram.error import BadRequest, Forbidden, InvalidToken

from bot.handlers.digests import heading_for
from bot.handlers.services import Services
from bot.replies.digest import render_digest
from bot.replies.wording import Wording
from bot.services.news.interests import Daily, Subscription
from bot.services.outcomes import Digested
from bot.transport.outbox import NO_SUCH_CHAT, Address, is_closed_chat
from bot.transport.rates import Rate
from bot.turns import Claim

log = logging.getLogger(__name__)

ROUND_SECONDS = 1
LATEST_SECONDS = 4 * 3600  # after that, it is no longer the morning's news
RETRY_SECONDS = 300
PER_SECOND = 25  # of Telegram's 30
AT_ONCE = 12  # of the connections that replies use too
LONGEST_PAUSE_SECONDS = 60  # for all chats, when Telegram tells one of them to wait
FOR_THE_BROADCAST = Claim(4, is_automatic=True)


class Broadcast:
    """A digest is recorded as soon as Telegram has taken it, so a restart goes on from there."""

    def __init__(self, services: Services, *, paced: bool) -> None:
        self._services = services
        self._store = services.storage.subscriptions
        self._pace = Rate(60 * PER_SECOND, burst=1) if paced else None
        self._places = asyncio.Semaphore(AT_ONCE)
        self._in_hand: dict[int, asyncio.Task[None]] = {}
        self._sending_to: set[int] = set()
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
                    task = asyncio.create_task(self._deliver(subscription_id))
                    self._in_hand[subscription_id] = task
            except sqlite3.Error as error:
                log.error("Cannot look for daily digests that are due: %s", error)
                await asyncio.sleep(RETRY_SECONDS)
            await asyncio.sleep(ROUND_SECONDS)

    async def drain(self, seconds: float) -> None:
        """Let what is on its way be recorded, or the next start would send it again."""
        if tasks := list(self._in_hand.values()):
            await asyncio.wait(tasks, timeout=seconds)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _ready(self, due: list[int]) -> Iterator[int]:
        now = self._store.now()
        self._retry_at = {
            each: at for each, at in self._retry_at.items() if 0 < at - now <= RETRY_SECONDS
        }
        return (each for each in due if each not in self._in_hand and each not in self._retry_at)

    async def _wait_to_send(self) -> None:
        while True:
            await asyncio.sleep(self._paused_until - time.monotonic())
            if self._pace:
                await self._pace.wait()
            if self._paused_until <= time.monotonic():
                return

    async def _deliver(self, subscription_id: int) -> None:
        try:
            async with self._services.subscribing.holding_due(subscription_id) as subscription:
                if subscription and subscription.daily:
                    await self._send_and_record(subscription, subscription.daily)
        except InvalidToken:
            pass  # the bot is stopping
        except Exception as error:
            if not isinstance(error, _NoFeedError | TimeoutError):
                log.exception("Could not send a daily digest; it will be tried again.")
            self._retry_at[subscription_id] = self._store.now() + RETRY_SECONDS
        finally:
            del self._in_hand[subscription_id]
            self._places.release()

    async def _send_and_record(self, subscription: Subscription, daily: Daily) -> None:
        services, now = self._services, self._store.now()
        chat = services.vault.pseudonym(daily.chat_id)
        last_due = subscription.due_at or now
        if now - last_due >= LATEST_SECONDS:  # after an outage of days, today's may be due too
            last_due = subscription.next_due(now - LATEST_SECONDS) or now
        is_allowed = daily.chat_id < 0 or services.gate.knows(daily.chat_id, daily.chat_id)
        try:
            if last_due <= now and is_allowed:
                async with asyncio.timeout(last_due + LATEST_SECONDS - now):
                    subscription = await self._send(subscription, daily)
        except (BadRequest, Forbidden) as error:
            if isinstance(error, Forbidden) or NO_SUCH_CHAT in error.message.lower():
                await self._store.remove(chat)
            elif not is_closed_chat(error):  # such as a closed topic, which may open again
                raise
        await services.subscribing.record_sent(
            chat, replace(subscription, due_at=subscription.next_due(now))
        )

    async def _send(self, subscription: Subscription, daily: Daily) -> Subscription:
        services = self._services
        digest = await services.desk.digest(subscription, FOR_THE_BROADCAST)
        if digest.is_cut_off:
            raise _NoFeedError
        if digest.stories:
            wording = Wording((await services.settings_of(daily.chat_id)).language)
            heading = heading_for(wording, subscription, self._store.now())
            [reply] = render_digest(wording, heading, Digested(digest.stories))
            await self._wait_to_send()
            to = Address(daily.chat_id, daily.topic_id, claim=Claim(daily.chat_id, True))
            self._sending_to.add(daily.chat_id)
            try:
                await services.outbox.send(to, reply)
            finally:
                self._sending_to.discard(daily.chat_id)
        return replace(subscription, history=digest.history)


class _NoFeedError(Exception):
    """None of the chat's feeds can be read just now, which is not the same as no news."""
