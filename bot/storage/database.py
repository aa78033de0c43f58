"""The SQLite connection: opening, migrating, transactions, and waiting out trouble."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Literal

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
PRIMARY_CODE = 0xFF  # the part of SQLite's error code that names the kind of fault
PASSING_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
}
PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""


def now() -> int:
    return int(time.time())


def insert(
    table: str, on_conflict: Literal["ABORT", "IGNORE", "REPLACE"] = "ABORT", /, **row: object
) -> Statement:
    columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
    return f"INSERT OR {on_conflict} INTO {table} ({columns}) VALUES ({values})", row  # noqa: S608


class Database:
    def __init__(self, connection: aiosqlite.Connection, *, patient: bool) -> None:
        self._connection = connection
        self._faults_to_wait_out = PASSING_FAULTS if patient else set()
        self._one_transaction_at_a_time = asyncio.Lock()

    async def run(self, sql: str, parameters: Parameters = (), *, durable: bool = False) -> Rows:
        return await self.transact((sql, parameters), durable=durable)

    async def one(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.run(sql, parameters)), None)

    async def transact(self, *statements: Statement, durable: bool = False) -> Rows:
        """Run all of the statements or none, and return the rows of the last.

        Any commit survives a crash of the process. A durable one, with all before it, also
        survives a power cut, at the price of waiting for the disk.
        """
        async with self._one_transaction_at_a_time:
            failures = 0
            while True:
                try:
                    rows = await self._attempt(statements, durable)
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode & PRIMARY_CODE not in self._faults_to_wait_out:
                        raise
                    if not failures:
                        log.error("Cannot write to the database (%s); waiting until I can.", error)
                    failures += 1
                    await asyncio.sleep(RETRY_SECONDS)
                else:
                    if failures:
                        log.info("The database works again.")
                    return rows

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

    async def _attempt(self, statements: Sequence[Statement], durable: bool) -> Rows:
        execute = self._connection.execute_fetchall
        try:
            if durable:
                await execute("PRAGMA synchronous = FULL")
            if len(statements) == 1:  # a transaction by itself
                return list(await execute(*statements[0]))
            await execute("BEGIN IMMEDIATE")
            results = [await execute(*statement) for statement in statements]
            await self._connection.commit()
            return list(results[-1])
        except BaseException:
            await self._connection.rollback()
            raise
        finally:
            if durable:
                await execute("PRAGMA synchronous = NORMAL")


class Store:
    """The statements about one subject."""

    def __init__(self, database: Database) -> None:
        self._database = database


@asynccontextmanager
async def open_database(path: Path, *, patient: bool) -> AsyncIterator[Database]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():  # noqa: ASYNC240
        path.touch(mode=0o600)  # noqa: ASYNC240
    # A patient caller retries, and must not hold up the thread meanwhile.
    timeout = PATIENT_BUSY_SECONDS if patient else BUSY_SECONDS
    try:
        async with aiosqlite.connect(path, timeout=timeout, isolation_level=None) as connection:
            connection.row_factory = sqlite3.Row
            database = Database(connection, patient=patient)
            await database.migrate(path)
            yield database
    except sqlite3.DatabaseError as error:
        raise SetupError(f"Cannot use the database {path}: {error}.") from error
