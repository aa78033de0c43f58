import logging

import pytest

from bot.cli.serve import DiscreetFormatter
from bot.storage import open_storage
from summarizer import load_model
from summarizer.errors import SetupError
from tests.bot.helpers import GROUP_ID, bangla, until
from tests.bot.standin.news import HEADLINE, STORY
from tests.bot.standin.server import TOKEN


async def tunable(bot, model_version=None):
    async with open_storage(bot.database) as storage:
        return [f async for f in storage.feedback.tunable(model_version or load_model().version)]


async def rate_and_consent(person, summary):
    await person.tap(summary, "৪", replies=int(person.chat["type"] == "private"))
    private = person.in_private
    await private.tap(*await private.ask("/privacy"), "হ্যাঁ")


async def test_consent_is_asked_once_and_can_be_withdrawn(bot, reader):
    [summary] = await reader.ask(STORY)
    await reader.tap(summary, "৪")
    await reader.tap(summary, "৫")
    await bot.settle()
    _, question = reader.screen
    assert (bot.count("ratings"), await tunable(bot)) == (1, [])
    await reader.tap(question, "হ্যাঁ")
    assert [(f.stars, f.group) for f in await tunable(bot)] == [(5, None)]
    assert await tunable(bot, "another model") == []
    [policy] = await reader.ask("/privacy")
    assert bangla("privacy.now_consenting") in policy.text
    await reader.tap(policy, "না,")
    assert (bot.count("ratings"), await tunable(bot)) == (1, [])


async def test_in_a_group_they_lead_to_the_private_chat_even_of_a_closed_bot(bot):
    await bot.start(allowed_ids=str(GROUP_ID))
    person, other = bot.person(GROUP_ID), bot.person(GROUP_ID)
    for command, answer in {"/privacy": "consenting", "/forget": "forgotten"}.items():
        [pointer] = await person.ask(command)
        assert "ব্যক্তিগত বট" in (await bot.person().open(pointer.link)).text
        question = await person.open(pointer.link)
        await person.in_private.tap(question, "হ্যাঁ")
        assert question.text == bangla(f"privacy.{answer}")
    assert not other.in_private.screen


async def test_a_closed_bot_answers_them_in_private_for_those_whom_it_sent_there(bot):
    await bot.start(allowed_ids=str(GROUP_ID))
    member = bot.person(GROUP_ID)
    private = member.in_private
    assert "ব্যক্তিগত বট" in (await bot.person().ask("/privacy"))[0].text
    assert "/privacy" in await member.tap(*await member.ask(f"/summarize {STORY}"), "৫")
    for command, answer in {"/privacy": "consenting", "/forget": "forgotten"}.items():
        [question] = await private.ask(command)
        await private.tap(question, "হ্যাঁ")
        assert question.text == bangla(f"privacy.{answer}")
    assert "ব্যক্তিগত বট" in (await private.ask(STORY))[0].text


async def test_nobody_answers_for_another_and_a_link_changes_nothing(bot, reader):
    await reader.ask(STORY)
    [question] = await reader.ask("/forget")
    data, other = question.data("হ্যাঁ"), bot.person()
    assert await other.tap(*await other.ask("/forget"), data=data) == bangla("button.not_yours")
    [start] = await reader.ask(f"/start {data.replace(':', '_')}")
    assert (start.text, bot.count("texts")) == (bangla("help.start"), 1)


async def test_someone_elses_message_never_tunes_but_a_link_does(bot, site):
    author, asker = bot.person(GROUP_ID), bot.person(GROUP_ID)
    [of_text] = await asker.ask("/summarize", reply_to_message=author.message(STORY))
    await rate_and_consent(asker, of_text)
    assert await tunable(bot) == []
    await rate_and_consent(author, of_text)
    [of_link] = await asker.ask("/summarize", reply_to_message=author.message(f"{site.url}/a/1"))
    await asker.tap(of_link, "৫")
    feedback = await tunable(bot)
    assert {(f.source, f.stars) for f in feedback} == {("text", 4), ("link", 5)}
    assert all(f.group for f in feedback)


