"""How long things are kept, and the care of the database file."""

import sqlite3
from pathlib import Path

from bot.storage.clock import DAY, Clock
from bot.storage.database import Store, insert
from bot.storage.feeds import DROP_UNFOLLOWED
from bot.storage.opening import open_database

TEXT_SECONDS = 2 * DAY
HISTORY_SECONDS = 3 * DAY  # of the stories that a chat was sent
UNRATED_SECONDS = 30 * DAY
RECORD_SECONDS = 365 * DAY

ROWS_AT_A_TIME = 10  # deleting takes as much room in the log as the rows had, on a full disk too

# Telegram redelivers an update for a day at most, so the inbox keeps its keys long enough.
_SEALED_TABLES = ("texts", "inbox", "stories")
_PRUNE_SEALED = """
    DELETE FROM {0} WHERE rowid IN (SELECT rowid FROM {0} WHERE created_at <= :text LIMIT :rows)
"""
# A row that a wrong clock dated in the future would outstay its time.
_REDATE = "UPDATE {0} SET created_at = :now WHERE created_at > :tomorrow"
# Format 1 did not note the time, so there the newest row stands in.
_LAST_KNOWN_TIME = """
    SELECT coalesce(
        (SELECT known_at FROM clock WHERE typeof(known_at) = 'integer'),
        (SELECT max(at) FROM (
            SELECT created_at AS at FROM summaries UNION ALL SELECT created_at FROM inbox
            UNION ALL SELECT changed_at FROM chats UNION ALL SELECT changed_at FROM people
        ) WHERE typeof(at) = 'integer'))
"""
_PRUNE_RECORDS = (
    "DELETE FROM corrections WHERE NOT saved AND created_at <= :text",
    """DELETE FROM extracts WHERE created_at <= :unrated
       AND id NOT IN (SELECT extract_id FROM ratings)
       AND id NOT IN (SELECT extract_id FROM corrections)""",
    "DELETE FROM summaries WHERE created_at <= :record",
    "DELETE FROM failures WHERE day <= :record",
    "DELETE FROM marks WHERE expires_at <= :now",
    "UPDATE subscriptions SET history = NULL WHERE used_at <= :history AND history IS NOT NULL",
    "DELETE FROM subscriptions WHERE used_at <= :record AND due_at IS NULL",
    DROP_UNFOLLOWED,
    # Of feeds that are no longer polled. Their rows stay, for a poll may have just begun.
    """DELETE FROM feed_items WHERE dated_at < :text
       AND feed IN (SELECT feed FROM feeds WHERE polled_at <= :text)""",
    """DELETE FROM chats WHERE changed_at <= :record
       AND chat NOT IN (SELECT chat FROM summaries UNION SELECT chat FROM subscriptions)""",
    """DELETE FROM people WHERE changed_at <= :record
       AND reader NOT IN (SELECT reader FROM feedback)""",
)


class Upkeep(Store):
    async def key_fingerprint(self) -> bytes | None:
        row = await self._database.one("SELECT fingerprint FROM encryption")
        return row["fingerprint"] if row else None

    async def bind_key(self, fingerprint: bytes) -> None:
        await self._database.transact(insert("encryption", id=1, fingerprint=fingerprint))

    async def resume_clock(self) -> None:
        """From here on, doubt a system clock that is far from the time of the last run."""
        try:
            [(last_known,)] = await self._database.run(_LAST_KNOWN_TIME)
        except sqlite3.DatabaseError:
            last_known = 0  # with the file damaged, no time is believed until it is confirmed
        self._database.clock = Clock(last_known)

    def witness_time(self, moment: float) -> None:
        self._database.clock.witness(moment)

    async def note_time(self) -> None:
        await self._database.transact(insert("clock", "REPLACE", id=1, known_at=self.now()))

    async def leave_room(self) -> None:
        await self._database.leave_room()

    async def prune_texts(self) -> None:
        """Quick enough to run every few seconds."""
        now = self.now()
        values = {"now": now, "tomorrow": now + DAY, "text": now - TEXT_SECONDS}
        for table in _SEALED_TABLES:
            prune = (_PRUNE_SEALED.format(table), values | {"rows": ROWS_AT_A_TIME})
            while await self._database.change(prune):
                pass
            await self._database.run(_REDATE.format(table), values)

    async def prune_records(self) -> None:
        now = self._database.clock.earliest()
        cutoffs = {
            "now": now,
            "text": now - TEXT_SECONDS,
            "history": now - HISTORY_SECONDS,
            "unrated": now - UNRATED_SECONDS,
            "record": now - RECORD_SECONDS,
        }
        for sql in _PRUNE_RECORDS:
            await self._database.run(sql, cutoffs)

    async def empty_log(self) -> bool:
        """Deleted rows are zeroed in the file, but live on in its write-ahead log until this.

        False if another process is still reading from the log.
        """
        [(busy, _, _)] = await self._database.run("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    async def back_up(self, target: Path) -> None:
        """Write a consistent copy to an empty or missing file, while others go on writing."""
        await self._database.run("VACUUM INTO ?", (str(target),))

    async def try_writing(self) -> None:
        """Raises if the file cannot be written. Changes nothing."""
        [(version,)] = await self._database.run("PRAGMA user_version")
        await self._database.run(f"PRAGMA user_version = {version}")

    async def look_for_damage(self) -> None:
        """Read every page, on a connection of its own so that nobody waits."""
        path = self._database.path
        async with open_database(path, patient=False, migrate=False) as reader:
            try:
                [(verdict,)] = await reader.run("PRAGMA quick_check(1)")
            except sqlite3.OperationalError:
                raise  # no sign of damage: the file is locked, say
            except sqlite3.DatabaseError as error:
                verdict = str(error)
        if verdict != "ok":
            self._database.report_damaged_file(" ".join(verdict.split()))
