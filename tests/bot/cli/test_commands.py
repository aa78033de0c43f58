import csv
import io
import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from summarizer.errors import SetupError
from tests.bot.helpers import kept, run, sarangsho, trouble, until
from tests.bot.standin.news import STORY
from tests.bot.standin.server import TOKEN


@pytest.fixture
async def used_bot(bot, reader, site):
    """One consented rating of a link, one other of a text, and a blocked link."""
    await reader.tap(*await reader.ask(f"{site.url}/story/1"), "৫", replies=1)
    await reader.tap(reader.screen[-1], "হ্যাঁ")
    other = bot.person()
    await other.tap(*await other.ask(STORY), "৩")
    await other.ask(f"{site.url}/403/1")
    return bot


async def test_stats(used_bot):
    stats = json.loads((await run("stats", "--json", "--days", 2)).output)
    assert (stats["summaries"], stats["ratings"], stats["mean_stars"]) == (2, 2, 4)
    assert stats["ratings_by_outlet"] == [{"outlet": "127.0.0.1", "ratings": 1, "mean_stars": 5}]
    assert [row["ratings"] for row in stats["ratings_by_weights"]] == [2]
    assert sum(row["ratings"] for row in stats["ratings_by_category"]) == 2
    [failure] = stats["failures_by_outlet"]
    assert (failure["outlet"], failure["cause"]) == ("127.0.0.1", "blocked")
    assert failure["last_success"]
    assert "blocked" in (await run("stats")).output


async def test_export_gives_numbers_only_with_consent(used_bot, tmp_path):
    used_bot.sql("UPDATE summaries SET outlet = '=cmd()' WHERE outlet IS NOT NULL")
    records = {r["stars"]: r for r in map(json.loads, (await run("export")).output.splitlines())}
    assert (len(records[5]["scores"]), len(records[5]["chosen"])) == (12, 5)
    assert (records[3]["tunable"], records[3]["scores"]) == (False, None)
    await run("export", tmp_path / "out.csv")
    rows = {r["stars"]: r for r in csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text()))}
    assert rows["5"]["outlet"] == "'=cmd()"
    assert json.loads(rows["5"]["scores"]) == records[5]["scores"]


async def test_backup_of_a_live_database_restores(bot, reader, tmp_path):
    [summary] = await reader.ask(STORY)
    await bot.settle()  # a request that is still in hand would be answered again
    copy = tmp_path / "it's a copy.sqlite3"
    await run("backup", copy)
    with pytest.raises(SetupError, match="already exists"):
        await run("backup", copy)
    await bot.stop()
    shutil.rmtree(bot.database.parent)
    bot.database.parent.mkdir()
    copy.rename(bot.database)
    await bot.start()
    await reader.tap(summary, "ছোট")
    assert len(kept(summary)) == 3


async def test_version():
    declared = tomllib.loads(
        Path(__file__).parents[3].joinpath("pyproject.toml").read_text("utf-8")
    )
    assert (await run("--version")).output == f"sarangsho {declared['project']['version']}\n"


async def test_doctor(telegram, site):
    status, out, _ = await sarangsho("doctor", f"{site.url}/story/1")
    assert (status, out.count("FAIL"), len(out.splitlines())) == (0, 0, 6)
    assert "group privacy is on" in out
    telegram.token = "1:other"
    status, out, errors = await sarangsho("doctor", f"{site.url}/403/1")
    assert (status, out.count("FAIL"), errors) == (1, 2, "")
    assert TOKEN not in out


async def test_doctor_prints_bangla_whatever_the_code_page(telegram, site, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    status, out, _ = await sarangsho("doctor", f"{site.url}/story/খবর")
    assert status == 0
    assert "/story/খবর: read" in out


async def test_health(bot):
    heartbeat = bot.database.with_name("heartbeat")
    await until(lambda: not trouble())
    assert (await run("health")).exit_code == 0
    os.utime(heartbeat, (0, 0))
    assert "no sign of life" in trouble()
    await bot.stop()
    with pytest.raises(SetupError, match="not running"):
        await run("health")


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("TELEGRAM_BOT_TOKEN", "", "Set TELEGRAM_BOT_TOKEN"),
        ("TELEGRAM_BOT_TOKEN", "1:hush-hush", "rejected the token"),
        ("SARANGSHO_KEY", "hush-hush", "SARANGSHO_KEY is not valid"),
    ],
)
async def test_bad_setting_is_one_line_without_the_secret(
    telegram, monkeypatch, name, value, complaint
):
    monkeypatch.setenv(name, value)
    status, _, errors = await sarangsho("bot")
    assert (status, errors.count("\n")) == (1, 1)
    assert complaint in errors
    assert "hush" not in errors


def test_the_command_imports_nothing_heavy():
    script = "import sys, bot.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not loaded & {"telegram", "pydantic", "aiohttp", "rich", "numpy", "cryptography"}
