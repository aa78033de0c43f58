"""Summaries of text, links and files."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from telegram import Chat, Document

from bot.handlers.context import Request
from bot.messages.orders import Order, order_in, order_in_command
from bot.messages.posts import outlet_of
from bot.refusals import BotCause, BotRefusedError
from bot.replies.text import shorten
from bot.storage.summaries import Origin, Source, stable_id
from bot.summarizing import Version
from summarizer.articles import Article
from summarizer.errors import RefusedError
from summarizer.limits import MAX_LINKS_PER_MESSAGE

REFUSALS = (RefusedError, BotRefusedError)
LONGEST_LINK = 200  # enough to tell which of several failed


async def on_private_message(request: Request) -> None:
    await _Job(request, order_in(request.messages)).run()


async def on_summarize(request: Request) -> None:
    order = order_in_command(request.messages)
    if order.length and not order.length.is_valid:
        await request.say("problem.bad_length")
    elif order.is_empty:
        # A basic group leaves out the replied-to message, so this may have been a reply.
        is_basic = request.chat.type == Chat.GROUP
        await request.say("help.hint_in_basic_group" if is_basic else "help.hint")
    else:
        await _Job(request, order).run()


async def on_group_link(request: Request) -> None:
    """Automatic summaries. Nobody asked, so nothing is said of a link that fails."""
    order = order_in(request.messages)
    await _Job(request, order, quiet=True).summarize_each(order.post.links)


@dataclass(frozen=True, slots=True)
class _Job:
    request: Request
    order: Order
    quiet: bool = False

    async def run(self) -> None:
        post = self.order.post
        if self.order.files:
            await self.summarize_each(self.order.files)
        elif not post.is_article:
            await self.summarize_each(post.links)
        elif post.is_remark and post.has_social_link:
            await self._refuse(BotCause.SOCIAL_LINK)
        elif post.is_remark and (self.order.has_other_media or not post.text):
            await self._refuse(BotCause.UNSUPPORTED)
        else:
            await self._summarize_post()

    async def summarize_each(self, items: Sequence[str | Document]) -> None:
        """Load them all at once and answer in order, skipping any answered before a crash."""
        request, taken = self.request, items[:MAX_LINKS_PER_MESSAGE]
        loads = {
            position: asyncio.create_task(request.services.loader.load(item, request.person_id))
            for position, item in enumerate(taken)
            if position >= request.arrival.answers_sent
        }
        try:
            for position, load in loads.items():
                await self._summarize_loaded(position, taken[position], load)
                if position + 1 < len(items):
                    await request.storage.inbox.record_progress(request.arrival.key, position + 1)
        finally:
            for load in loads.values():
                load.cancel()
            await asyncio.gather(*loads.values(), return_exceptions=True)
        if len(items) > len(taken) and not self.quiet:
            await request.say("summary.too_many")

    async def _summarize_post(self) -> None:
        try:
            await self._summarize(0, Article(self.order.post.text), Source.TEXT)
        except REFUSALS as refusal:
            is_caption = self.order.has_other_media and refusal.cause == BotCause.TOO_SHORT
            await self._refuse(BotCause.UNSUPPORTED if is_caption else refusal.cause)

    async def _summarize_loaded(
        self, position: int, item: str | Document, load: asyncio.Task[Article]
    ) -> None:
        link = item if isinstance(item, str) else None
        try:
            if not self.quiet and not load.done():
                async with self.request.services.outbox.typing(self.request.address):
                    await asyncio.wait([load])
            article = await load
            outlet = link and outlet_of(article.url or link)
            await self._summarize(position, article, Source.LINK if link else Source.FILE, outlet)
        except REFUSALS as refusal:
            await self._refuse(refusal.cause, link)

    async def _summarize(
        self, position: int, article: Article, source: Source, outlet: str | None = None
    ) -> None:
        async with self.request.services.chat_turns.of(self.request.chat.id):
            await self.request.show(await self._create(position, article, source, outlet))

    async def _refuse(self, cause: str, link: str | None = None) -> None:
        request = self.request
        await request.storage.reports.count_failure(cause, link and outlet_of(link))
        if self.quiet:
            return
        # With several links, the post's text is a digest and not this link's story.
        is_only_link = link is not None and len(self.order.post.links) == 1
        if link and not is_only_link:
            problem = request.words(f"refusal.{cause}")
            await request.say(
                "summary.failed_link", link=shorten(link, LONGEST_LINK), problem=problem
            )
        elif not (is_only_link and await self._summarize_post_instead(cause)):
            await request.say(f"refusal.{cause}")

    async def _summarize_post_instead(self, cause: str) -> bool:
        request = self.request
        async with request.services.chat_turns.of(request.chat.id):
            try:
                version = await self._create(0, Article(self.order.post.text), Source.TEXT, None)
            except REFUSALS:
                return False
            await request.say("summary.post_instead", problem=request.words(f"refusal.{cause}"))
            await request.show(version)
        return True

    async def _create(
        self, position: int, article: Article, source: Source, outlet: str | None
    ) -> Version:
        request, author_id = self.request, self.order.author_id
        # In private, whatever the reader hands over is theirs to rate, a quote included.
        author_id = author_id if request.in_group else request.person_id
        origin = Origin(
            summary_id=stable_id(request.arrival.key + f"{position} {source}".encode()),
            chat=request.chat_key,
            in_group=request.in_group,
            asker=request.reader,
            author=request.services.vault.pseudonym(author_id) if author_id else None,
            source=source,
            outlet=outlet,
        )
        length = self.order.length or request.settings.length
        return await request.services.summarizing.create(origin, article, length)
