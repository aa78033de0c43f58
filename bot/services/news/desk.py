"""Making a chat's digest from the feeds that it follows."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from bot.services.news.claims import FOR_GROUPING
from bot.services.news.edition import Edition, Item
from bot.services.news.interests import History, Subscription
from bot.services.news.sources import Sources
from bot.services.news.wire import KEPT_SECONDS, MOST_READERS_ITEMS, POLL_SECONDS, Wire, report_in
from bot.services.news.writer import Writer
from bot.services.outcomes import BotRefusedError, Listed, Refused
from bot.services.working import work
from bot.storage import Storage
from bot.storage.feeds import ROWS_AT_A_TIME
from bot.storage.vault import Vault
from bot.turns import Claim
from bot.workers import digest_jobs, jobs
from bot.workers.pool import Workers
from bot.workers.protocol import Budget, JobError
from summarizer.errors import Cause

log = logging.getLogger(__name__)

ROUND_SECONDS = 60
WAIT_SECONDS = 6  # for polls; the digest is then made of what has come
DAILY_WAIT_SECONDS = 60
REST_TIMES = 3  # so that readers who add feeds keep a worker grouping a third of the time at most
MOST_LISTED_ITEMS = 6_000
MOST_STORIES_REMEMBERED = 150
GROUPING = Budget(seconds=120, megabytes=400)


class Selection(NamedTuple):
    stories: Sequence[Listed]
    unread: Sequence[Refused]  # the chat's chosen outlets and feeds that cannot be read
    history: History  # the chat's, once the stories have been sent
    is_cut_off: bool  # its feeds could not be read, or not yet
    may_lack_news: bool  # that, or one of them has just failed


class Desk:
    def __init__(
        self,
        storage: Storage,
        vault: Vault,
        sources: Sources,
        wire: Wire,
        writer: Writer,
        workers: Workers[jobs.ModelCard],
    ) -> None:
        self._storage, self._vault, self._workers = storage, vault, workers
        self._sources, self._writer, self.wire = sources, writer, wire
        self._edition: Edition | None = None
        self._being_added: set[bytes] = set()
        self._rests_until = 0.0
        self._making = asyncio.Lock()

    async def run(self) -> None:
        """Keep what is followed up to date, so that few readers wait for a poll or for grouping."""
        while True:
            try:
                followed = await self._storage.subscriptions.followed()
                self.wire.keep_only(followed)
                if followed:
                    await self.wire.refresh(self._sources.feeds_of(followed), ROUND_SECONDS)
                    await self._edition_for(self._sources.listed)
            except (sqlite3.Error, BotRefusedError, JobError) as error:
                log.error("Cannot bring the day's news up to date: %r", error)
            await asyncio.sleep(ROUND_SECONDS)

    async def digest(self, subscription: Subscription, claim: Claim, about: str = "") -> Selection:
        interests = subscription.interests
        feeds = self._sources.feeds_of(self._sources.followed_by(interests))
        await self.wire.refresh(feeds, DAILY_WAIT_SECONDS if claim.is_automatic else WAIT_SECONDS)
        is_cut_off = self.wire.is_cut_off(feeds)
        may_lack_news = is_cut_off or any(map(self.wire.is_faltering, feeds))
        edition, history = await self._edition_for(feeds), subscription.history
        if about:
            clusters = edition.about(about, feeds, history)
        else:
            clusters = edition.latest(
                feeds, feeds - self._sources.listed.keys(), interests, history
            )
        written = await self._writer.stories(edition, clusters, claim)
        now = self._storage.feeds.now()
        sent = [*history.sent, *(edition.sent(cluster, now) for cluster in written)]
        last_item = history.last_item if about else edition.last_item
        after = History(last_item, sent[-MOST_STORIES_REMEMBERED:])
        # Beside some news, a passing failure is not worth a line.
        is_unread = self.wire.has_stopped if written else self.wire.is_failing
        unread = [
            Refused(Cause.SITE_ERROR, name)
            for name, its_feeds in self._sources.named_by(interests)
            if all(map(is_unread, its_feeds))
        ]
        return Selection(list(written.values()), unread, after, is_cut_off, may_lack_news)

    async def _edition_for(self, feeds: Collection[bytes]) -> Edition:
        """Grouping takes seconds, so a change in other chats' feeds is no reason for it."""
        if edition := self._if_current(feeds):
            return edition
        if self._if_current(self._sources.listed):  # only a reader's own feed has changed
            await asyncio.sleep(self._rests_until - time.monotonic())
        async with self._making:
            if edition := self._if_current(feeds):
                return edition
            self._being_added, self.wire.changed = self.wire.changed, set()
            start = time.monotonic()
            try:
                edition = self._edition = await self._next_edition(self._edition)
            except BaseException:
                self.wire.changed |= self._being_added
                raise
            finally:
                self._being_added = set()
                self._rests_until = start + REST_TIMES * (time.monotonic() - start)
            self._writer.turn_to(edition)
            return edition

    def _if_current(self, feeds: Collection[bytes]) -> Edition | None:
        edition, changed = self._edition, self.wire.changed | self._being_added
        is_recent = edition and abs(self._storage.feeds.now() - edition.made_at) <= POLL_SECONDS
        return edition if is_recent and changed.isdisjoint(feeds) else None

    async def _next_edition(self, last: Edition | None) -> Edition:
        feeds, now = self._storage.feeds, self._storage.feeds.now()
        known = {item.id: item for item in last.items} if last else {}
        ids = await feeds.newest(now - KEPT_SECONDS, MOST_LISTED_ITEMS, MOST_READERS_ITEMS)
        listed, guests = [await self._items(each, known) for each in ids]
        if last and last.items == listed + guests:
            return Edition(last.items, last.grouping, now)
        # A reader's own feed has no say in how the catalogue's reports are grouped for others.
        job = partial(digest_jobs.group, *([i.report for i in each] for each in (listed, guests)))
        return Edition(listed + guests, await work(self._workers, FOR_GROUPING, job, GROUPING), now)

    async def _items(self, ids: Sequence[int], known: dict[int, Item]) -> list[Item]:
        missing = [each for each in ids if each not in known]
        for start in range(0, len(missing), ROWS_AT_A_TIME):
            for row in await self._storage.feeds.items(missing[start : start + ROWS_AT_A_TIME]):
                if item := self._storage.read("feed_items", row, self._item_in):
                    known[item.id] = item
        return [known[each] for each in sorted(ids) if each in known]

    def _item_in(self, row: sqlite3.Row) -> Item:
        opening = digest_jobs.opening_of(report_in(self._vault.unseal(row["sealed"])))
        return Item(row["id"], row["feed"], int(row["item"]), int(row["dated_at"]), opening)
