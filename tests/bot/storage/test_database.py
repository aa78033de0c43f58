import asyncio
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.storage import open_storage, schema
from bot.storage.clock import DAY
from bot.storage.database import insert
from bot.storage.opening import create_database, open_database
from summarizer.errors import SetupError
from tests.bot.helpers import until
from tests.bot.standin.news import STORY

DATED = {
    "created_at": ("inbox", "summaries", "texts", "extracts", "ratings"),
    "changed_at": ("chats", "people"),
    "day": ("failures",),
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "a test?.sqlite3"
    create_database(path)
    return path


async def test_newer_database_is_refused_untouched(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(SetupError, match="newer release"):
        async with open_storage(path):
            pass
    assert path.read_bytes() == before


async def test_damaged_file_is_a_clear_error(path):
    path.write_text(STORY)
    with pytest.raises(SetupError, match="not a database"):
        async with open_storage(path):
            pass


async def test_migration_keeps_the_data_and_a_failed_one_changes_nothing(path, monkeypatch):
    async with open_storage(path) as storage:
        await storage.people.set_consent(b"reader", True)
    step = "ALTER TABLE people ADD COLUMN extra"
    monkeypatch.setattr("bot.storage.opening.MIGRATIONS", (*schema.MIGRATIONS, f"{step}; OOPS"))
    with pytest.raises(SetupError):
        async with open_storage(path):
            pass
    monkeypatch.setattr("bot.storage.opening.MIGRATIONS", (*schema.MIGRATIONS, step))
    async with open_database(path, patient=False) as database:
        assert [tuple(r) for r in await database.run("SELECT consent, extra FROM people")] == [
            (1, None)
        ]
        assert (await database.one("PRAGMA journal_mode"))[0] == "wal"


async def test_full_disk_is_waited_out_and_pruning_frees_it(path, caplog, monkeypatch, hurried):
    async with open_storage(path, patient=True) as storage:
        await storage.inbox.add(b"old", bytes(200_000))
        await storage.upkeep.empty_log()
        full = SimpleNamespace(total=3_000_000, free=700_000)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
        await storage.upkeep.leave_room()
        writing = asyncio.create_task(storage.inbox.add(b"new", bytes(100_000)))
        await until(lambda: "disk is full" in caplog.text)
        assert "disk is full" in storage.trouble()
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("UPDATE inbox SET created_at = 0")
        assert not writing.done()
        await storage.upkeep.prune_texts()
        assert await writing
        assert storage.trouble() is None


def test_no_sql_is_newer_than_the_oldest_sqlite():
    """RHEL 9 has 3.34. These are the later additions that are easy to reach for."""
    newer = (
        r"RETURNING|ON CONFLICT DO UPDATE|DROP COLUMN|\) STRICT|unixepoch\(|->>|(RIGHT|FULL) JOIN"
    )
    sources = list(Path(schema.__file__).parent.glob("*.py"))
    assert sources
    assert [file.name for file in sources if re.search(newer, file.read_text("utf-8"))] == []


async def test_every_weights_version_is_kept(path):
    async with open_storage(path) as storage:
        weights = storage.weights
        shipped = await weights.shipped("m", {"a": 1.0})
        assert await weights.shipped("m", {"a": 1.0}) == shipped
        for value in (2.0, 3.0):
            tuned = await weights.add("m", {"a": value}, {"ratings": 9})
            await weights.activate(tuned.id)
        assert (await weights.active("m")).weights == {"a": 3.0}
        assert await weights.active("other") is None
        history = await weights.history()
        assert [version.active for version in history] == [False, False, True]
        assert history[1].evidence == {"ratings": 9}


async def test_every_table_is_pruned_in_its_time(bot, reader):
    await reader.ask("/settings 30%")
    await reader.ask("আজ বৃষ্টি হবে।")
    await reader.ask(STORY)
    await reader.tap(*await reader.ask(STORY), "৫", replies=1)
    await bot.stop()

    async def after(days):
        for column, tables in DATED.items():
            for table in tables:
                bot.sql(f"UPDATE {table} SET {column} = {column} - ?", days * DAY)
        async with open_storage(bot.database) as storage:
            await storage.upkeep.prune_texts()
            await storage.upkeep.prune_records()
        counts = {table: bot.count(table) for tables in DATED.values() for table in tables}
        return {table: count for table, count in counts.items() if count}

    lasting = {"summaries": 2, "ratings": 1, "chats": 1, "people": 1, "failures": 1}
    assert await after(1) == lasting | {"extracts": 2, "texts": 2, "inbox": 5}
    assert await after(1) == lasting | {"extracts": 2}
    assert await after(28) == lasting | {"extracts": 1}
    assert await after(335) == {}


async def test_cancelled_transaction_leaves_nothing_behind(path):
    async with open_database(path, patient=False) as database:
        rows = [insert("people", reader=bytes([number]), changed_at=0) for number in range(200)]
        writing = asyncio.create_task(database.transact(*rows))
        for _ in range(20):
            await asyncio.sleep(0)
        writing.cancel()
        await asyncio.wait([writing])
        await database.transact(*rows[:2])
        assert len(await database.run("SELECT 1 FROM people")) == 2
