"""Looking through the whole database for damage."""

import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial

from bot.storage.chats import settings_in
from bot.storage.database import SIGNS_OF_DAMAGE, Store
from bot.storage.feedback import ALL_FEEDBACK, feedback_in
from bot.storage.inbox import UNFINISHED, unfinished_in
from bot.storage.schema import MIGRATIONS
from bot.storage.summaries import text_in
from bot.storage.weights import version_in

Unseal = Callable[[bytes], object]

_COLUMNS = """
    SELECT t.name, c.name, lower(c.type) FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'
"""


class Damage(Store):
    async def in_file(self) -> str | None:
        """The first fault in the file's pages, indexes and constraints."""
        [(verdict,)] = await self._database.run("PRAGMA integrity_check(1)")
        return None if verdict == "ok" else " ".join(verdict.split())

    async def in_rows(self, unseal: Unseal) -> dict[str, int]:
        """How many damaged rows each table has, at the least."""
        orphans = Counter(row[0] for row in await self._database.run("PRAGMA foreign_key_check"))
        return dict(orphans | await self._mistyped() | await self._unreadable(unseal))

    async def _mistyped(self) -> Counter[str]:
        """SQLite lets any column hold anything. A missing table or column raises."""
        with closing(sqlite3.connect(":memory:")) as model:
            model.executescript(";".join(MIGRATIONS))
            columns = model.execute(_COLUMNS).fetchall()
        found: Counter[str] = Counter()
        for table, column, kind in columns:
            sql = f"SELECT count(*) FROM {table} WHERE typeof({column}) NOT IN (?, 'null')"  # noqa: S608
            [(count,)] = await self._database.run(sql, (kind,))
            found |= Counter({table: count})
        return found

    async def _unreadable(self, unseal: Unseal) -> Counter[str]:
        readers: dict[str, tuple[str, Callable[[sqlite3.Row], object]]] = {
            "inbox": (UNFINISHED, partial(unfinished_in, unseal=unseal)),
            "texts": ("SELECT * FROM texts", lambda row: unseal(text_in(row).sealed)),
            "chats": ("SELECT * FROM chats", settings_in),
            "weights": ("SELECT * FROM weights", version_in),
            "feedback": (ALL_FEEDBACK, feedback_in),
            **{
                table: (f"SELECT sealed FROM {table}", lambda row: unseal(row["sealed"]))  # noqa: S608
                for table in ("subscriptions", "feeds", "feed_items", "stories", "fleeting")
            },
        }
        found: Counter[str] = Counter()
        for table, (sql, read) in readers.items():
            async for row in self._database.stream(sql):
                try:
                    read(row)
                except SIGNS_OF_DAMAGE:
                    found[table] += 1
        return found
