import json
import sys

import pytest

from summarizer.errors import SetupError
from tests.bot.helpers import bangla, kept, run, trouble, until
from tests.bot.standin.news import STORY, made_up_sentences

DAMAGED_ROWS = [
    ("inbox", "UPDATE inbox SET sealed = x'00' WHERE position = 1"),
    ("inbox", "UPDATE inbox SET sealed = randomblob(200) WHERE position = 1"),
    ("inbox", "UPDATE inbox SET sealed = 'text', tries = 'x' WHERE position = 1"),
    ("chats", "UPDATE chats SET language = CAST(x'ff' AS TEXT)"),
    ("chats", "UPDATE chats SET length_amount = 0"),
    ("texts", "UPDATE texts SET sealed = randomblob(200)"),
    ("texts", "UPDATE texts SET message_ids = '[1,'"),
    ("feedback", "UPDATE extracts SET scores = substr(scores, 2)"),
    ("feedback", "UPDATE extracts SET chosen = x''"),
    ("summaries", "UPDATE summaries SET category = x'ff'"),
    ("ratings", "UPDATE ratings SET created_at = 'x'"),
    ("ratings", "DELETE FROM extracts"),
    ("weights", "UPDATE weights SET evidence = '{'"),
    ("weights", "UPDATE weights SET weights = '{', shipped = 0, active = 1"),
    ("feedback", "UPDATE ratings SET created_at = 1 << 62"),
    ("weights", "UPDATE weights SET created_at = 'x'"),
    ("weights", """UPDATE weights SET weights = '{"position": 0}', shipped = 0, active = 1"""),
    ("schedule", "INSERT OR REPLACE INTO schedule VALUES ('prune records', 'x')"),
    ("clock", "INSERT OR REPLACE INTO clock VALUES (1, 'x')"),
]
# The real command, on a disk where no file may pass a size that the log alone used to.
CRAMPED_BOT = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))
from bot.cli import main; main()
"""


@pytest.fixture
async def summary(hurried, stopped_bot):
    """A rated summary in a chat with settings. The bot is left stopped."""
    await stopped_bot.start()
    stopped_bot.reader = reader = stopped_bot.person()
    await reader.ask("/settings 50%")
    [summary] = await reader.ask(STORY)
    await reader.tap(summary, "৫", replies=1)
    await stopped_bot.stop()
    return summary


async def diagnosis():
    result = await run("doctor")
    [line] = [line for line in result.output.splitlines() if " database: " in line]
    assert result.exit_code == line.startswith("FAIL")
    return line


@pytest.mark.parametrize(("table", "damage"), DAMAGED_ROWS)
async def test_a_damaged_row_is_found_and_stops_nothing(summary, stopped_bot, table, damage):
    bot, reader = stopped_bot, stopped_bot.reader
    bot.sql(damage)
    assert f"1 in {table}" in await diagnosis()
    for command in (["stats", "--json"], ["export"], ["tune", "--history"]):
        assert (await run(*command)).exit_code == 0
    await bot.start()
    assert await reader.tap(summary, "ছোট") in ("", bangla("button.expired"))
    assert kept(*await reader.ask(STORY))
    await until(lambda: not trouble())
    assert bot.count("failures WHERE cause = 'internal_error'") == 0


async def test_a_damaged_update_is_reported_and_the_others_are_answered(
    stopped_bot, site, monkeypatch, caplog
):
    monkeypatch.setattr("bot.app.DRAIN_SECONDS", 0)
    bot, unlucky, other = stopped_bot, stopped_bot.person(), stopped_bot.person()
    await bot.start()
    unlucky.post(f"{site.url}/slow/1")
    other.post(f"{site.url}/slow/2")
    await until(lambda: len(site.hits) == 2 and not bot.telegram.unconfirmed)
    await bot.stop()
    bot.sql("UPDATE inbox SET sealed = substr(sealed, 2) WHERE position = 1")
    site.open.set()
    await bot.start()
    await until(lambda: other.screen)
    assert "damaged row of inbox" in caplog.text
    causes = json.loads((await run("stats", "--json")).stdout)["failures_by_cause"]
    assert causes == [{"cause": "damaged_update", "failures": 1}]
    await until(lambda: not trouble())
    assert (await diagnosis()).startswith("ok")


@pytest.mark.parametrize("table", ["extracts", "inbox", "chats", "ratings", "schedule", "clock"])
async def test_a_damaged_page_fails_health_doctor_and_backup(summary, stopped_bot, tmp_path, table):
    [(page,)] = stopped_bot.sql("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with stopped_bot.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert (await diagnosis()).startswith("FAIL")
    with pytest.raises(SetupError, match=r"damaged|malformed"):
        await run("backup", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()
    await stopped_bot.start()
    await until(lambda: "damaged" in trouble())


@pytest.mark.parametrize("keep_bytes", [0, 1, 100, 8192])
async def test_a_cut_file_is_never_a_fresh_start(summary, stopped_bot, keep_bytes):
    remains = stopped_bot.database.read_bytes()[:keep_bytes]
    stopped_bot.database.write_bytes(remains)
    assert (await diagnosis()).startswith("FAIL")
    with pytest.raises(SetupError, match="database"):
        await stopped_bot.start()
    assert stopped_bot.database.read_bytes() == remains


async def test_a_lost_file_is_never_a_silent_fresh_start(summary, stopped_bot, caplog):
    log = stopped_bot.database.rename(f"{stopped_bot.database}-wal")
    with pytest.raises(SetupError, match="is gone"):
        await stopped_bot.start()
    log.unlink()
    await stopped_bot.start()
    assert "starting afresh" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
async def test_the_log_does_not_fill_a_small_disk(stopped_bot):
    await stopped_bot.spawn((sys.executable, "-c", CRAMPED_BOT))
    for seed in range(30):
        await stopped_bot.person().ask(" ".join(made_up_sentences(6, seed)))
    assert stopped_bot.count("summaries") == 30
    assert "Cannot write" not in stopped_bot.log.read_text()
