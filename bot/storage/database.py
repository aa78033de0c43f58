"""The SQLite connection: transactions, waiting out trouble, and passing over damage."""

import asyncio
import logging
import os
import shutil
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

import aiosqlite
from cryptography.exceptions import InvalidTag

from bot.storage.clock import Clock

log = logging.getLogger(__name__)

Value = TypeVar("Value")
Stored = TypeVar("Stored")
Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]
Rows = list[sqlite3.Row]

RETRY_SECONDS = 0.5
_CHANGES = ("SELECT changes()", ())
PRIMARY_CODE = 0xFF  # the part of SQLite's error code that names the kind of fault
PASSING_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
}
LASTING_FAULTS = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
# What reading a row raises when it does not hold what was written.
SIGNS_OF_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, InvalidTag)
SPARE_DISK_BYTES = 16_000_000  # or a quarter of a smaller disk


def spare_bytes(disk_bytes: int) -> int:
    return min(SPARE_DISK_BYTES, disk_bytes // 4)


def insert(
    table: str, on_conflict: Literal["ABORT", "IGNORE", "REPLACE"] = "ABORT", /, **row: object
) -> Statement:
    columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
    return f"INSERT OR {on_conflict} INTO {table} ({columns}) VALUES ({values})", row  # noqa: S608


class Database:
    def __init__(self, connection: aiosqlite.Connection, path: Path, *, patient: bool) -> None:
        self.path = path
        self.clock = Clock()
        self._connection = connection
        self._file = path.stat()
        self._faults_to_wait_out = PASSING_FAULTS if patient else set()
        self._one_transaction_at_a_time = asyncio.Lock()
        self._waiting = 0
        self._last_fault = 0
        self._damage: str | None = None
        self._reported_tables: set[str] = set()

    async def run(self, sql: str, parameters: Parameters = (), *, durable: bool = False) -> Rows:
        return await self.transact((sql, parameters), durable=durable)

    async def one(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.run(sql, parameters)), None)

    async def change(self, statement: Statement, *, durable: bool = False) -> int:
        """Return how many rows the statement wrote."""
        [(count,)] = await self.transact(statement, _CHANGES, durable=durable)
        return int(count)

    async def transact(self, *statements: Statement, durable: bool = False) -> Rows:
        """Run all of the statements or none, and return the rows of the last.

        Any commit survives a crash of the process. A durable one, with all before it, also
        survives a power cut, at the price of waiting for the disk.
        """
        try:
            return await self._in_turn(statements, durable)
        except sqlite3.OperationalError as error:
            if _fault(error) not in self._faults_to_wait_out:
                raise
            self._last_fault = _fault(error)
            if not self._waiting:
                log.error("Cannot write to the database (%s); waiting until I can.", error)
        self._waiting += 1
        try:
            rows = await self._retry(statements, durable)
        finally:
            self._waiting -= 1
        if not self._waiting:
            log.info("The database works again.")
        return rows

    async def stream(self, sql: str, parameters: Parameters = ()) -> AsyncIterator[sqlite3.Row]:
        """Rows from one snapshot, a few at a time. For commands, not for the running bot."""
        async with self._connection.execute(sql, parameters) as cursor:
            async for row in cursor:
                yield row

    def read(
        self, table: str, row: Stored | None, decode: Callable[[Stored], Value]
    ) -> Value | None:
        """What a row holds. A damaged row is reported, and counts as missing."""
        try:
            return None if row is None else decode(row)
        except SIGNS_OF_DAMAGE:
            self.report_damaged_row(table)
            return None

    def report_damaged_row(self, table: str) -> None:
        if table not in self._reported_tables:
            self._reported_tables.add(table)
            log.error("A damaged row of %s is set aside; `sarangsho doctor` counts them.", table)

    def report_damaged_file(self, fault: object) -> None:
        if not self._damage:
            self._damage = f"The database is damaged ({fault}). Restore a backup."
            log.error("%s", self._damage)

    def is_full(self) -> bool:
        return bool(self._waiting) and self._last_fault == sqlite3.SQLITE_FULL

    def trouble(self) -> str | None:
        if self._waiting:
            return "The database is locked, or its disk is full."
        if not (self.path.exists() and os.path.samestat(self._file, self.path.stat())):
            return "The database file was removed or replaced while the bot ran. Restart the bot."
        return self._damage

    async def leave_room(self) -> None:
        """Stop the file short of filling its disk, for even deleting takes room in the log."""
        async with self._one_transaction_at_a_time:
            execute = self._connection.execute_fetchall
            [(page_bytes,)] = await execute("PRAGMA page_size")
            disk = shutil.disk_usage(self.path.parent)
            if disk.total:  # some file systems do not tell
                room = disk.free - spare_bytes(disk.total)
                pages = (self.path.stat().st_size + room) // page_bytes
                await execute(f"PRAGMA max_page_count = {min(max(pages, 1), 2**30)}")

    async def _retry(self, statements: Sequence[Statement], durable: bool) -> Rows:
        """Others take their turns meanwhile: pruning may be what makes room."""
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(sqlite3.OperationalError, OSError):
                await self._in_turn([("PRAGMA wal_checkpoint(PASSIVE)", ())], durable=False)
                await self.leave_room()
            try:
                return await self._in_turn(statements, durable)
            except sqlite3.OperationalError as error:
                if _fault(error) not in self._faults_to_wait_out:
                    raise

    async def _in_turn(self, statements: Sequence[Statement], durable: bool) -> Rows:
        async with self._one_transaction_at_a_time:
            try:
                return await self._attempt(statements, durable)
            except sqlite3.DatabaseError as error:
                if self._faults_to_wait_out and _fault(error) in LASTING_FAULTS:
                    self.report_damaged_file(error)
                raise

    async def _attempt(self, statements: Sequence[Statement], durable: bool) -> Rows:
        execute = self._connection.execute_fetchall
        try:
            if durable:
                await execute("PRAGMA synchronous = FULL")
            if len(statements) == 1 or statements[1] is _CHANGES:  # a transaction by itself
                return [list(await execute(*statement)) for statement in statements][-1]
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


def _fault(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE  # Python's own errors have none


class Store:
    """The statements about one subject."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def now(self) -> int:
        return self._database.clock.now()
