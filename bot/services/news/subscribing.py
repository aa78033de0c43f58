"""Keeping each chat's subscription, sealed."""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, field, replace

from bot.services.news.interests import Daily, History, Interests, OwnFeed, Sent, Subscription
from bot.services.news.sources import Sources
from bot.storage import Storage
from bot.storage.feeds import adding_own_feed
from bot.storage.upkeep import HISTORY_SECONDS
from bot.storage.vault import Vault
from bot.turns import Turns


@dataclass(frozen=True)
class Subscribing:
    storage: Storage
    vault: Vault
    sources: Sources
    _turns: Turns = field(default_factory=Turns)

    async def of(self, chat: bytes) -> Subscription:
        return self._read(await self.storage.subscriptions.of_chat(chat)) or Subscription()

    @asynccontextmanager
    async def holding(self, chat: bytes) -> AsyncIterator[Subscription]:
        """Nobody else changes it or sends its digest meanwhile."""
        async with self._turns.of(chat):
            yield await self.of(chat)

    @asynccontextmanager
    async def holding_due(self, subscription_id: int) -> AsyncIterator[Subscription | None]:
        """None if it is no longer due."""
        store = self.storage.subscriptions
        row = await store.get(subscription_id)
        async with self._turns.of(row and row["chat"]):
            found = self._read(row := await store.get(subscription_id))
            if row and not found:  # damaged, and so it must not stay due for ever
                await store.record_sent(subscription_id, row["history"], None)
            is_due = found and found.daily and found.due_at and found.due_at <= store.now()
            yield found if is_due else None

    async def change(
        self, chat: bytes, change: Callable[[Subscription], Subscription]
    ) -> Subscription:
        async with self.holding(chat) as before:
            after = change(before)
            if after.interests != before.interests:  # what it follows now is all new to it
                after = replace(after, history=after.history._replace(last_item=0))
            if (after.daily, after.zone) != (before.daily, before.zone):
                after = replace(after, due_at=after.next_due(self.storage.subscriptions.now()))
            await self._save(chat, after)
        return after

    async def record_sent(self, chat: bytes, subscription: Subscription) -> bool:
        """Call it while holding the subscription. False if that has been deleted meanwhile."""
        if subscription.id is None:
            await self._save(chat, subscription)
            return True
        store, history = self.storage.subscriptions, self.vault.seal(subscription.history)
        return await store.record_sent(subscription.id, history, subscription.due_at)

    async def move(self, old_id: int, new_id: int) -> None:
        """Follow a group's upgrade, which may come to light while its digest is being sent."""
        found = await self.of(self.vault.pseudonym(old_id))
        if found.id is not None:
            moved = replace(found, daily=found.daily and Daily(found.daily.minute, new_id))
            chat = self.vault.pseudonym(new_id)
            await self.storage.subscriptions.move(found.id, chat, self._seal(moved))

    async def _save(self, chat: bytes, subscription: Subscription) -> None:
        interests, sources = subscription.interests, self.sources
        own_feeds = [
            adding_own_feed(sources.own_feed(url), self.vault.seal({"url": url}))
            for url, _ in interests.feeds
        ]
        await self.storage.subscriptions.save(
            chat,
            self._seal(subscription),
            self.vault.seal(subscription.history),
            subscription.due_at,
            sources.followed_by(interests) if interests or subscription.daily else (),
            *own_feeds,
        )

    def _seal(self, subscription: Subscription) -> bytes:
        when = {"daily": subscription.daily, "zone": subscription.zone}
        return self.vault.seal(asdict(subscription.interests) | when)

    def _read(self, row: sqlite3.Row | None) -> Subscription | None:
        return self.storage.read("subscriptions", row, self._subscription_in)

    def _subscription_in(self, row: sqlite3.Row) -> Subscription:
        fields = self.vault.unseal(row["sealed"])
        interests = Interests(
            outlets=tuple(fields["outlets"]),
            feeds=tuple(OwnFeed(*feed) for feed in fields["feeds"]),
            topics=tuple(fields["topics"]),
            words=tuple(fields["words"]),
        )
        history = self.storage.read("subscriptions", row["history"], self._history_in) or History()
        daily = fields["daily"] and Daily(*fields["daily"])
        due_at = row["due_at"] and int(row["due_at"])
        return Subscription(interests, daily, fields["zone"], history, due_at, row["id"])

    def _history_in(self, sealed: bytes) -> History:
        last_item, sent = self.vault.unseal(sealed)
        oldest = self.storage.subscriptions.now() - HISTORY_SECONDS
        return History(last_item, [told for each in sent if (told := Sent(*each)).at > oldest])
