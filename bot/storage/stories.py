"""The sealed articles behind the numbered buttons of digests."""

from typing import NamedTuple

from bot.storage.database import Store, insert
from bot.storage.upkeep import TEXT_SECONDS


class StoredStory(NamedTuple):
    """One from a feed is nobody's, and has no chat."""

    id: int
    sealed: bytes
    chat: bytes | None = None
    asker: bytes | None = None
    author: bytes | None = None


class Stories(Store):
    async def add(self, story: StoredStory) -> None:
        await self._database.transact(
            insert("stories", "REPLACE", **story._asdict(), created_at=self.now())
        )

    async def get(self, story_id: int) -> StoredStory | None:
        row = await self._database.one(
            "SELECT id, sealed, chat, asker, author FROM stories WHERE id = ? AND created_at > ?",
            (story_id, self.now() - TEXT_SECONDS),
        )
        return StoredStory(*row) if row else None
