"""From what a reader sends to its outcome: one story's summary, or a digest of several."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import islice

from bot.caps import MAX_LINKS_CONSIDERED, STORIES_PER_DIGEST
from bot.services.bundling import Bundler
from bot.services.extracting import Extractor
from bot.services.finding import Finder, Progress, Search
from bot.services.found import Found
from bot.services.loader import destination_of
from bot.services.outcomes import (
    REFUSALS,
    Digested,
    ExpiredError,
    Headline,
    Outcome,
    Refused,
    Summarized,
    Unshortened,
)
from bot.services.submission import Owner, Submission
from bot.services.volunteering import Volunteering
from bot.storage.summaries import Medium
from bot.turns import Turns
from summarizer.articles import Article
from summarizer.articles.bijoy import BANGLA_LETTER
from summarizer.batches.link_lists import is_link_list, read_link_list

LONGEST_SHOWN_WHOLE = 1_500
LIST_OPENING_CHARACTERS = 20_000  # which tell a file of links from a story


@dataclass(frozen=True)
class Summarizing:
    finder: Finder
    extractor: Extractor
    bundler: Bundler
    volunteering: Volunteering
    _reply_turns: Turns = field(default_factory=Turns)

    def reply_turn(self, owner: Owner) -> asyncio.Semaphore:
        """A person's summaries in a chat are made and shown one by one, lest they interleave."""
        return self._reply_turns.of((owner.chat_id, owner.claim))

    @asynccontextmanager
    async def outcome(
        self, submissions: Sequence[Submission], owner: Owner, key: bytes, progress: Progress
    ) -> AsyncIterator[Outcome]:
        """Show it inside: until then the owner keeps their turn.

        A repeat with the same key stores no second summary.
        """
        posts = _distinct([post for each in submissions for post in each.stories()])
        if owner.is_automatic:
            posts = await self.volunteering.worth_reading(posts, owner, key)
            posts = posts[:STORIES_PER_DIGEST]  # a link that is not shown may be shared again
        async with AsyncExitStack() as loaded, AsyncExitStack() as turn:

            async def summarize(found: Found) -> Summarized | Headline | list[Submission]:
                if links := _several_links(posts[0], found):
                    return posts[0].each_of(links)
                await self.volunteering.check(found, owner, key)
                return await self._in_turn(found, owner, key, turn)

            made: Outcome | list[Submission] = posts
            if len(posts) == 1:
                made = await Search(self.finder, posts[0], owner, loaded, progress).run(summarize)
            if isinstance(made, list):
                await loaded.aclose()
                digest = await self.bundler.digest(_distinct(made), owner, key, progress)
                made = await self._if_one_story(digest, owner, key, turn)
            yield made

    @asynccontextmanager
    async def opened(
        self, take: Callable[[], Awaitable[Found]], owner: Owner, key: bytes, progress: Progress
    ) -> AsyncIterator[Outcome]:
        """The usual summary of a story that was kept for a button, while `take` still finds it."""
        found = await take()
        async with AsyncExitStack() as held:
            if not found.article.text and found.article.url:
                post = Submission(links=[found.article.url], is_teaser=True)
                made = await held.enter_async_context(self.outcome([post], owner, key, progress))
            else:
                try:
                    made = await self._in_turn(found, owner, key, held)
                except REFUSALS as refusal:
                    made = Refused(refusal.cause)
                if isinstance(made, Summarized) and found.kept_since:
                    await self._drop_if_forgotten(made, take)
            is_shown_whole = isinstance(made, Refused) and _is_fit_to_show(found.article)
            yield Unshortened(found.article) if is_shown_whole else made

    async def _drop_if_forgotten(
        self, copy: Summarized, take_original: Callable[[], Awaitable[Found]]
    ) -> None:
        """Its author may have sent /forget while the copy was being made."""
        try:
            await take_original()
        except ExpiredError:
            await self.extractor.storage.summaries.remove(copy.extract.summary_id)
            raise

    async def _in_turn(
        self, found: Found, owner: Owner, key: bytes, kept: AsyncExitStack
    ) -> Summarized | Headline:
        async with AsyncExitStack() as turn:
            await turn.enter_async_context(self.reply_turn(owner))
            made = await self.extractor.create(found, owner, key)
            kept.push_async_exit(turn.pop_all())
        return made

    async def _if_one_story(
        self, digest: Digested, owner: Owner, key: bytes, turn: AsyncExitStack
    ) -> Outcome:
        """With only one article readable, it gets its usual summary if it is long enough."""
        if digest.cut_at or sum(len(each.story.sources) for each in digest.stories) != 1:
            return digest
        found = await self.bundler.shelf.take(digest.stories[0].id)
        try:
            made = await self._in_turn(found, owner, key, turn)
        except REFUSALS:
            return digest
        return made._replace(unread=digest.unread) if isinstance(made, Summarized) else digest


def _is_fit_to_show(article: Article) -> bool:
    """Not Bijoy, which only a worker converts, nor OCR, whose numbers may be doubtful."""
    text = article.text
    is_bangla = not text or bool(BANGLA_LETTER.search(text))
    return len(text) <= LONGEST_SHOWN_WHOLE and is_bangla and not article.by_ocr


def _distinct(posts: Sequence[Submission]) -> list[Submission]:
    """Each link or text once, however many channels passed it on."""
    distinct: dict[object, Submission] = {}
    for post in posts:
        own = (post.text, *post.files, *post.pictures)
        distinct.setdefault(destination_of(post.link) or post.link if post.link else own, post)
    return list(distinct.values())


def _several_links(post: Submission, found: Found) -> Sequence[str]:
    """Those of a file of links, or of a post that turns out to be about the first of its own."""
    text = found.article.text
    if found.source is Medium.LINK and len(post.links) > 1:
        return post.links
    if found.source is Medium.FILE and is_link_list(text[:LIST_OPENING_CHARACTERS]):
        links = filter(None, (item.article.url for item in read_link_list("", text)))
        return list(islice(links, MAX_LINKS_CONSIDERED))
    return ()
