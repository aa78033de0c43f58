"""The sealed articles behind the numbered buttons of digests."""

from typing import NamedTuple

from bot.storage.database import Store
from bot.storage.upkeep import TEXT_SECONDS

_ADD = """
    INSERT OR REPLACE INTO stories (id, sealed, chat, asker, author, feed, created_at)
    SELECT :id, :sealed, :chat, :asker, :author, :feed, :now
    WHERE :feed IS NULL OR :feed IN (SELECT feed FROM feeds)
"""


class StoredStory(NamedTuple):
    """One from a feed is nobody's, and has no chat."""

    id: int
    sealed: bytes
    chat: bytes | None = None
    asker: bytes | None = None
    author: bytes | None = None
    created_at: int | None = None  # once it is stored


class Stories(Store):
    async def add(self, story: StoredStory, feed: bytes | None) -> None:
        """One from a feed goes with that feed, which may have gone already."""
        await self._database.run(_ADD, story._asdict() | {"feed": feed, "now": self.now()})

    async def get(self, story_id: int) -> StoredStory | None:
        row = await self._database.one(
            "SELECT id, sealed, chat, asker, author, created_at FROM stories"
            " WHERE id = ? AND created_at > ?",
            (story_id, self.now() - TEXT_SECONDS),
        )
        return StoredStory(*row) if row else None
