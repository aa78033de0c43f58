"""The SQLite connection: opening, migrating, transactions, and waiting out trouble."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.storage.schema import MIGRATIONS
from summarizer.errors import SetupError

log = logging.getLogger(__name__)

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]
Rows = list[sqlite3.Row]

DAY = 86_400
BUSY_SECONDS = 2
RETRY_SECONDS = 0.5
PASSING_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
}
PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""


def now() -> int:
    return int(time.time())


class Database:
    def __init__(self, connection: aiosqlite.Connection, *, patient: bool) -> None:
        self._connection = connection
        self._patient = patient
        # Tasks share the connection, and none may stray into another's transaction.
        self._turn = asyncio.Lock()

    async def run(self, sql: str, parameters: Parameters = ()) -> Rows:
        return await self._in_turn(lambda: self._fetch(sql, parameters))

    async def one(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.run(sql, parameters)), None)

    async def transact(self, *statements: Statement) -> Rows:
        """Run all of the statements or none, and return the rows of the last."""
        return await self._in_turn(lambda: self._transact(statements))

    async def stream(self, sql: str, parameters: Parameters = ()) -> AsyncIterator[sqlite3.Row]:
        """Rows from one snapshot, a few at a time. For commands, not for the running bot."""
        async with self._connection.execute(sql, parameters) as cursor:
            while rows := await cursor.fetchmany(1000):
                for row in rows:
                    yield row

    async def migrate(self, path: Path) -> None:
        [(version,)] = await self.run("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise SetupError(
                f"{path} was written by a newer release (schema {version}; this one knows "
                f"{len(MIGRATIONS)}). Upgrade Sarangsho, or restore an older backup."
            )
        await self._connection.executescript(PRAGMAS)
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            await self._connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
            )

    async def _fetch(self, sql: str, parameters: Parameters = ()) -> Rows:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def _transact(self, statements: Sequence[Statement]) -> Rows:
        rows: Rows = []
        try:
            await self._fetch("BEGIN IMMEDIATE")
            for statement in statements:
                rows = await self._fetch(*statement)
            await self._connection.commit()
        except BaseException:
            await self._connection.rollback()
            raise
        return rows

    async def _in_turn(self, work: Callable[[], Awaitable[Rows]]) -> Rows:
        async with self._turn:
            waited = False
            while True:
                try:
                    rows = await work()
                    break
                except sqlite3.OperationalError as error:
                    if not self._patient or error.sqlite_errorcode & 0xFF not in PASSING_FAULTS:
                        raise
                    if not waited:
                        log.error("Cannot write to the database (%s); waiting until I can.", error)
                    waited = True
                    await asyncio.sleep(RETRY_SECONDS)
            if waited:
                log.info("The database works again.")
            return rows


@asynccontextmanager
async def open_database(path: Path, *, patient: bool) -> AsyncIterator[Database]:
    _create_privately(path)
    try:
        async with aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None) as link:
            link.row_factory = sqlite3.Row
            database = Database(link, patient=patient)
            await database.migrate(path)
            yield database
    except sqlite3.DatabaseError as error:
        raise SetupError(f"Cannot use the database {path}: {error}.") from error


def _create_privately(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
