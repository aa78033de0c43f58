"""What each chat follows, and when its daily digest is due."""

import sqlite3
from collections.abc import Collection

from bot.storage.database import Statement, Store
from bot.storage.feeds import DROP_UNFOLLOWED

_OWN_ID = "(SELECT id FROM subscriptions WHERE chat = :chat)"
_SAVE = """
    INSERT INTO subscriptions (chat, sealed, history, due_at, used_at)
    VALUES (:chat, :sealed, :history, :due_at, :now)
    ON CONFLICT (chat) DO UPDATE
    SET sealed = :sealed, history = :history, due_at = :due_at, used_at = :now
"""
_UNFOLLOW_ALL = f"DELETE FROM follows WHERE subscription_id = {_OWN_ID}"  # noqa: S608
_FOLLOW = f"INSERT INTO follows (subscription_id, source) VALUES ({_OWN_ID}, :source)"  # noqa: S608


class Subscriptions(Store):
    async def of_chat(self, chat: bytes) -> sqlite3.Row | None:
        return await self._database.one("SELECT * FROM subscriptions WHERE chat = ?", (chat,))

    async def get(self, subscription_id: int) -> sqlite3.Row | None:
        sql = "SELECT * FROM subscriptions WHERE id = ?"
        return await self._database.one(sql, (subscription_id,))

    async def save(
        self,
        chat: bytes,
        sealed: bytes,
        history: bytes,
        due_at: int | None,
        sources: Collection[bytes],
        *also: Statement,
    ) -> None:
        row = {"chat": chat, "sealed": sealed, "history": history, "due_at": due_at}
        await self._database.transact(
            (_SAVE, row | {"now": self.now()}),
            (_UNFOLLOW_ALL, {"chat": chat}),
            *((_FOLLOW, {"chat": chat, "source": source}) for source in sources),
            *also,
            (DROP_UNFOLLOWED, ()),
        )

    async def record_sent(self, subscription_id: int, history: bytes, due_at: int | None) -> bool:
        """False if the subscription has been deleted."""
        sql = "UPDATE subscriptions SET history = ?, due_at = ?, used_at = ? WHERE id = ?"
        return bool(
            await self._database.change((sql, (history, due_at, self.now(), subscription_id)))
        )

    async def due(self) -> list[int]:
        sql = "SELECT id FROM subscriptions WHERE due_at <= ? ORDER BY due_at, id"
        return [row["id"] for row in await self._database.run(sql, (self.now(),))]

    async def followed(self) -> set[bytes]:
        rows = await self._database.run("SELECT DISTINCT source FROM follows")
        return {row["source"] for row in rows}

    async def move(self, subscription_id: int, chat: bytes, sealed: bytes) -> None:
        """Follow a group that has become a supergroup."""
        await self._database.run(
            "UPDATE OR REPLACE subscriptions SET chat = ?, sealed = ? WHERE id = ?",
            (chat, sealed, subscription_id),
        )

    async def remove(self, chat: bytes) -> None:
        await self._database.transact(
            ("DELETE FROM subscriptions WHERE chat = ?", (chat,)), (DROP_UNFOLLOWED, ())
        )
