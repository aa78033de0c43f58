"""Data that release 0.1.0 wrote, opened by today's code. Never make the fixture again.

The model has changed since. Nothing here depends on the sentences that the new one picks.
"""

import csv
import json
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.storage import open_storage
from bot.storage.schema import MIGRATIONS
from summarizer import load_model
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


async def test_old_buttons_work_and_consent_holds(reader, old_summary):
    assert await reader.tap(old_summary, "5") == english("feedback.thanks", stars=5)
    exported = [json.loads(line) for line in (await run("export")).stdout.splitlines()]
    [rating] = [row for row in exported if row["source"] == "link"]
    assert (rating["stars"], rating["tunable"]) == (5, True)
    assert await reader.tap(old_summary, "Longer") == ""
    assert reader.screen[-1].text.startswith(HEADLINE)  # from the text that was sealed


@pytest.fixture
def old_summary(reader, telegram):
    return Shown(reader.id, **CHATS["summary"] | {"id": next(telegram.ids)})


async def test_old_why_and_fix_buttons_ask_for_the_story_again(reader, old_summary):
    """Today's model would explain, and offer to fix, another extract than the one on screen."""
    before = len(reader.screen)
    for label in ("Why", "Fix"):
        assert await reader.tap(old_summary, label) == english("button.expired")
    assert len(reader.screen) == before


async def test_ratings_under_both_models_keep_their_own_scorers(reader, old_summary):
    await reader.tap(old_summary, "Longer")
    await reader.tap(reader.screen[-1], "Why", replies=1)
    await reader.tap(reader.screen[-2], "4")

    model, old = load_model(), rows_of(recorded("export.jsonl"))
    rows = rows_of((await run("export")).stdout)
    [new] = [row for row in rows if row["model_version"] == model.version]
    assert new["scorers"] == list(model.scorers) != old[0]["scorers"]
    assert holds([row for row in rows if row is not new], old)
    table = csv.DictReader((await run("export", "--format", "csv")).stdout.splitlines())
    assert sorted(row["scores"] for row in table) == sorted(
        json.dumps(row["scores"]) if row["scores"] else "" for row in rows
    )

    *earlier, latest = json.loads((await run("stats", "--json")).stdout)["ratings_by_weights"]
    assert holds(earlier, json.loads(recorded("stats.json"))["ratings_by_weights"])
    assert (latest["model_version"], latest["mean_stars"]) == (model.version, 4)


async def test_old_feedback_does_not_tune_the_new_model(old_bot):
    report = (await run("tune", "--apply")).stdout
    assert "0 ratings and 0 fixes from 0 readers, out of 34 stored" in report
    assert holds(rows_of((await run("export")).stdout), rows_of(recorded("export.jsonl")))


async def test_a_groups_settings_hold(old_bot, reader, site):
    member = old_bot.person(CHATS["group"])
    [automatic] = await member.ask(f"{site.url}/story/1")
    assert automatic.text.startswith(HEADLINE)
    assert len(kept(automatic)) in (2, 3)  # two sentences, and not 40%
