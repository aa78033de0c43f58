"""Polling feeds: each once for all of its followers, and less often while it fails."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Collection
from dataclasses import asdict, replace
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from bot.services.news.claims import FOR_READERS_FEEDS, FOR_THE_CATALOGUE
from bot.services.news.sources import Sources
from bot.services.outcomes import REFUSALS
from bot.services.working import work
from bot.storage import Storage
from bot.storage.clock import DAY
from bot.storage.feeds import NewItem
from bot.storage.summaries import stable_id
from bot.storage.vault import Vault
from bot.turns import Claim, cancel_all
from bot.workers import jobs
from bot.workers.pool import Workers
from bot.workers.protocol import JobError
from summarizer.articles.fetcher import Fetcher
from summarizer.digests.inputs import is_whole_day
from summarizer.feeds import Feed
from summarizer.feeds.discovery import discover
from summarizer.feeds.polling import Run, Validators, poll
from summarizer.stories import Report

log = logging.getLogger(__name__)

POLL_SECONDS = 15 * 60
LONGEST_FRESH_SECONDS = 3600  # that a site is believed when it says that nothing will change
LONGEST_BACK_OFF_SECONDS = 2 * 3600  # well within the hours that a daily digest may be late
LONGEST_WAIT_SECONDS = 6 * 3600  # when a site asks for one
FAILED_POLLS = 4  # in a row, which take nearly two hours; the feed has then stopped working
POLLS_AT_ONCE = 8  # for the catalogue, and as many for readers' feeds
# Two days, so that today's repeat of yesterday's story is known for one.
KEPT_SECONDS = 2 * DAY
MOST_ITEMS_KEPT = 400  # of a feed
MOST_READERS_ITEMS = 5_000  # shared equally between the feeds that are not in the catalogue
LONGEST_TEXT = 20_000


class _State(NamedTuple):
    url: str
    validators: Validators
    due_at: int
    failures: int
    sealed: bytes  # which tells this row from one that takes its place


class _Poll(NamedTuple):
    task: asyncio.Task[None]
    started_at: float


class Wire:
    def __init__(
        self,
        storage: Storage,
        vault: Vault,
        sources: Sources,
        fetcher: Fetcher,
        workers: Workers[jobs.ModelCard],
    ) -> None:
        self._storage, self._feeds, self._vault = storage, storage.feeds, vault
        self._sources, self._fetcher, self._workers = sources, fetcher, workers
        self._outlets = tuple(sources.outlets.values())
        self._turns = {listed: asyncio.Semaphore(POLLS_AT_ONCE) for listed in (True, False)}
        self._under_way: dict[bytes, _Poll] = {}
        self._resting_until: dict[bytes, int] = {}  # spares the database in a broadcast
        self._failures: dict[bytes, int] = {}  # in a row, of the feeds that are failing
        self.changed: set[bytes] = set()  # the feeds with new items; whoever reads them clears it

    async def discover(self, address: str) -> tuple[str, Feed]:
        return await discover(
            self._fetcher, address, self._runner(FOR_READERS_FEEDS), self._outlets
        )

    async def refresh(self, feeds: Collection[bytes], seconds: float) -> None:
        """Poll those that are due, and wait for each until it has taken that long."""
        now = self._feeds.now()
        due = [feed for feed in feeds if not _is_ahead(self._resting_until.get(feed, 0), now)]
        for feed in due:
            if feed not in self._under_way:
                task = asyncio.create_task(self._refresh(feed))
                self._under_way[feed] = _Poll(task, time.monotonic())
        if polls := [self._under_way[feed] for feed in due]:
            left = max(each.started_at for each in polls) + seconds - time.monotonic()
            await asyncio.wait([each.task for each in polls], timeout=max(left, 0))

    def is_cut_off(self, feeds: Collection[bytes]) -> bool:
        """Whether one of them is still being polled, or none can be read."""
        is_waiting = not self._under_way.keys().isdisjoint(feeds)
        return is_waiting or all(map(self.is_failing, feeds))

    def is_failing(self, feed: bytes) -> bool:
        return feed in self._failures

    def is_faltering(self, feed: bytes) -> bool:
        """It failed last time, and may well work the next."""
        return self.is_failing(feed) and not self.has_stopped(feed)

    def has_stopped(self, feed: bytes) -> bool:
        return self._failures.get(feed, 0) >= FAILED_POLLS

    def keep_only(self, followed: Collection[bytes]) -> None:
        for feed in self._resting_until.keys() - followed - self._sources.listed.keys():
            self.forget(feed)

    def forget(self, feed: bytes) -> None:
        """For a reader's feed, whose row may have gone and come back."""
        self._resting_until.pop(feed, None)
        self._failures.pop(feed, None)

    async def close(self) -> None:
        await cancel_all(each.task for each in self._under_way.values())

    async def _refresh(self, feed: bytes) -> None:
        try:
            state = await self._state(feed)
            if state and not _is_ahead(state.due_at, self._feeds.now()):
                async with self._turns[feed in self._sources.listed]:
                    await self._poll(feed, state)
                state = await self._state(feed)
            self._resting_until[feed] = state.due_at if state else self._feeds.now() + POLL_SECONDS
            self._failures.pop(feed, None)
            if failures := state.failures if state else FAILED_POLLS:  # damaged, or not listed now
                self._failures[feed] = failures
        except Exception:
            log.exception("Could not poll a feed.")
            self._failures[feed] = self._failures.get(feed, 0) + 1
            self._resting_until[feed] = self._feeds.now() + POLL_SECONDS
        finally:
            del self._under_way[feed]

    async def _state(self, feed: bytes) -> _State | None:
        state = self._storage.read("feeds", await self._feeds.get(feed), self._state_in)
        if state is None and feed in self._sources.listed:
            _, url = self._sources.listed[feed]
            sealed = self._vault.seal({"url": url})
            await self._feeds.start_listed(feed, sealed)
            return _State(url, Validators(), due_at=0, failures=0, sealed=sealed)
        return state

    def _state_in(self, row: sqlite3.Row) -> _State:
        fields = self._vault.unseal(row["sealed"])
        validators = Validators(*fields.get("validators", ()))
        return _State(
            fields["url"], validators, int(row["due_at"]), int(row["failures"]), row["sealed"]
        )

    async def _poll(self, feed: bytes, state: _State) -> None:
        run = self._runner(FOR_THE_CATALOGUE if feed in self._sources.listed else FOR_READERS_FEEDS)
        validators, failures = state.validators, 0
        try:
            polled = await poll(self._fetcher, state.url, validators, run, self._outlets)
        except (*REFUSALS, JobError) as error:
            failures, asked = state.failures + 1, getattr(error, "retry_after", None) or 0
            back_off = min(POLL_SECONDS << min(state.failures, 10), LONGEST_BACK_OFF_SECONDS)
            wait = min(max(back_off, asked), LONGEST_WAIT_SECONDS)
        else:
            if polled.feed:
                await self._store(feed, polled.feed)
            validators = polled.validators
            wait = max(POLL_SECONDS, min(polled.fresh_for or 0, LONGEST_FRESH_SECONDS))
        sealed = self._vault.seal({"url": state.url, "validators": validators})
        await self._feeds.record_poll(feed, state.sealed, sealed, int(wait), failures)

    async def _store(self, feed: bytes, read: Feed) -> None:
        # After a long stop, the clock is in doubt until something confirms it.
        times = [report.published.timestamp() for report in read.reports if report.published]
        self._storage.upkeep.witness_time(max(times, default=0))
        most, listed = MOST_ITEMS_KEPT, self._sources.listed.get(feed)
        if not listed:
            most = min(most, MOST_READERS_ITEMS // max(len(await self._feeds.of_readers()), 1))
        now, known = self._feeds.now(), await self._feeds.versions(feed)
        newest = sorted(read.reports, key=lambda report: -_dated_at(report, now))[:most]
        items = {stable_id(str(report.id).encode(errors="replace")): report for report in newest}
        new = []
        for item, report in items.items():
            version, was = self._vault.pseudonym([report.title, report.text]), known.get(item)
            dated_at = _dated_at(report, was["dated_at"] if was else now, latest=now)
            if dated_at >= now - KEPT_SECONDS and not (was and was["version"] == version):
                named = replace(report, outlet=listed[0].name) if listed else report
                new.append(NewItem(item, version, dated_at, self._vault.seal(_fields_of(named))))
        await self._feeds.add_items(feed, new)
        await self._feeds.trim(feed, items, now - KEPT_SECONDS, most)
        if new:
            self.changed.add(feed)

    def _runner(self, claim: Claim) -> Run:
        run: Callable[..., Any] = partial(work, self._workers, claim)
        return run


def report_in(fields: dict[str, Any]) -> Report:
    published = fields["published"] and datetime.fromisoformat(fields["published"])
    fields = fields | {"published": published, "doubtful_numbers": ()}
    return Report(**fields)


def _fields_of(report: Report) -> dict[str, Any]:
    is_lead = report.is_lead or len(report.text) > LONGEST_TEXT
    return asdict(report) | {"text": report.text[:LONGEST_TEXT], "is_lead": is_lead}


def _dated_at(report: Report, first_seen: int, latest: int | None = None) -> int:
    """When it was first seen stands in for a time that is missing, vague or yet to come."""
    if report.published is None:
        return first_seen
    published = int(report.published.timestamp())
    if is_whole_day(report.published):
        return min(first_seen, published + DAY)
    return published if published <= (latest or first_seen) else first_seen


def _is_ahead(due_at: int, now: int) -> bool:
    """Not if it is further than any wait, for then the clock has gone back."""
    return 0 < due_at - now <= LONGEST_WAIT_SECONDS
