"""The feeds that are polled, and their items of the last two days."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.storage.database import Rows, Statement, Store, insert

DROP_UNFOLLOWED = """
    DELETE FROM feeds WHERE NOT is_listed
    AND NOT EXISTS (SELECT 1 FROM follows WHERE source = feed)
"""
POLLED_LATELY_SECONDS = 3600
ROWS_AT_A_TIME = 50  # so that replies get their turns in between

# A feed may lose its last follower while it is being polled.
_ADD_ITEM = """
    INSERT OR REPLACE INTO feed_items (feed, version, item, dated_at, sealed)
    SELECT feed, :version, :item, :dated_at, :sealed FROM feeds WHERE feed = :feed
"""
# What the feed still lists stays, or an item with no date would come back as new.
_TRIM = """
    DELETE FROM feed_items WHERE feed = :feed
    AND item NOT IN (SELECT value FROM json_each(:listed))
    AND (dated_at < :oldest OR id NOT IN (
        SELECT id FROM feed_items WHERE feed = :feed ORDER BY dated_at DESC LIMIT :most))
"""
# One statement, lest items that arrive between two be taken for ones that a chat has seen.
_NEWEST = """
    SELECT id, is_listed FROM (
        SELECT id, is_listed,
            row_number() OVER (PARTITION BY is_listed ORDER BY dated_at DESC) AS place
        FROM feed_items JOIN feeds USING (feed) WHERE dated_at >= :oldest)
    WHERE place <= CASE WHEN is_listed THEN :listed ELSE :others END
"""


class NewItem(NamedTuple):
    item: int
    version: bytes
    dated_at: int
    sealed: bytes


def adding_own_feed(feed: bytes, sealed: bytes) -> Statement:
    return insert("feeds", "IGNORE", feed=feed, is_listed=False, sealed=sealed)


class Feeds(Store):
    async def start_listed(self, feed: bytes, sealed: bytes) -> None:
        """In place of a row that is missing or damaged."""
        row = insert("feeds", "REPLACE", feed=feed, is_listed=True, sealed=sealed)
        await self._database.transact(row)

    async def get(self, feed: bytes) -> sqlite3.Row | None:
        return await self._database.one("SELECT * FROM feeds WHERE feed = ?", (feed,))

    async def of_readers(self) -> set[bytes]:
        """Those that are not in the catalogue."""
        rows = await self._database.run("SELECT feed FROM feeds WHERE NOT is_listed")
        return {row["feed"] for row in rows}

    async def without_news(self, since: int) -> set[bytes]:
        """Those that have just been read, and have no item since then."""
        rows = await self._database.run(
            "SELECT feed FROM feeds WHERE polled_at >= :lately AND NOT failures"
            " EXCEPT SELECT feed FROM feed_items WHERE dated_at >= :since",
            {"since": since, "lately": self.now() - POLLED_LATELY_SECONDS},
        )
        return {row["feed"] for row in rows}

    async def record_poll(
        self, feed: bytes, was: bytes, sealed: bytes, wait: int, failures: int
    ) -> None:
        """Unless the feed was dropped and added again meanwhile, and so has lost its items."""
        await self._database.run(
            "UPDATE feeds SET sealed = ?, polled_at = ?, due_at = ?, failures = ?"
            " WHERE feed = ? AND sealed = ?",
            (sealed, self.now(), self.now() + wait, failures, feed, was),
        )

    async def versions(self, feed: bytes) -> dict[int, sqlite3.Row]:
        sql = "SELECT item, version, dated_at FROM feed_items WHERE feed = ?"
        return {row["item"]: row for row in await self._database.run(sql, (feed,))}

    async def add_items(self, feed: bytes, items: Sequence[NewItem]) -> None:
        rows = [(_ADD_ITEM, {"feed": feed, **item._asdict()}) for item in items]
        for start in range(0, len(rows), ROWS_AT_A_TIME):
            await self._database.transact(*rows[start : start + ROWS_AT_A_TIME])

    async def trim(self, feed: bytes, listed: Collection[int], oldest: int, most: int) -> None:
        values = {"feed": feed, "listed": json.dumps(list(listed)), "oldest": oldest, "most": most}
        await self._database.run(_TRIM, values)

    async def newest(self, oldest: int, listed: int, others: int) -> list[list[int]]:
        """The ids of at most so many items of the catalogue, and of readers' own feeds."""
        values = {"oldest": oldest, "listed": listed, "others": others}
        rows = await self._database.run(_NEWEST, values)
        return [[row["id"] for row in rows if row["is_listed"] == kind] for kind in (True, False)]

    async def items(self, ids: Sequence[int]) -> Rows:
        sql = "SELECT * FROM feed_items WHERE id IN (SELECT value FROM json_each(?))"
        return await self._database.run(sql, (json.dumps(ids),))
