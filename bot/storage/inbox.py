"""Updates that Telegram has been told we have, kept until they are answered."""

from collections.abc import Sequence

from bot.storage.database import Rows, Store, now


class Inbox(Store):
    async def add(self, key: bytes, sealed: bytes) -> bool:
        """False for an update that has come before."""
        rows = await self._database.run(
            "INSERT OR IGNORE INTO inbox (key, sealed, created_at) VALUES (?, ?, ?) RETURNING 1",
            (key, sealed, now()),
            durable=True,  # whatever else a power cut loses is made again from this
        )
        return bool(rows)

    async def unfinished(self) -> Rows:
        return await self._database.run(
            "SELECT key, sealed, tries, answers_sent FROM inbox"
            " WHERE sealed IS NOT NULL ORDER BY position"
        )

    async def count_try(self, key: bytes) -> None:
        await self._database.run("UPDATE inbox SET tries = tries + 1 WHERE key = ?", (key,))

    async def excuse_unfinished(self) -> None:
        """After an orderly stop, no update is suspected of crashing the process."""
        await self._database.run("UPDATE inbox SET tries = 1 WHERE sealed IS NOT NULL")

    async def record_progress(self, key: bytes, answers_sent: int) -> None:
        await self._database.run(
            "UPDATE inbox SET answers_sent = ? WHERE key = ?", (answers_sent, key)
        )

    async def finish(self, keys: Sequence[bytes]) -> None:
        marks = ", ".join("?" * len(keys))
        await self._database.run(f"UPDATE inbox SET sealed = NULL WHERE key IN ({marks})", keys)  # noqa: S608
