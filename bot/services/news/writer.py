"""Writing the stories that are shown. Each article is fetched and analysed once, for all chats."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.services.found import Found
from bot.services.loader import Loader, outlet_of
from bot.services.news.edition import Edition, Item
from bot.services.news.sources import Sources
from bot.services.news.wire import report_in
from bot.services.outcomes import REFUSALS, BotRefusedError, Listed
from bot.services.shelf import Shelf
from bot.services.working import work
from bot.storage.summaries import Medium
from bot.turns import Claim, cancel_all
from bot.workers import digest_jobs, jobs
from bot.workers.pool import Workers
from summarizer.articles import Article
from summarizer.digests import MOST_DRAFTS, Cluster, Draft, write
from summarizer.errors import RefusedError
from summarizer.stories import DHAKA, Report

PAGE_SECONDS = 6  # after which the lead will do
MOST_STORIES_KEPT = 5_000


class _Drafted(NamedTuple):
    story_id: int
    draft: Draft


class Writer:
    def __init__(
        self, shelf: Shelf, sources: Sources, loader: Loader, workers: Workers[jobs.ModelCard]
    ) -> None:
        self._shelf, self._sources, self._loader, self._workers = shelf, sources, loader, workers
        self._drafts: dict[int, asyncio.Task[_Drafted | None]] = {}  # by item
        self._stories: dict[tuple[int, ...], Listed] = {}  # by their items

    def turn_to(self, edition: Edition) -> None:
        current = {item.id for item in edition.items}
        self._drafts = {item: task for item, task in self._drafts.items() if item in current}
        self._stories.clear()

    async def close(self) -> None:
        await cancel_all(self._drafts.values())

    async def stories(
        self, edition: Edition, clusters: Sequence[Cluster], claim: Claim
    ) -> dict[Cluster, Listed]:
        """In the order given, less any whose reports cannot be analysed."""
        written = await asyncio.gather(*(self._story(edition, each, claim) for each in clusters))
        return {each: story for each, story in zip(clusters, written, strict=True) if story}

    async def _story(self, edition: Edition, cluster: Cluster, claim: Claim) -> Listed | None:
        items = [edition.items[member] for member in cluster.members]
        name = tuple(item.id for item in items)
        if known := self._stories.get(name):
            return known
        tried: dict[int, _Drafted] = {}
        give_up_at = time.monotonic() + PAGE_SECONDS
        for item in sorted(items, key=self._has_only_a_lead)[:MOST_DRAFTS]:
            if drafted := await self._drafted(item, claim):
                tried[item.id] = drafted
                if drafted.draft.will_do or time.monotonic() >= give_up_at:
                    break
        if not tried:
            return None
        others = [item.report for item in items if item.id not in tried]
        story = write([each.draft for each in tried.values()], others, category=cluster.category)
        quoted = next(each for each in tried.values() if each.draft.report == story.sources[0])
        if len(self._stories) >= MOST_STORIES_KEPT:
            self._stories.clear()
        listed = self._stories[name] = Listed(quoted.story_id, story)
        return listed

    def _has_only_a_lead(self, item: Item) -> bool:
        """Its outlet is known to block its pages, so a tap on its number would open nothing."""
        outlet, _ = self._sources.listed.get(item.feed, (None, None))
        return bool(outlet and outlet.pages_blocked and item.report.is_lead)

    async def _drafted(self, item: Item, claim: Claim) -> _Drafted | None:
        if item.id not in self._drafts:
            self._drafts[item.id] = asyncio.create_task(self._draft(item, claim))
        try:
            return await asyncio.shield(self._drafts[item.id])  # others may be waiting for it
        except Exception:
            self._drafts.pop(item.id, None)
            raise

    async def _draft(self, item: Item, claim: Claim) -> _Drafted | None:
        report = await self._whole(item, claim)
        try:
            draft = await self._analysed(report, claim)
        except RefusedError:
            return None
        # With no text here, the button fetches the page, as a reader has then asked for it.
        text = "" if report.is_lead and report.url else report.text
        day = report.published.astimezone(DHAKA).date() if report.published else None
        article = Article(text, report.title, report.url, report.outlet, day)
        found = Found(article, Medium.LINK, report.url and outlet_of(report.url))
        return _Drafted(await self._shelf.keep(["item", item.id], found, feed=item.feed), draft)

    async def _analysed(self, report: Report, claim: Claim) -> Draft:
        try:
            return await work(self._workers, claim, partial(digest_jobs.draft, report))
        except BotRefusedError:  # over its budget, which is no reason to keep quiet about it
            opening = digest_jobs.opening_of(report)
            return await work(self._workers, claim, partial(digest_jobs.draft, opening))

    async def _whole(self, item: Item, claim: Claim) -> Report:
        """The report with all of its text, from the feed or else from its page."""
        rows = await self._shelf.storage.feeds.items([item.id])
        report = report_in(self._shelf.vault.unseal(rows[0]["sealed"])) if rows else item.report
        if report.is_lead and report.url and not self._has_only_a_lead(item):
            with suppress(*REFUSALS, TimeoutError):
                async with asyncio.timeout(PAGE_SECONDS):
                    page = await self._loader.load_unasked(report.url, claim)
                if not page.by_ocr:
                    return replace(report, text=page.text, is_lead=False)
        return report
