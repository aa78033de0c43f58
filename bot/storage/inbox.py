"""Updates that Telegram has been told we have, kept until they are answered."""

import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from bot.storage.database import Store, insert

UNFINISHED = "SELECT * FROM inbox WHERE sealed IS NOT NULL ORDER BY position"


class Unfinished(NamedTuple):
    key: bytes
    content: dict[str, Any]
    tries: int


def unfinished_in(row: sqlite3.Row, unseal: Callable[[bytes], Any]) -> Unfinished:
    if not isinstance(row["key"], bytes):
        raise TypeError("not a key")
    content = dict(unseal(row["sealed"]))
    return Unfinished(row["key"], content, int(row["tries"]))


class Inbox(Store):
    async def add(self, key: bytes, sealed: bytes) -> bool:
        """False for an update that has come before."""
        added = await self._database.change(
            insert("inbox", "IGNORE", key=key, sealed=sealed, created_at=self.now()),
            durable=True,  # whatever else a power cut loses is made again from this
        )
        return bool(added)

    async def unfinished(self, unseal: Callable[[bytes], Any]) -> tuple[list[Unfinished], int]:
        """The unanswered updates, and how many more were damaged and have been cleared."""
        rows, sound = await self._database.run(UNFINISHED), []
        for row in rows:
            if update := self._database.read("inbox", row, partial(unfinished_in, unseal=unseal)):
                sound.append(update)
            else:  # the key goes too, so that Telegram's copy is taken if it comes again
                await self._database.run("DELETE FROM inbox WHERE position = ?", (row["position"],))
        return sound, len(rows) - len(sound)

    async def count_try(self, key: bytes) -> None:
        await self._database.run("UPDATE inbox SET tries = tries + 1 WHERE key = ?", (key,))

    async def excuse_unfinished(self) -> None:
        """After an orderly stop, no update is suspected of crashing the process."""
        await self._database.run("UPDATE inbox SET tries = 1 WHERE sealed IS NOT NULL")

    async def finish(self, keys: Sequence[bytes]) -> None:
        clear = "UPDATE inbox SET sealed = NULL WHERE key = ?"
        if keys:
            await self._database.transact(*((clear, (key,)) for key in keys))
