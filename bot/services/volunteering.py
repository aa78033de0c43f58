"""Which links in a group get a summary that nobody asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.services.found import Found
from bot.services.loader import destination_of, outlet_of
from bot.services.outcomes import BotCause, BotRefusedError
from bot.services.submission import Owner, Submission
from bot.services.working import work
from bot.storage.clock import DAY
from bot.storage.marks import Marks
from bot.storage.summaries import Medium
from bot.storage.vault import Vault
from bot.workers import digest_jobs, jobs
from bot.workers.pool import Workers


@dataclass(frozen=True)
class Volunteering:
    marks: Marks
    vault: Vault
    workers: Workers[jobs.ModelCard]

    async def worth_reading(
        self, posts: Sequence[Submission], owner: Owner, key: bytes
    ) -> list[Submission]:
        """What can be told from a link alone, so that the others are not even fetched."""
        chat = self.vault.pseudonym(owner.chat_id)
        return [
            post
            for post in posts
            if post.link
            and _is_on(owner.sites, post.link)
            and (
                not await self.marks.has(chat, self._mark(post.link))
                or await self.marks.has(chat, self._mark(post.link, key))
            )
        ]

    async def check(self, found: Found, owner: Owner, key: bytes) -> None:
        """Refuses an automatic summary of anything but news that is new to the chat."""
        link, chat = found.article.url or "", self.vault.pseudonym(owner.chat_id)
        if not owner.is_automatic:
            if owner.in_group and owner.chat_id and found.source is Medium.LINK:
                await self.marks.set_once(chat, self._mark(link), DAY)
            return
        if not _is_on(owner.sites, link):
            raise BotRefusedError(BotCause.OTHER_SITE)
        if not await work(self.workers, owner.claim, partial(digest_jobs.is_news, found.article)):
            raise BotRefusedError(BotCause.NOT_NEWS)
        # A second mark names the update, which may be replayed after a restart.
        if await self.marks.set_once(chat, self._mark(link), DAY):
            await self.marks.set_once(chat, self._mark(link, key), DAY)
        elif not await self.marks.has(chat, self._mark(link, key)):
            raise BotRefusedError(BotCause.SHARED_BEFORE)

    async def note_own_post(self, chat_id: int, message_id: int) -> None:
        await self.marks.set_once(*self._of_post(chat_id, message_id), DAY)

    async def is_own_post(self, chat_id: int, message_id: int) -> bool:
        return await self.marks.has(*self._of_post(chat_id, message_id))

    def _of_post(self, chat_id: int, message_id: int) -> tuple[bytes, bytes]:
        return self.vault.pseudonym(chat_id), self.vault.pseudonym(["posted", chat_id, message_id])

    def _mark(self, link: str, key: bytes = b"") -> bytes:
        url = destination_of(link)
        place = [outlet_of(link), url.path.rstrip("/"), url.query_string] if url else link
        return self.vault.pseudonym(["shared", place, key.hex()])


def _is_on(sites: Sequence[str], link: str) -> bool:
    return not sites or f".{outlet_of(link)}".endswith(tuple(f".{site}" for site in sites))
