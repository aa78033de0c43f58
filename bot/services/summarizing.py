"""From a submission to its outcomes."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.caps import MAX_LINKS_PER_MESSAGE
from bot.services.extracting import Extractor
from bot.services.loader import Loader, outlet_of
from bot.services.outcomes import BotCause, BotRefusedError, Outcome, Refused, Summarized
from bot.services.subjects import share_a_subject
from bot.services.submission import Owner, Submission
from bot.services.turns import Turns
from bot.storage.reports import Reports
from bot.storage.summaries import Medium
from summarizer.articles import Article
from summarizer.errors import RefusedError

REFUSALS = (RefusedError, BotRefusedError)
Load = asyncio.Task[Article]
Create = Callable[..., Awaitable[Summarized]]  # `Extractor.create`, for one submission


@dataclass(frozen=True)
class Summarizing:
    loader: Loader
    extractor: Extractor
    reports: Reports
    # A chat's summaries are made and shown one at a time: long ones do not interleave, two
    # resizes do not race, and no chat takes more than one thread.
    chat_turns: Turns = field(default_factory=Turns)

    async def outcomes(
        self,
        submission: Submission,
        owner: Owner,
        key: bytes,
        skip: int = 0,
        show_progress: Callable[[Load], Awaitable[None]] | None = None,
    ) -> AsyncGenerator[Outcome]:
        """An outcome for the text, or for each link or file after the first `skip`, in order.

        A repeat with the same key stores no second summary. The chat's turn lasts until the
        caller asks for the next outcome, so a caller that may stop early must use `aclosing`.
        """
        create = partial(self.extractor.create, submission, owner, key)
        if not submission.items:
            async with self.chat_turns.of(owner.chat_id):
                yield await self._of_text(submission, create)
        loads = {
            position: asyncio.create_task(self.loader.load(item, owner.person_id))
            for position, item in enumerate(submission.items[:MAX_LINKS_PER_MESSAGE])
            if position >= skip
        }
        try:
            for position, load in loads.items():
                await (show_progress(load) if show_progress else asyncio.wait([load]))
                async with self.chat_turns.of(owner.chat_id):
                    if position == 0 and _leads_elsewhere(submission, load):
                        yield await self._of_text(_without_links(submission), create)
                        return
                    yield await self._of_item(submission, create, position, load)
        finally:
            for load in loads.values():
                load.cancel()
            await asyncio.gather(*loads.values(), return_exceptions=True)
        if len(submission.items) > MAX_LINKS_PER_MESSAGE:
            yield Refused(BotCause.TOO_MANY)

    async def _of_text(self, submission: Submission, create: Create) -> Outcome:
        if submission.is_remark and submission.has_social_link:
            return await self._refuse(BotCause.SOCIAL_LINK)
        if submission.is_remark and (submission.has_other_media or not submission.text):
            return await self._refuse(BotCause.UNSUPPORTED)
        try:
            return await create(Article(submission.text))
        except REFUSALS as refusal:
            is_caption = submission.has_other_media and refusal.cause == BotCause.TOO_SHORT
            return await self._refuse(BotCause.UNSUPPORTED if is_caption else refusal.cause)

    async def _of_item(
        self, submission: Submission, create: Create, position: int, load: Load
    ) -> Outcome:
        item = submission.items[position]
        link = item if isinstance(item, str) else None
        try:
            article = await load
            outlet = link and outlet_of(article.url or link)
            return await create(article, Medium.LINK if link else Medium.FILE, position, outlet)
        except REFUSALS as refusal:
            refused = await self._refuse(refusal.cause, link)
        # With several links, the post's text is a round-up and not this link's story.
        if link is None or len(submission.links) > 1:
            return refused
        try:
            return (await create(Article(submission.text)))._replace(link_failure=refused.cause)
        except REFUSALS:
            return Refused(refused.cause)

    async def _refuse(self, cause: str, link: str | None = None) -> Refused:
        await self.reports.count_failure(cause, link and outlet_of(link))
        return Refused(cause, link)


def _leads_elsewhere(post: Submission, load: Load) -> bool:
    if not post.own_story or post.files or load.exception():
        return False
    return not share_a_subject(post.own_story, load.result().text)


def _without_links(post: Submission) -> Submission:
    return replace(post, text=post.own_story, links=())
