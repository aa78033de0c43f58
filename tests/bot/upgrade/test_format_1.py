"""Data that release 0.1.0 wrote, opened by today's code. Never make the fixture again.

Nothing here depends on which model ships, or on the sentences that it picks.
"""

import json
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.storage import open_storage
from bot.storage.schema import MIGRATIONS
from tests.bot.helpers import english, kept, run, until
from tests.bot.standin.news import HEADLINE, made_up_sentences
from tests.bot.standin.person import Person
from tests.bot.standin.server import Shown

FIXTURE = Path(__file__).with_name("format_1")


def recorded(name):
    return (FIXTURE / name).read_text(encoding="utf-8")


CHATS = json.loads(recorded("chats.json"))


def holds(new, old):
    """Whether the output has all that it had. It may have gained fields."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def rows_of(export):
    """Sorted, since the order of an export differs between versions of SQLite."""
    rows = map(json.loads, export.splitlines())
    identity = ("summary", "reader", "chosen", "picks")
    return sorted(rows, key=lambda row: [str(row[name]) for name in identity])


@pytest.fixture(autouse=True)
def old_bot(stopped_bot, monkeypatch):
    stopped_bot.database.parent.mkdir()
    shutil.copy(FIXTURE / "database.db", stopped_bot.database)
    assert stopped_bot.sql("PRAGMA user_version") == [(1,)]
    monkeypatch.setenv("SARANGSHO_KEY_FILE", str(FIXTURE / "throwaway-key.txt"))
    an_hour_later = SimpleNamespace(time=lambda: CHATS["time"] + 3600, monotonic=time.monotonic)
    monkeypatch.setattr("bot.storage.clock.time", an_hour_later)
    return stopped_bot


@pytest.fixture
async def reader(old_bot, telegram):
    """A reader who chose English and 25%, consented, and has a message waiting for its answer."""
    await old_bot.start()
    reader = Person(telegram, CHATS["reader"])
    await until(lambda: reader.screen)
    return reader


async def test_stats_and_export_show_the_same(old_bot):
    stats = json.loads((await run("stats", "--json")).stdout)
    assert holds(stats, json.loads(recorded("stats.json")))
    assert holds(rows_of((await run("export")).stdout), rows_of(recorded("export.jsonl")))
    assert old_bot.sql("PRAGMA user_version") == [(len(MIGRATIONS),)]


async def test_tuned_weights_stay_in_the_history_and_in_use_for_their_model(old_bot):
    history = (await run("tune", "--history")).stdout
    # A new model adds its own weights at the end, and those are then the ones in use.
    mark = "  (in use)"
    assert history.replace(mark, "").startswith(recorded("history.txt").replace(mark, ""))
    async with open_storage(old_bot.database) as storage:
        tuned = await storage.weights.get(2)
        assert await storage.weights.active(tuned.model_version) == tuned


async def test_the_waiting_update_is_answered_by_the_chats_settings(old_bot, reader):
    await old_bot.settle()
    [answer] = reader.screen
    count = len(kept(answer, among=made_up_sentences(32)))
    assert 8 <= count <= 10  # a quarter, and not the usual 40%
    assert english("summary.count", kept=count, total=32) in answer.text


async def test_old_buttons_work_and_consent_holds(reader, telegram):
    summary = Shown(reader.id, **CHATS["summary"] | {"id": next(telegram.ids)})
    assert await reader.tap(summary, "5") == english("feedback.thanks", stars=5)
    exported = [json.loads(line) for line in (await run("export")).stdout.splitlines()]
    [rating] = [row for row in exported if row["source"] == "link"]
    assert (rating["stars"], rating["tunable"]) == (5, True)
    assert await reader.tap(summary, data=summary.rows[1][1]["callback_data"]) == ""  # longer
    assert reader.screen[-1].text.startswith(HEADLINE)  # from the text that was sealed


async def test_a_groups_settings_hold(old_bot, reader, site):
    member = old_bot.person(CHATS["group"])
    [automatic] = await member.ask(f"{site.url}/story/1")
    assert automatic.text.startswith(HEADLINE)
    assert len(kept(automatic)) in (2, 3)  # two sentences, and not 40%
