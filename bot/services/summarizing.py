"""From a submission to its outcomes."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import partial

from bot.caps import MAX_ARTICLES_PER_PERSON, MAX_LINKS_PER_MESSAGE
from bot.services.extracting import Extractor
from bot.services.loader import Loader, outlet_of
from bot.services.outcomes import BotCause, BotRefusedError, Outcome, Refused, Summarized
from bot.services.subjects import share_a_subject
from bot.services.submission import Attachment, Owner, Submission
from bot.services.working import Room
from bot.storage.reports import Reports
from bot.storage.summaries import Medium
from bot.turns import Claim, Turns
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
    # One person's summaries in a chat are made and shown one at a time, so they do not interleave.
    reply_turns: Turns = field(default_factory=Turns)
    # Nothing is loaded for someone who has this many articles waiting for their replies.
    places: Turns = field(default_factory=lambda: Turns(MAX_ARTICLES_PER_PERSON))
    room: Room = field(default_factory=Room)

    async def outcomes(
        self,
        submission: Submission,
        owner: Owner,
        key: bytes,
        skip: int = 0,
        show_progress: Callable[[Load], Awaitable[None]] | None = None,
    ) -> AsyncGenerator[Outcome]:
        """An outcome for the text, or for each link or file after the first `skip`, in order.

        A repeat with the same key stores no second summary. The owner's turn lasts until the
        caller asks for the next outcome, so a caller that may stop early must use `aclosing`.
        """
        create = partial(self.extractor.create, submission, owner, key)
        turn = self.reply_turns.of((owner.chat_id, owner.claim))
        if not submission.items:
            async with turn:
                yield await self._of_text(submission, create)
        items = list(enumerate(submission.items[:MAX_LINKS_PER_MESSAGE]))[skip:]
        holds = {position: AsyncExitStack() for position, _ in items}
        loads = {
            position: asyncio.create_task(self._load(item, owner.claim, holds[position]))
            for position, item in items
        }
        try:
            for position, hold in holds.items():
                load = loads[position]
                await (show_progress(load) if show_progress else asyncio.wait([load]))
                async with hold, turn:
                    if position == 0 and _leads_elsewhere(submission, load):
                        yield await self._of_text(_without_links(submission), create)
                        return
                    yield await self._of_item(submission, create, position, load)
                del loads[position]
        finally:
            for load in loads.values():
                load.cancel()
            try:
                await asyncio.gather(*loads.values(), return_exceptions=True)
            finally:
                for hold in holds.values():
                    await hold.aclose()
        if len(submission.items) > MAX_LINKS_PER_MESSAGE:
            yield Refused(BotCause.TOO_MANY)

    async def _load(self, item: str | Attachment, claim: Claim, hold: AsyncExitStack) -> Article:
        await hold.enter_async_context(self.places.of(claim))
        try:
            article = await self.loader.load(item, claim)
        except REFUSALS as refusal:
            refusal.__context__ = None
            raise refusal.with_traceback(None) from None  # its frames hold the whole download
        hold.enter_context(self.room.holding(article.text))
        return article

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
