import asyncio

import pytest

from tests.bot.helpers import GROUP_ID, bangla, kept, until
from tests.bot.standin.news import STORY, made_up_sentences
from tests.bot.standin.person import Person
from tests.bot.standin.rules import ApiError
from tests.bot.standin.server import ME


@pytest.fixture
async def forget(bot, reader):
    [question] = await reader.ask("/forget")

    async def forget():
        await reader.tap(question, "হ্যাঁ")
        await until(lambda: question.text == bangla("privacy.forgotten"))

    return forget


def in_group(person):
    return Person(person.telegram, person.id, GROUP_ID, "supergroup")


async def test_slow_links_are_dropped_in_every_chat_but_only_ones_own(bot, reader, site, forget):
    other = bot.person(GROUP_ID)
    reader.post(f"{site.url}/slow/1")
    in_group(reader).post(f"/summarize {site.url}/slow/2")
    other.post(f"/summarize {site.url}/slow/3")
    await until(lambda: len(site.hits) == 3)
    await forget()
    site.open.set()
    await bot.settle()
    await bot.settle()  # nor does a restart take them up
    assert (bot.count("summaries"), bot.count("texts")) == (1, 1)
    assert ["/slow/3" in reply.html for reply in other.screen] == [True]


async def test_a_file_on_its_way_is_dropped(bot, reader, telegram, forget):
    telegram.faults["getFile"] = [held := asyncio.Event()]
    reader.post(document=reader.document("খবর.txt", STORY.encode()))
    await until(lambda: telegram.called("getFile"))
    await forget()
    held.set()
    await bot.settle()
    assert bot.count("summaries") == 0


async def test_a_paste_that_is_being_gathered_is_dropped(bot, reader, forget, monkeypatch):
    monkeypatch.setattr("bot.transport.gatherer.WAIT_SECONDS", 3600)
    reader.post(" ".join(made_up_sentences(32)))
    await forget()
    await bot.settle()
    assert bot.count("summaries") == 0


async def test_a_tap_that_waits_in_another_chat_is_dropped(bot, reader, telegram, forget):
    member = in_group(reader)
    [summary] = await bot.person(GROUP_ID).ask(f"/summarize {STORY}")
    slow = telegram.faults["editMessageReplyMarkup"]
    slow.append(ApiError(429, "Too Many Requests", retry_after=1))
    member.press(summary, summary.data("১"))  # its offer of a fix is held up
    member.press(summary, summary.data("২"))
    await until(lambda: not slow)
    await forget()
    await bot.settle()
    assert (bot.count("ratings"), bot.count("people")) == (0, 0)


async def test_anothers_request_about_ones_message_ends_in_an_apology(bot, reader, site, forget):
    asker = bot.person(GROUP_ID)
    asker.post("/summarize", reply_to_message=in_group(reader).message(f"{site.url}/slow/1"))
    await until(lambda: site.hits)
    await forget()
    site.open.set()
    await bot.settle()
    assert bot.count("summaries") == 0
    assert [reply.text for reply in asker.screen] == [bangla("refusal.internal_error")]


async def test_what_is_sent_after_the_tap_is_answered(bot, reader):
    [question] = await reader.ask("/forget")
    reader.press(question, question.data("হ্যাঁ"))
    assert kept(*await reader.ask(STORY))


async def test_leaving_a_group_drops_its_requests_in_hand(bot, site, telegram):
    member = bot.person(GROUP_ID)
    member.post(f"/summarize {site.url}/slow/1")
    await until(lambda: site.hits)
    change = {
        "old_chat_member": {"status": "member", "user": ME},
        "new_chat_member": {"status": "left", "user": ME},
    }
    telegram.deliver(my_chat_member={"chat": member.chat, "from": member.user, "date": 1, **change})
    await until(lambda: bot.count("inbox WHERE sealed IS NULL") == 2)
    site.open.set()
    await bot.settle()
    assert (bot.count("texts"), member.screen) == (0, [])
