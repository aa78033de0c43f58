"""From button taps to `sarangsho tune` to a changed summary. The readers like opening sentences."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import Settings
from bot.storage import open_storage
from bot.storage.opening import create_database
from bot.storage.summaries import Medium, Origin
from summarizer import load_model, summarize
from summarizer.errors import SetupError
from summarizer.length import Length
from tests.bot.helpers import bangla, kept, sarangsho
from tests.bot.standin.news import made_up_sentences

READERS, SIZE, LIKED = 8, 8, 3


def story(seed):
    return " ".join(made_up_sentences(SIZE, seed))


def tune(*arguments):
    return CliRunner().invoke(app, ["tune", *map(str, arguments)], catch_exceptions=False).stdout


def sql(statement):
    path = Settings.from_environment().database_path
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def exported(folder, *arguments):
    tune("--export", folder / "weights.json", *arguments)
    return json.loads((folder / "weights.json").read_text())["weights"]


@pytest.fixture(autouse=True)
def database(environment):
    create_database(Settings.from_environment().database_path)


async def store_fixes(seeds):
    model = load_model()
    async with open_storage(Settings.from_environment().database_path) as storage:
        shipped = await storage.weights.shipped(model.version, model.weights)
        for seed in seeds:
            reader, summary = bytes([seed // 2]), summarize(story(seed))
            origin = Origin(seed, reader, False, reader, reader, Medium.TEXT)
            extract = await storage.summaries.add(origin, summary, Length(), shipped.id, b"")
            await storage.feedback.correct(
                extract.id, reader, bytes(i < LIKED for i in range(SIZE))
            )
            await storage.people.set_consent(reader, True)


@pytest.fixture
def fixes():
    asyncio.run(store_fixes(range(2 * READERS)))


async def rate_and_fix(person, seed):
    sentences = made_up_sentences(SIZE, seed)
    [summary] = await person.ask(story(seed))
    is_first_rating = len(person.screen) == 1
    await person.tap(summary, "২", replies=is_first_rating)
    if is_first_rating:
        await person.tap(person.screen[-1], "হ্যাঁ")
    await person.tap(summary, "ঠিক করুন")
    view, shown = person.screen[-1], kept(summary, among=sentences)
    for index, sentence in enumerate(sentences):
        if (sentence in shown) != (index < LIKED):
            await person.tap(view, f" {bangla.number(index + 1)}")
    await person.tap(view, "সংরক্ষণ")


async def places_kept(person):
    places = []
    for seed in range(100, 106):
        sentences = made_up_sentences(SIZE, seed)
        places += map(sentences.index, kept(*await person.ask(story(seed)), among=sentences))
    return places


async def test_taps_change_the_running_bots_summaries(bot, reader):
    async def take_part(person, number):
        await rate_and_fix(person, 2 * number)
        await rate_and_fix(person, 2 * number + 1)

    before = await places_kept(reader)
    await asyncio.gather(*(take_part(bot.person(), number) for number in range(READERS)))
    status, output, errors = await sarangsho("tune", "--apply")
    assert (status, errors) == (0, "")
    assert "16 ratings and 16 fixes from 8 readers" in output
    assert "is now in use" in output
    assert sum(await places_kept(reader)) < sum(before)
    await asyncio.to_thread(tune, "--rollback")
    assert await places_kept(reader) == before


def test_without_apply_it_only_reports(fixes):
    before, output = sql("SELECT * FROM weights"), tune()
    for expected in (*load_model().scorers, "Old", "New", "80% interval", "Add --apply"):
        assert expected in output
    assert sql("SELECT * FROM weights") == before


def test_a_restricted_bot_is_tuned_from_one_chat(fixes, monkeypatch):
    sql("UPDATE summaries SET in_group = 1, chat = x'01'")
    assert "from 1 voice.\nThat is too little" in tune("--apply")
    monkeypatch.setenv("SARANGSHO_ALLOWED_IDS", "-1001")
    output = tune("--apply")
    for expected in ("readers are trusted", "Held-out gain", "Version 2 is now in use"):
        assert expected in output


def test_no_feedback_at_all(tmp_path):
    output = tune("--apply")
    assert "0 ratings and 0 fixes" in output
    assert "too little" in output
    assert sql("SELECT * FROM weights") == []
    with pytest.raises(SetupError, match="no new weights"):
        tune("--export-fit", tmp_path / "weights.json")


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE people SET consent = 0",
        "UPDATE summaries SET author = x'ff', in_group = 1",
        "UPDATE weights SET model_version = 'an older model'",
        "UPDATE extracts SET scorers = 'x' || scorers",
        "UPDATE extracts SET eligible = zeroblob(8)",
    ],
)
def test_feedback_that_may_not_be_used_stays_stored(fixes, change):
    sql(change)
    assert "0 fixes from 0 readers, out of 16 stored" in tune("--apply")
    assert sql("SELECT count(*) FROM corrections") == [(16,)]


def test_cron_neither_repeats_a_version_nor_undoes_a_rollback(fixes):
    assert "Version 2 is now in use" in tune("--apply")
    assert "already in use.\nNothing was changed" in tune("--apply")
    assert "Version 1 (shipped) is now in use" in tune("--rollback")
    assert "version 2 was rolled back" in tune("--apply")
    assert sql("SELECT active FROM weights") == [(0,), (0,)]

    sql("UPDATE corrections SET created_at = created_at - 200")
    sql("UPDATE weights SET created_at = created_at - 100")
    asyncio.run(store_fixes(range(16, 36)))
    assert "Version 3 is now in use" in tune("--apply")
    assert "Version 1" in tune("--rollback")  # the one that it replaced, not version 2


def test_any_version_of_this_model_can_be_listed_and_restored(fixes):
    tune("--apply")
    tune("--rollback")
    tune("--rollback", 2)
    shipped, _, tuned, _ = tune("--history").splitlines()
    assert shipped.endswith("shipped")
    assert "16 fixes" in tuned
    assert tuned.endswith("(in use)")
    sql("UPDATE weights SET model_version = 'an older model'")
    with pytest.raises(SetupError, match="an older model"):
        tune("--rollback", 2)


def test_exported_weights_are_accepted_by_summarize_and_evaluate(fixes, tmp_path):
    fit, records = tmp_path / "fit.json", tmp_path / "set.jsonl"
    tune("--export-fit", fit)
    assert exported(tmp_path) == load_model().weights
    weights = exported(tmp_path, "--apply")
    assert weights == json.loads(fit.read_text())["weights"] != exported(tmp_path, 1)

    expected = summarize(story(0), weights=weights).text
    printed = CliRunner().invoke(app, ["summarize", "-", "--weights", str(fit)], input=story(0))
    assert expected in printed.stdout
    records.write_text(json.dumps({"text": story(0), "summaries": [expected]}))
    report = CliRunner().invoke(app, ["evaluate", str(records), "--json", "--weights", str(fit)])
    assert json.loads(report.stdout)["models"]["default"]["mean"]["rouge2"]["f"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rollback"], "nothing to undo"),
        (["--rollback", 10**30], "no version"),
        (["--apply", "--rollback"], "one thing at a time"),
        (["--apply", 1], "goes with --rollback"),
    ],
)
def test_mistakes_are_named(arguments, cause):
    with pytest.raises(SetupError, match=cause):
        tune(*arguments)


def test_the_papers_model_is_not_tuned(monkeypatch):
    monkeypatch.setenv("SARANGSHO_MODEL", "paper")
    with pytest.raises(SetupError, match="keeps the paper's weights"):
        tune("--apply")


def test_tuning_needs_no_extra():
    script = "import sys, bot.cli.tune; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"gensim", "sumy", "bnlp", "pycrfsuite"}.isdisjoint(loaded)


def test_one_of_a_thing_is_not_plural():
    asyncio.run(store_fixes([0]))
    output = tune()
    assert "0 ratings and 1 fix from 1 reader," in output
    assert "on 1 article, from 1 voice." in output
