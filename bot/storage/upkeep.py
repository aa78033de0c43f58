"""How long things are kept, and the care of the database file."""

from pathlib import Path

from bot.storage.database import DAY, Store, insert, now

TEXT_SECONDS = 2 * DAY
UNRATED_SECONDS = 30 * DAY
RECORD_SECONDS = 365 * DAY

_PRUNE_TEXTS = (
    "DELETE FROM texts WHERE created_at <= :text",
    # Telegram redelivers an update for a day at most.
    "DELETE FROM inbox WHERE created_at <= :text",
)
_PRUNE_RECORDS = (
    "DELETE FROM corrections WHERE NOT saved AND created_at <= :text",
    """DELETE FROM extracts WHERE created_at <= :unrated
       AND id NOT IN (SELECT extract_id FROM ratings)
       AND id NOT IN (SELECT extract_id FROM corrections)""",
    "DELETE FROM summaries WHERE created_at <= :record",
    "DELETE FROM failures WHERE day <= :record",
    "DELETE FROM chats WHERE changed_at <= :record AND chat NOT IN (SELECT chat FROM summaries)",
    """DELETE FROM people WHERE changed_at <= :record
       AND reader NOT IN (SELECT reader FROM feedback)""",
)


class Upkeep(Store):
    async def key_fingerprint(self) -> bytes | None:
        row = await self._database.one("SELECT fingerprint FROM encryption")
        return bytes(row["fingerprint"]) if row else None

    async def bind_key(self, fingerprint: bytes) -> None:
        await self._database.transact(insert("encryption", id=1, fingerprint=fingerprint))

    async def prune_texts(self) -> None:
        """Quick enough to run every few seconds."""
        await self._prune(_PRUNE_TEXTS)

    async def prune_records(self) -> None:
        await self._prune(_PRUNE_RECORDS)

    async def empty_log(self) -> bool:
        """Deleted rows are zeroed in the file, but live on in its write-ahead log until this.

        False if another process is still reading from the log.
        """
        [(busy, _, _)] = await self._database.run("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    async def back_up(self, target: Path) -> None:
        """Write a consistent copy to an empty or missing file, while others go on writing."""
        await self._database.run("VACUUM INTO ?", (str(target),))

    async def integrity(self) -> str:
        """'ok', or the first fault."""
        [(verdict,)] = await self._database.run("PRAGMA quick_check(1)")
        return str(verdict)

    async def _prune(self, statements: tuple[str, ...]) -> None:
        cutoffs = {
            "text": now() - TEXT_SECONDS,
            "unrated": now() - UNRATED_SECONDS,
            "record": now() - RECORD_SECONDS,
        }
        for sql in statements:
            await self._database.run(sql, cutoffs)
