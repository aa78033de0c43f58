"""Making the database file, checking that a file is one, and bringing it up to date."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

import aiosqlite

from bot.storage.database import Database
from bot.storage.disk import whole_file
from bot.storage.schema import MIGRATIONS
from summarizer.errors import SetupError

OLDEST_SQLITE = (3, 27)  # for VACUUM INTO
BUSY_SECONDS = 10
PATIENT_BUSY_SECONDS = 0.5
# The write-ahead log is kept short: at SQLite's usual 4 MB it can take the room that its own
# checkpoint needs.
PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA wal_autocheckpoint = 64;
    PRAGMA journal_size_limit = 300000;
    PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""
START_AFRESH = "Restore a backup, or empty the data folder to start afresh."


def create_database(path: Path) -> None:
    """Make the file if there is none. It appears whole, so an empty one is always damage."""
    if path.exists():
        return
    refuse_orphaned_log(path)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    script = f"BEGIN; {';'.join(MIGRATIONS)}; PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
    try:
        with whole_file(path) as draft, closing(sqlite3.connect(draft)) as connection:
            connection.executescript(script)
    except sqlite3.DatabaseError as error:
        raise SetupError(f"Cannot make the database {path}: {error}.") from error


def refuse_orphaned_log(path: Path) -> None:
    if (leftover := Path(f"{path}-wal")).exists():  # SQLite would apply it to a new file
        raise SetupError(f"{path} is gone, but its log {leftover.name} is there. {START_AFRESH}")


@asynccontextmanager
async def open_database(
    path: Path, *, patient: bool, migrate: bool = True
) -> AsyncIterator[Database]:
    address = _address(path)
    # A patient caller retries, and must not hold up the thread meanwhile.
    timeout = PATIENT_BUSY_SECONDS if patient else BUSY_SECONDS
    try:
        async with aiosqlite.connect(
            address, uri=True, timeout=timeout, isolation_level=None
        ) as connection:
            connection.row_factory = sqlite3.Row
            # One damaged letter would otherwise fail every query that meets its row.
            connection.text_factory = lambda text: text.decode(errors="replace")
            database = Database(connection, path, patient=patient)
            version = await _known_version(database)
            if migrate:
                await _migrate(connection, database, version)
            yield database
    except sqlite3.DatabaseError as error:
        raise SetupError(f"Cannot use the database {path}: {error}.") from error


def _address(path: Path) -> str:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise SetupError(f"This Python has SQLite {sqlite3.sqlite_version}; I need {oldest}.")
    if not path.exists():
        raise SetupError(
            f"There is no database at {path}. Is SARANGSHO_DATA_DIR right? "
            "`sarangsho bot` makes one at its first start."
        )
    if not path.stat().st_size:  # before SQLite sees it, and deletes its log
        raise SetupError(f"The database {path} is an empty file. {START_AFRESH}")
    return f"{path.absolute().as_uri()}?mode=rw"


async def _known_version(database: Database) -> int:
    [(version,)] = await database.run("PRAGMA user_version")
    if version < 1:
        raise SetupError(f"{database.path} is not a Sarangsho database. {START_AFRESH}")
    if version > len(MIGRATIONS):
        raise SetupError(
            f"{database.path} was written by a newer release (schema {version}; this one knows "
            f"{len(MIGRATIONS)}). Upgrade Sarangsho, or restore an older backup."
        )
    return int(version)


async def _migrate(connection: aiosqlite.Connection, database: Database, version: int) -> None:
    await connection.executescript(PRAGMAS)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        try:
            await connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
            )
        except sqlite3.OperationalError:
            await connection.rollback()
            if await _known_version(database) < number:  # or another process has just done it
                raise
