"""Backups into a folder."""

import os
import time

import pytest

from bot.cli.backup import back_up
from bot.settings import Settings
from bot.storage.opening import create_database
from summarizer.errors import SetupError

OLD = "sarangsho-20200101T030000Z.sqlite3"


@pytest.fixture
def folder(tmp_path):
    create_database(Settings.from_environment().database_path)
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


def aged(path, days):
    path.touch()
    os.utime(path, (time.time() - days * 24 * 3600,) * 2)
    return path


def test_backups_in_quick_succession_all_succeed_and_delete_nothing_unasked(folder):
    old = aged(folder / OLD, 400)
    for _ in range(3):
        back_up(folder)
    assert old.exists()
    assert len(list(folder.glob("sarangsho-*.sqlite3"))) > 1


def test_only_its_own_old_copies_and_drafts_are_deleted(folder):
    gone = [aged(folder / name, 8) for name in (OLD, ".sarangsho-abc.partial")]
    left = [aged(folder / name, 8) for name in ("sarangsho-2026-01-01.sqlite3", "notes.txt")]
    left.append(aged(folder / "sarangsho-20200102T030000Z.sqlite3", 6))
    back_up(folder, keep_days=7)
    assert [path for path in gone + left if path.exists()] == left


def test_a_failed_backup_keeps_the_last_good_one(folder):
    old = aged(folder / OLD, 30)
    Settings.from_environment().database_path.write_bytes(b"")
    with pytest.raises(SetupError, match="empty file"):
        back_up(folder, keep_days=7)
    assert list(folder.iterdir()) == [old]


def test_keeping_days_needs_a_folder(folder):
    with pytest.raises(SetupError, match="needs a folder"):
        back_up(folder / "missing", keep_days=7)
    assert list(folder.iterdir()) == []