async def test_forget_leaves_no_trace_in_the_file_or_its_log(bot, reader):
    await reader.ask("/settings 50%")
    await rate_and_consent(reader, *await reader.ask(STORY))
    [(pseudonym, sealed)] = bot.sql("SELECT asker, sealed FROM summaries, texts")
    bystander = bot.person()
    await rate_and_consent(bystander, *await bystander.ask(STORY))
    await reader.tap(*await reader.ask("/forget"), "না,")
    assert pseudonym in bot.data_folder_bytes()
    await reader.tap(*await reader.ask("/forget"), "হ্যাঁ")
    remains = bot.data_folder_bytes()
    assert pseudonym not in remains
    assert sealed[:40] not in remains
    assert [bot.count(table) for table in ("summaries", "ratings", "people")] == [1, 1, 1]


async def test_forget_keeps_other_peoples_ratings_but_not_the_text(bot):
    asker, rater = bot.person(GROUP_ID), bot.person(GROUP_ID)
    await rater.tap(*await asker.ask(f"/summarize {STORY}"), "৫")
    await asker.in_private.tap(*await asker.in_private.ask("/forget"), "হ্যাঁ")
    assert bot.sql("SELECT asker, author FROM summaries") == [(None, None)]
    assert (bot.count("ratings"), bot.count("texts")) == (1, 0)


async def test_data_folder_shows_no_text_and_no_ids(bot, site):
    person = bot.person(GROUP_ID)
    await rate_and_consent(person, *await person.ask(f"/summarize {STORY}"))
    person.post(f"/summarize {site.url}/slow/a-private-path")
    await until(lambda: site.hits)
    stored = bot.data_folder_bytes()
    site.open.set()
    for text in ("হাসপাতাল", HEADLINE, "পাঠক", "a-private-path", TOKEN, person.id, -GROUP_ID):
        for encoding in ("utf-8", "utf-16-le", "unicode-escape"):
            assert str(text).encode(encoding) not in stored
    for number in (person.id, GROUP_ID):
        assert number.to_bytes(6, signed=True) not in stored  # as SQLite writes an integer


async def test_wrong_or_missing_key_is_a_clear_error(bot, tmp_path):
    key_file = tmp_path / "keys" / "secret.key"
    key = key_file.read_text()
    assert key_file.stat().st_mode & 0o077 == 0
    with pytest.raises(SetupError, match=r"not the one.*start afresh"):
        await bot.start(key="another key, of at least 32 characters")
    key_file.unlink()
    with pytest.raises(SetupError, match=r"missing.*start afresh"):
        await bot.start()
    await bot.start(key=key)
    assert not key_file.exists()


async def test_key_may_not_live_in_the_data_folder(stopped_bot):
    with pytest.raises(SetupError, match="inside the data folder"):
        await stopped_bot.start(key_file=stopped_bot.database.parent / "key")


def test_log_lines_hold_no_token_and_no_text():
    error = ValueError(STORY)
    records = [
        ("bot.app", "calling %s", (f"https://host/bot{TOKEN}/getMe",), None),
        ("bot.app", "failed", (), (ValueError, error, None)),
        ("httpx", "HTTP Request: POST %s", (f"https://host/bot{TOKEN}/getMe",), None),
        ("telegram.ext", f"could not process {STORY}", (), None),
    ]
    lines = [
        DiscreetFormatter(TOKEN).format(logging.LogRecord(name, 40, "a.py", 1, *rest))
        for name, *rest in records
    ]
    assert lines[0].endswith("calling https://host/bot7000000001:[token]/getMe")
    assert lines[1].endswith("failed\nValueError")
    assert lines[2].endswith("httpx: reported a problem at a.py:1")
    assert lines[3].endswith("telegram.ext: reported a problem at a.py:1")
