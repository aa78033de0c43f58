"""One digest of the several stories that a reader sends at once."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import partial

from bot.caps import MAX_STORIES_AT_ONCE
from bot.services.finding import Finder, Progress, Search
from bot.services.found import Found
from bot.services.outcomes import BotCause, BotRefusedError, Digested, Listed, Refused
from bot.services.shelf import Shelf
from bot.services.submission import Owner, Submission
from bot.services.volunteering import Volunteering
from bot.services.working import work
from bot.storage.summaries import Medium
from bot.turns import Turns
from bot.workers import digest_jobs, jobs
from bot.workers.pool import Workers
from summarizer.digests import Draft
from summarizer.digests.inputs import as_time
from summarizer.feeds.catalogue import Outlet, outlet_name
from summarizer.stories import Report


@dataclass(frozen=True)
class Bundler:
    finder: Finder
    shelf: Shelf
    volunteering: Volunteering
    workers: Workers[jobs.ModelCard]
    outlets: Sequence[Outlet]
    _turns: Turns = field(default_factory=Turns)  # one person's digests are read one at a time

    async def digest(
        self, posts: Sequence[Submission], owner: Owner, key: bytes, progress: Progress
    ) -> Digested:
        taken, done = posts[:MAX_STORIES_AT_ONCE], 0

        async def read(position: int, post: Submission) -> Draft | Refused:
            nonlocal done
            use = partial(self._draft, post, owner, key, position)
            async with AsyncExitStack() as held:
                made = await Search(self.finder, post, owner, held, _Uncounted(progress)).run(use)
            progress.count(done := done + 1, len(taken))
            return made._replace(label=_label(post)) if isinstance(made, Refused) else made

        async with self._turns.of(owner.claim), asyncio.TaskGroup() as reading:
            tasks = [reading.create_task(read(*each)) for each in enumerate(taken)]
        results = [task.result() for task in tasks]
        drafts = [each for each in results if isinstance(each, Draft)]
        write = partial(digest_jobs.stories_of, drafts)
        stories = await work(self.workers, owner.claim, write) if drafts else []
        return Digested(
            [Listed(int(str(story.sources[0].id)), story) for story in stories],
            [each for each in results if isinstance(each, Refused)],
            cut_at=len(taken) if len(posts) > len(taken) else None,
        )

    async def _draft(
        self, post: Submission, owner: Owner, key: bytes, position: int, found: Found
    ) -> Draft:
        if found.source is Medium.TEXT and post.is_remark:
            raise BotRefusedError(BotCause.TOO_SHORT)
        jobs.check_size(found.article.text)
        await self.volunteering.check(found, owner, key)
        story_id = await self.shelf.keep([key.hex(), position], found, owner)
        report = replace(self._report(post, found), id=story_id)
        job = partial(digest_jobs.draft_of_article, report, found.article)
        return await work(self.workers, owner.claim, job)

    def _report(self, post: Submission, found: Found) -> Report:
        article = found.article
        # A teaser whose link failed still points to that outlet's story.
        is_of_link = found.source is Medium.LINK or bool(found.link_failure)
        url = post.link if found.link_failure else article.url
        own_name = None if found.link_failure else article.outlet
        outlet = own_name or (outlet_name(url, self.outlets) if is_of_link and url else None)
        published = as_time(article.date) if found.source is Medium.LINK else post.credit.posted_at
        return Report(outlet=outlet, url=url, published=published)


@dataclass(frozen=True)
class _Uncounted(Progress):
    """The digest counts its articles, so their pages are not counted."""

    whole: Progress

    def start_waiting(self) -> None:
        self.whole.start_waiting()


def _label(post: Submission) -> str:
    return post.link or (post.files[0].name if post.files else post.text)
