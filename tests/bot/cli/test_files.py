"""What the commands write, and what they must leave alone."""

import asyncio
import json
import logging
import os
import signal
import sys

import pytest

from bot.cli.serve import DiscreetFormatter
from summarizer.errors import SetupError
from tests.bot.helpers import run
from tests.bot.standin.news import STORY

ESCAPES = "a\x1b]0;title\x07\x9b2J\u202eb"
# The real command, which gets a signal when all is written and nothing is yet in place.
INTERRUPTED = """
import os, sys
number = int(sys.argv.pop(1))
os.fsync = lambda _: os.kill(os.getpid(), number)
from bot.cli import main; main()
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs modes and signals")


@pytest.fixture
async def rated(bot, reader):
    await reader.tap(*await reader.ask(STORY), "৫", replies=1)
    return bot


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


async def test_only_the_bot_makes_a_database(telegram, tmp_path, out):
    (out / "earlier").write_text("an earlier export")
    for command in (["stats"], ["export", out / "earlier"], ["backup", out / "copy"], ["tune"]):
        with pytest.raises(SetupError, match="no database"):
            await run(*command)
    assert "there is none at" in (await run("doctor")).output
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["earlier", "out", "outlets.toml"]
    assert (out / "earlier").read_text() == "an earlier export"


@posix_only
async def test_copies_are_for_their_owner_alone(rated, out):
    (out / "earlier").touch(mode=0o644)
    await run("export", out / "earlier")
    await run("backup", out / "copy")
    await run("tune", "--export", out / "weights")
    assert [path.stat().st_mode & 0o777 for path in out.iterdir()] == [0o600] * 3


@posix_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
@pytest.mark.parametrize(("command", "target"), [("export", "earlier"), ("backup", "copy")])
async def test_a_killed_command_leaves_its_target_as_it_was(rated, out, name, command, target):
    (out / "earlier").write_text("an earlier export")
    arguments = [str(getattr(signal, name).value), command, out / target]
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", INTERRUPTED, *arguments)
    assert await process.wait() != 0
    assert (out / "earlier").read_text() == "an earlier export"
    left = sorted(path.suffix for path in out.iterdir())
    assert left == (["", ".partial"] if name == "SIGKILL" else [""])


async def test_no_export_replaces_the_bots_own_files(rated, tmp_path):
    for path in (rated.database, f"{rated.database}-wal", tmp_path / "keys" / "secret.key"):
        for command in (["export"], ["tune", "--export"]):
            with pytest.raises(SetupError, match="Name another file"):
                await run(*command, path)


@posix_only
async def test_an_export_goes_through_a_link_and_into_a_pipe(rated, out):
    (out / "link").symlink_to(out / "real")
    await run("export", out / "link")
    assert json.loads((out / "real").read_text())["stars"] == 5
    os.mkfifo(out / "pipe")
    piped, _ = await asyncio.gather(
        asyncio.to_thread((out / "pipe").read_text), run("export", out / "pipe")
    )
    assert json.loads(piped)["stars"] == 5


async def test_doctor_deletes_nothing(rated):
    await rated.stop()
    rated.sql("UPDATE texts SET created_at = 0")
    assert (await run("doctor")).exit_code == 0
    assert rated.count("texts") == 1


async def test_readers_text_cannot_steer_the_terminal(rated):
    rated.sql("UPDATE summaries SET outlet = ?", ESCAPES)
    commands = (["stats"], ["stats", "--json"], ["export"], ["export", "--format", "csv"])
    shown = [(await run(*command)).output for command in (*commands, ["doctor", f"x:{ESCAPES}"])]
    record = logging.LogRecord("bot.app", 40, "a.py", 1, "%s\nforged", (ESCAPES,), None)
    shown.append(DiscreetFormatter("1:token").format(record))
    assert all("title" in text and not set(text) & set("\x1b\x07\x9b\u202e") for text in shown)
    assert "\n" not in shown[-1]
    assert json.loads(shown[1])["ratings_by_outlet"][0]["outlet"] == ESCAPES
