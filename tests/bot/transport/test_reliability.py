import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from bot import caps
from summarizer.errors import SetupError
from tests.bot.helpers import bangla, kept, until
from tests.bot.standin import mishaps
from tests.bot.standin.news import HEADLINE, STORY
from tests.bot.standin.rules import ApiError
from tests.bot.standin.server import TOKEN

SYNCHRONOUS_FULL = 2
BAD_GATEWAY = ApiError(502, "Bad Gateway")
FLOOD = ApiError(429, "Too Many Requests: retry after 1", retry_after=1)
# The real command, except that one word in a text takes the process down.
CRASHING_BOT = """
import os
from bot.workers import jobs
jobs.check_size = lambda text: "বিষ" in text and os._exit(9)
from bot.cli import main; main()
"""


async def test_kill_loses_nothing_and_repeats_nothing(stopped_bot, site, telegram):
    bot = stopped_bot
    await bot.spawn()
    rater, waiting = bot.person(), bot.person()
    await rater.tap(*await rater.ask(STORY), "৫", replies=1)
    await waiting.ask(f"{site.url}/story/1")
    waiting.post(f"{site.url}/slow/2")
    await until(lambda: site.hits["/slow/2"] and bot.count("inbox WHERE sealed IS NOT NULL") == 1)
    await bot.stop()
    site.open.set()
    await bot.start()
    await bot.settle()
    assert ["/slow/2" in reply.html for reply in waiting.screen] == [False, True]
    assert (bot.count("ratings"), bot.count("summaries")) == (1, 3)


async def test_sigterm_drains_and_the_log_is_clean(stopped_bot, site, telegram):
    bot, reader = stopped_bot, stopped_bot.person()
    await bot.spawn()
    telegram.faults["sendMessage"] = [None]
    reader.post(f"{HEADLINE} {site.url}/slow/secret-path")
    await until(lambda: site.hits)
    bot.process.terminate()
    await until(lambda: "Stopping" in bot.log.read_text())
    site.open.set()
    assert await bot.process.wait() == 0
    assert len(kept(*reader.screen)) == 5
    log = bot.log.read_text()
    assert not [s for s in (TOKEN[11:], "হাসপাতাল", "secret-path", "Traceback") if s in log]


async def test_update_that_crashes_the_process_is_set_aside(stopped_bot):
    bot, culprit, bystander = stopped_bot, stopped_bot.person(), stopped_bot.person()
    command = (sys.executable, "-c", CRASHING_BOT)
    culprit.post(f"{STORY} এটি বিষ।")
    await bot.spawn(command)
    assert await bot.process.wait() == 9
    bot.sql("UPDATE inbox SET tries = ?", caps.MAX_TRIES_PER_UPDATE - 1)
    await bot.spawn(command)
    assert await bot.process.wait() == 9
    await bot.spawn(command)
    assert len(kept(*await bystander.ask(STORY))) == 5
    await until(lambda: culprit.screen)
    assert culprit.screen[0].text == bangla("refusal.internal_error")


async def test_redelivered_update_is_answered_once(bot, reader, telegram):
    update = reader.post(STORY)
    await bot.settle()
    telegram.redeliver(update)
    await bot.settle()
    assert len(reader.screen) == 1


async def test_outages_are_waited_out_from_the_start(stopped_bot, telegram):
    telegram.faults["getMe"] = [None]
    telegram.faults["getUpdates"] = [BAD_GATEWAY]
    telegram.faults["sendMessage"] = [BAD_GATEWAY]
    await stopped_bot.start()
    assert len(kept(*await stopped_bot.person().ask(STORY))) == 5


async def test_stopping_during_an_outage_at_the_start(stopped_bot, telegram):
    telegram.faults["getMe"] = [BAD_GATEWAY] * 1000
    starting = asyncio.create_task(stopped_bot.start())
    await until(lambda: telegram.called("getMe"))
    stopped_bot.application.stop()
    await starting
    assert not telegram.called("getUpdates")


async def test_429_is_waited_out(reader, telegram):
    telegram.faults["sendMessage"] = [FLOOD]
    assert kept(*await reader.ask(STORY))


async def test_429_holds_up_only_its_own_chat(bot, reader, telegram, caplog, monkeypatch):
    monkeypatch.setattr("bot.app.DRAIN_SECONDS", 0)
    await bot.start()
    telegram.faults["sendMessage"] = [ApiError(429, "Too Many Requests", retry_after=3000)]
    other = bot.person()
    reader.post("/help")
    await until(lambda: "HTTP 429" in caplog.text)
    reader.post("/start")
    await other.ask(STORY)
    assert [fields["chat_id"] for fields in telegram.called("sendMessage")] == [reader.id, other.id]


async def test_blocked_bot_and_deleted_message_are_no_error(bot, reader, telegram):
    telegram.faults["sendMessage"] = [ApiError(403, "Forbidden: bot was blocked by the user")]
    assert await reader.ask(STORY, replies=0) == []
    [summary] = await reader.ask(STORY)
    assert summary.fields["reply_parameters"]["allow_sending_without_reply"]
    telegram.screens.clear()
    await reader.tap(summary, "ছোট")
    assert len(kept(*reader.screen)) == 3
    assert bot.count("failures") == 0


async def test_fault_in_a_handler_gets_an_apology(stopped_bot, monkeypatch, caplog):
    monkeypatch.setattr("bot.workers.jobs.summarize", mishaps.summarize)
    await stopped_bot.start()
    [reply] = await stopped_bot.person().ask(f"{STORY} {mishaps.FAULT}")
    assert reply.text == bangla("refusal.internal_error")
    assert "KeyError at mishaps.py" in caplog.text
    assert mishaps.FAULT not in caplog.text


