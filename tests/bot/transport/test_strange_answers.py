"""Whatever stands between the bot and Telegram may answer in its place."""

import asyncio

import pytest

from bot.transport import api
from summarizer.errors import SetupError
from tests.bot.helpers import GROUP_ID, bangla, kept, trouble, until
from tests.bot.standin.news import STORY
from tests.bot.standin.rules import ApiError, Impostor

pytestmark = pytest.mark.usefixtures("hurried")

PAGE = "<html><h1>Access denied</h1></html>"
STRANGE = [
    None,
    ApiError(404, "Not Found"),
    ApiError(408, "Request Timeout"),
    ApiError(409, "Conflict"),
    ApiError(429, "Too Many Requests", retry_after="soon"),
    ApiError(429, "Too Many Requests", retry_after=-5),
    ApiError(500, "Internal Server Error"),
    *(Impostor(status, PAGE) for status in (200, 302, 400, 401, 403, 404, 407, 413, 429, 503)),
    Impostor(204, ""),
    Impostor(401, '{"message": "Unauthorized"}'),
    Impostor(403, '{"ok": false}'),
    Impostor(400, "[]"),
    Impostor(200, '{"ok": true, "result": {"message_id": 1'),
    Impostor(200, '{"ok": true}'),
    Impostor(200, '{"ok": true, "result": null}'),
    Impostor(200, '{"ok": false, "error_code": 400, "description": "Bad Request"}'),
    Impostor(200, "null"),
    Impostor(200, "[" * 100_000),
]
ILL_FITTING = [Impostor(200, f'{{"ok": true, "result": {r}}}') for r in ("true", "{}", "[{}]", "7")]


async def test_the_bot_starts_and_polls_through_them(stopped_bot, telegram):
    for method in ("getMe", "deleteWebhook", "setMyCommands", "getUpdates"):
        telegram.faults[method] = STRANGE + ILL_FITTING * method.startswith("get")
    await stopped_bot.start()
    assert kept(*await stopped_bot.person().ask(STORY))
    assert not any(telegram.faults.values())


async def test_every_call_for_a_reader_comes_through_them(bot, telegram):
    telegram.faults["download"] = STRANGE.copy()
    for method in ("answerCallbackQuery", "editMessageText"):
        telegram.faults[method] = STRANGE.copy()
    for method in ("sendMessage", "getFile", "getChatMember"):
        telegram.faults[method] = STRANGE + ILL_FITTING
    reader = bot.person()
    [summary] = await reader.ask(document=reader.document("খবর.txt", STORY.encode()))
    assert len(kept(summary)) == 5
    await reader.tap(summary, "ছোট")
    await until(lambda: len(kept(summary)) == 3)
    [menu] = await bot.admin(GROUP_ID).ask("/settings")
    assert menu.rows
    assert not any(telegram.faults.values())
    assert bot.count("failures") == 0


@pytest.mark.parametrize("step", ["getFile", "download"])
async def test_a_file_that_never_comes_is_told_of(bot, reader, telegram, monkeypatch, step):
    for call in ("getFile", api.DOWNLOAD):
        monkeypatch.setitem(api.SHORTER_PATIENCE_SECONDS, call, 0.1)
    telegram.faults[step] = [ApiError(502, "Bad Gateway")] * 1000
    [reply] = await reader.ask(document=reader.document("খবর.txt", STORY.encode()))
    assert reply.text == bangla("refusal.download_failed")


async def test_a_message_that_alone_is_turned_away_ends_in_an_apology(
    stopped_bot, telegram, monkeypatch
):
    monkeypatch.setattr(api, "FAILURES_WHILE_OTHERS_PASS", 2)
    send = telegram._send

    def censor(fields):
        if "হাসপাতাল" in fields["text"]:
            raise ApiError(451, "Unavailable")
        return send(fields)

    telegram._send = censor
    await stopped_bot.start()
    reader, other = stopped_bot.person(), stopped_bot.person()
    reader.post(STORY)
    await until(lambda: "sendMessage" in trouble())
    while not reader.screen:
        await other.ask("/help")
    assert reader.screen[0].text == bangla("refusal.internal_error")


async def test_an_answer_that_never_ends_is_cut_off(stopped_bot, telegram, monkeypatch):
    monkeypatch.setattr(api, "LARGEST_ANSWER_BYTES", 1000)
    monkeypatch.setattr(api, "ANSWER_SECONDS", 0.5)
    padded = Impostor(200, '{"ok": true, "result": true}' + " " * 1000)
    telegram.faults["deleteWebhook"] = [asyncio.Event(), padded]
    await stopped_bot.start()
    assert len(telegram.called("deleteWebhook")) >= 3


async def test_empty_answers_that_come_at_once_are_not_asked_for_at_once(
    stopped_bot, telegram, monkeypatch
):
    monkeypatch.setattr("bot.transport.polling.SHORTEST_IDLE_SECONDS", 3600)
    telegram.faults["getUpdates"] = [Impostor(200, '{"ok": true, "result": []}')] * 1000
    await stopped_bot.start()
    await until(lambda: len(telegram.called("getUpdates")) >= 2)
    await asyncio.sleep(0.1)
    assert len(telegram.called("getUpdates")) == 2


async def test_a_refused_menu_does_not_stop_the_start(stopped_bot, telegram):
    telegram.faults["setMyCommands"] = [ApiError(429, "Too Many Requests", retry_after=800)]
    await stopped_bot.start()
    assert kept(*await stopped_bot.person().ask(STORY))


async def test_a_token_that_telegram_does_not_know_is_a_clear_error(stopped_bot, telegram):
    telegram.faults["getMe"] = [ApiError(404, "Not Found")] * 1000
    with pytest.raises(SetupError, match=r"rejected the token.*SARANGSHO_API_URL"):
        await stopped_bot.start()


async def test_a_message_is_answered_without_the_part_that_cannot_be_parsed(reader):
    assert kept(*await reader.ask(STORY, forward_origin={"type": "hidden_user", "date": 1}))
