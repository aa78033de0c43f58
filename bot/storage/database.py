"""The SQLite connection: opening, migrating, transactions, and waiting out trouble."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import cast

import aiosqlite

from bot.storage.schema import MIGRATIONS
from summarizer.errors import SetupError

log = logging.getLogger(__name__)

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]
Rows = list[sqlite3.Row]

DAY = 86_400
BUSY_SECONDS = 10
PATIENT_BUSY_SECONDS = 0.5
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
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""


def now() -> int:
    return int(time.time())


class _Connection(aiosqlite.Connection):
    """Runs a whole transaction in one trip to the database's thread. That keeps other tasks'
    statements out of it without a lock, and trips are what cost time on a busy machine."""

    async def run_together(self, statements: Sequence[Statement], durable: bool) -> Rows:
        rows: Rows = await self._execute(self._run_together, statements, durable)  # type: ignore[no-untyped-call]
        return rows

    def _run_together(self, statements: Sequence[Statement], durable: bool) -> Rows:
        connection = self._conn
        connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        with connection:  # commits, or rolls back
            if len(statements) > 1:
                connection.execute("BEGIN IMMEDIATE")
            return [connection.execute(*statement).fetchall() for statement in statements][-1]


class Database:
    def __init__(self, connection: _Connection, *, patient: bool) -> None:
        self._connection = connection
        self._patient = patient
        self._waiting_out_a_fault = asyncio.Lock()

    async def run(self, sql: str, parameters: Parameters = (), *, durable: bool = False) -> Rows:
        return await self.transact((sql, parameters), durable=durable)

    async def one(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.run(sql, parameters)), None)

    async def transact(self, *statements: Statement, durable: bool = False) -> Rows:
        """Run all of the statements or none, and return the rows of the last.

        Any commit survives a crash of the process. A durable one, with all before it, also
        survives a power cut, at the price of waiting for the disk.
        """
        attempt = partial(self._attempt, statements, durable)
        if not self._waiting_out_a_fault.locked() and isinstance(rows := await attempt(), list):
            return rows
        async with self._waiting_out_a_fault:
            outcome = await attempt()
            if not isinstance(outcome, list):
                log.error("Cannot write to the database (%s); waiting until I can.", outcome)
                while not isinstance(outcome := await attempt(), list):  # noqa: ASYNC110
                    await asyncio.sleep(RETRY_SECONDS)
                log.info("The database works again.")
            return outcome

    async def stream(self, sql: str, parameters: Parameters = ()) -> AsyncIterator[sqlite3.Row]:
        """Rows from one snapshot, a few at a time. For commands, not for the running bot."""
        async with self._connection.execute(sql, parameters) as cursor:
            async for row in cursor:
                yield row

    async def migrate(self, path: Path) -> None:
        version = await self._version()
        if version > len(MIGRATIONS):
            raise SetupError(
                f"{path} was written by a newer release (schema {version}; this one knows "
                f"{len(MIGRATIONS)}). Upgrade Sarangsho, or restore an older backup."
            )
        await self._connection.executescript(PRAGMAS)
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            try:
                await self._connection.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
                )
            except sqlite3.OperationalError:
                await self._connection.rollback()
                if await self._version() < number:  # or else another process has just done it
                    raise

    async def _version(self) -> int:
        [(version,)] = await self.run("PRAGMA user_version")
        return int(version)

    async def _attempt(
        self, statements: Sequence[Statement], durable: bool
    ) -> Rows | sqlite3.OperationalError:
        """The rows, or a fault that is worth waiting out."""
        try:
            return await self._connection.run_together(statements, durable)
        except sqlite3.OperationalError as error:
            if self._patient and error.sqlite_errorcode & 0xFF in PASSING_FAULTS:
                return error
            raise


@asynccontextmanager
async def open_database(path: Path, *, patient: bool) -> AsyncIterator[Database]:
    _create_privately(path)
    # A patient caller retries, and must not hold up the thread meanwhile.
    timeout = PATIENT_BUSY_SECONDS if patient else BUSY_SECONDS
    connect = partial(sqlite3.connect, path, timeout=timeout, isolation_level=None)
    try:
        async with _Connection(connect, iter_chunk_size=1000) as connection:
            connection.row_factory = sqlite3.Row
            database = Database(cast(_Connection, connection), patient=patient)
            await database.migrate(path)
            yield database
    except sqlite3.DatabaseError as error:
        raise SetupError(f"Cannot use the database {path}: {error}.") from error


def _create_privately(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
