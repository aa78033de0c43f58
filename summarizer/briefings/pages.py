"""Reads the pages of the stories shown, where a feed or a row gave only their openings."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from summarizer.articles.fetcher import Fetcher
from summarizer.briefings.gathering import is_only_a_lead, link_of
from summarizer.digests import write
from summarizer.digests.drafting import draft
from summarizer.errors import Cause, RefusedError
from summarizer.feeds.catalogue import place_of
from summarizer.feeds.robots import Robots
from summarizer.model import Model
from summarizer.stories import Story

_TRIES = 3  # of one story's reports
_AT_ONCE_A_SITE = 3
_REFUSALS = 3  # a site that blocks us or fails to answer so often in a row is asked no more
_OF_THE_SITE = (Cause.BLOCKED, Cause.TIMEOUT, Cause.UNREACHABLE)


def with_pages(stories: Sequence[Story], model: Model) -> tuple[list[Story], Counter[str]]:
    """The stories, written from their pages if possible; and the pages not read, by site."""

    async def read_all() -> tuple[list[Story], Counter[str]]:
        async with Fetcher.from_environment() as fetcher:
            pages = _Pages(Robots(fetcher), model)
            return await asyncio.gather(*map(pages.rewritten, stories)), pages.unread

    return asyncio.run(read_all())


class _Pages:
    def __init__(self, robots: Robots, model: Model) -> None:
        self._robots, self._model = robots, model
        self._turns = defaultdict[str, asyncio.Semaphore](
            lambda: asyncio.Semaphore(_AT_ONCE_A_SITE)
        )
        self._refusals = Counter[str]()
        self.unread = Counter[str]()

    async def rewritten(self, story: Story) -> Story:
        if story.summary and not is_only_a_lead(story.sources[0]):
            return story
        leads = [
            (each, link)
            for each in story.sources
            if is_only_a_lead(each) and (link := link_of(each))
        ]
        for lead, link in leads[:_TRIES]:
            if not (text := await self._text_at(link)):
                continue
            drafted = draft(replace(lead, text=text, is_lead=False), model=self._model)
            # A story keeps a plain headline and a whole sentence rather than get a teaser.
            if drafted.has_summary and (
                drafted.is_plain or lead is story.sources[0] or not story.summary
            ):
                others = [each for each in story.sources if each is not lead]
                written = write([drafted], others, category=story.category)
                return replace(written, sources=(drafted.report, *others))
        return story

    async def _text_at(self, link: str) -> str | None:
        site = place_of(link)[0]
        async with self._turns[site]:
            try:
                if self._refusals[site] < _REFUSALS and await self._robots.allows(link):
                    article = await self._robots.fetch(link)
                    self._refusals[site] = 0
                    # What is read from a picture would lose its marks of doubt in a lead's place.
                    return None if article.by_ocr else article.text
            except RefusedError as error:
                self._refusals[site] += error.cause in _OF_THE_SITE
        self.unread[site] += 1
        return None