async def test_update_that_cannot_be_parsed_blocks_no_other(stopped_bot, telegram):
    telegram.deliver(message={"message_id": 1, "photo": [{}]})
    await stopped_bot.start()
    assert kept(*await stopped_bot.person().ask(STORY))


async def test_revoked_token_stops_the_bot(stopped_bot, telegram):
    await stopped_bot.start()
    telegram.token = "7000000001:new"
    stopped_bot.person().post(STORY)
    await until(stopped_bot.task.done)
    with pytest.raises(SetupError, match="rejected the token"):
        await stopped_bot.stop()


async def test_locked_database_gives_no_false_thanks(bot, reader, telegram, caplog):
    [summary] = await reader.ask(STORY)
    with closing(sqlite3.connect(bot.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        query = reader.press(summary, summary.data("৫"))
        await until(lambda: "database is locked" in caplog.text)
        assert query not in telegram.toasts
        assert telegram.unconfirmed
    await until(lambda: query in telegram.toasts)
    assert telegram.toasts[query] == bangla("feedback.thanks", stars=5)
    assert bot.count("ratings") == 1


async def test_flood_is_refused_once_and_others_are_served(bot, reader, monkeypatch):
    monkeypatch.setattr(caps, "MAX_REQUESTS_PER_PERSON_PER_MINUTE", 3)
    await bot.start()
    for _ in range(20):
        reader.post(STORY)
    assert kept(*await bot.person().ask(STORY))
    await bot.settle()
    assert [reply.text for reply in reader.screen].count(bangla("problem.slow_down")) == 1
    assert len(reader.screen) == 4


async def test_taps_past_the_limit_are_refused(bot, reader, monkeypatch):
    monkeypatch.setattr(caps, "MAX_TAPS_PER_PERSON_PER_MINUTE", 1)
    await bot.start()
    [summary] = await reader.ask(STORY)
    assert await reader.tap(summary, "ছোট") == ""
    assert await reader.tap(summary, "ছোট") == bangla("problem.slow_down")
    assert len(kept(summary)) == 3


async def test_a_chats_members_share_its_limit(bot, monkeypatch):
    monkeypatch.setattr(caps, "MAX_REQUESTS_PER_CHAT_PER_MINUTE", 1)
    await bot.start()
    answers = [(await bot.person(chat).ask("/help"))[0].text for chat in (-1005, -1005, -1006)]
    assert answers == [bangla(key) for key in ("help.help", "problem.slow_down", "help.help")]


@pytest.mark.parametrize("cap", ["MAX_UPDATES_IN_PROGRESS", "MAX_BYTES_OF_UPDATES"])
async def test_past_the_limit_on_work_in_hand_updates_wait_at_telegram(bot, site, monkeypatch, cap):
    monkeypatch.setattr(f"bot.transport.dispatcher.{cap}", 1)
    first, second = bot.person(), bot.person()
    first.post(f"{site.url}/slow/1")
    second.post("/help")
    await until(lambda: site.hits)
    site.open.set()
    await until(lambda: first.screen and second.screen)
    assert first.screen[0].id < second.screen[0].id


async def test_orderly_stops_do_not_count_as_crashes(bot, reader, site, monkeypatch):
    monkeypatch.setattr("bot.app.DRAIN_SECONDS", 0)
    await bot.start()
    reader.post(f"{site.url}/slow/1")
    for starts in range(1, caps.MAX_TRIES_PER_UPDATE + 2):
        await until(lambda: site.hits["/slow/1"] == starts or reader.screen)  # noqa: B023
        await bot.start()
    site.open.set()
    await until(lambda: reader.screen)
    assert reader.screen[0].text.startswith(HEADLINE)


async def test_an_update_is_flushed_to_disk_as_it_is_stored(bot, reader):
    """No test can cut the power, so a trigger notes the mode that SQLite commits in."""
    bot.sql("CREATE TABLE modes (synchronous)")
    bot.sql(
        "CREATE TRIGGER note_mode AFTER INSERT ON inbox"
        " BEGIN INSERT INTO modes SELECT synchronous FROM pragma_synchronous; END"
    )
    await reader.ask("/help")
    assert bot.sql("SELECT synchronous FROM modes") == [(SYNCHRONOUS_FULL,)]


async def test_only_the_bots_own_setting_names_a_proxy(stopped_bot, site, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", site.url)
    monkeypatch.setenv("http_proxy", site.url)
    monkeypatch.setenv("no_proxy", "")
    await stopped_bot.start()
    assert kept(*await stopped_bot.person().ask(STORY))
    assert not site.hits


async def test_one_chats_backlog_is_bounded(bot, reader, site, monkeypatch):
    monkeypatch.setattr(caps, "MAX_UNANSWERED_PER_CHAT", 2)
    for number in range(3):
        reader.post(f"{site.url}/slow/{number}")
    await until(lambda: reader.screen)
    site.open.set()
    assert reader.screen[0].text == bangla("problem.slow_down")


async def test_allow_list(bot, reader, monkeypatch):
    monkeypatch.setenv("SARANGSHO_ALLOWED_IDS", f"{reader.id}, -1005")
    await bot.start(flood_limiter=True)
    stranger = bot.person()
    [refusal] = await stranger.ask(STORY)
    assert refusal.text == bangla("problem.private_bot", id=str(stranger.id))
    assert kept(*await reader.ask(STORY))
    assert kept(*await bot.person(-1005).ask(f"/summarize {STORY}"))
