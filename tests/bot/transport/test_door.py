"""Floods that are stopped before they are parsed or stored."""

import pytest

from bot import caps
from tests.bot.helpers import GROUP_ID, bangla, kept, until
from tests.bot.standin.news import STORY, made_up_sentences


def allow(monkeypatch, characters):
    monkeypatch.setattr(caps, "MAX_UPDATE_CHARACTERS_PER_PERSON_PER_MINUTE", characters)


def paste(person, text):
    for start in range(0, len(text), 4_096):
        person.post(text[start : start + 4_096])


async def test_the_excess_is_never_stored_and_others_are_served(stopped_bot, monkeypatch):
    allow(monkeypatch, 10_000)
    bot, flooder = stopped_bot, stopped_bot.person()
    for _ in range(500):
        flooder.post("/start")
    await bot.start()
    assert kept(*await bot.person().ask(STORY))
    await bot.settle()
    assert [reply.text for reply in flooder.screen].count(bangla("problem.slow_down")) == 1
    assert bot.count("inbox") < 20


@pytest.mark.parametrize(("chat_id", "command"), [(None, ""), (GROUP_ID, "/summarize ")])
async def test_no_part_of_a_paste_passes_for_the_whole(stopped_bot, monkeypatch, chat_id, command):
    allow(monkeypatch, 20_000)
    bot, sender = stopped_bot, stopped_bot.person(chat_id)
    paste(sender, command + " ".join(made_up_sentences(400)))
    await bot.start()
    await bot.settle()
    assert [reply.text for reply in sender.screen] == [bangla("problem.slow_down")]


async def test_the_longest_paste_is_let_in(bot, reader):
    text = " ".join(made_up_sentences(2_500))[: caps.MAX_BOT_TEXT_CHARACTERS - 100]
    paste(reader, text)
    await until(lambda: reader.screen and reader.screen[-1].rows)
    assert bot.count("summaries") == 1


async def test_a_groups_chatter_gets_no_warning(stopped_bot, monkeypatch):
    allow(monkeypatch, 10_000)
    member = stopped_bot.person(GROUP_ID)
    for _ in range(20):
        member.post(STORY)
    await stopped_bot.start()
    await stopped_bot.settle()
    assert not member.screen


async def test_a_batch_too_large_to_take_is_taken_in_parts(hurried, stopped_bot, monkeypatch):
    monkeypatch.setattr("bot.transport.api.LARGEST_ANSWER_BYTES", 100_000)
    monkeypatch.setattr("bot.transport.api.LARGEST_BATCH_BYTES", 30_000)
    people = [stopped_bot.person() for _ in range(40)]
    for person in people:
        person.post(STORY)
    await stopped_bot.start()
    await until(lambda: all(person.screen for person in people))
