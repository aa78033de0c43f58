import socket

import aiohttp
import pytest

from bot.transport.webhook import SECRET_HEADER
from tests.bot.helpers import kept, trouble, until
from tests.bot.standin.news import STORY


@pytest.fixture
async def deliver(hurried, stopped_bot, telegram):
    """Starts the bot with a webhook, and gives a way to post to it."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}/hook"
    await stopped_bot.start(webhook_url=url, webhook_port=port)
    own_secret = telegram.called("setWebhook")[0]["secret_token"]

    async def deliver(secret=own_secret, **body):
        async with client.post(url, headers={SECRET_HEADER: secret}, **body) as response:
            return response.status

    async with aiohttp.ClientSession() as client:
        yield deliver


async def test_it_needs_its_secret_and_answers_a_repeat_once(deliver, stopped_bot):
    reader = stopped_bot.person()
    update = {"update_id": 1, "message": reader.message(STORY)}
    assert [await deliver(secret, json=update) for secret in ("", "wrong", "ভুল")] == [403] * 3
    assert stopped_bot.count("inbox") == 0
    assert [await deliver(json=update), await deliver(json=update)] == [200, 200]
    await stopped_bot.stop()
    assert len(reader.screen) == 1


async def test_an_update_that_cannot_be_parsed_is_taken_all_the_same(deliver, stopped_bot):
    reader = stopped_bot.person()
    nameless = reader.message(STORY, forward_origin={"type": "hidden_user", "date": 1})
    for content in ({"message": nameless}, {"message": {"photo": [{}]}}, {"callback_query": 7}):
        assert await deliver(json={"update_id": 1, **content}) == 200
    await stopped_bot.stop()
    assert kept(*reader.screen)


async def test_a_body_that_is_no_update_is_refused(deliver):
    for body in (b'{"update_id": 1, "mess', b"[]", b"{}", b"\xff", b"[" * 100_000):
        assert await deliver(data=body) == 400


async def test_an_update_that_cannot_be_stored_is_not_confirmed(deliver, stopped_bot):
    stopped_bot.sql("DROP TABLE inbox")
    update = {"update_id": 1, "message": stopped_bot.person().message(STORY)}
    assert await deliver(json=update) == 503


async def test_health_follows_what_telegram_says_of_the_webhook(deliver, telegram):
    own = telegram.webhook["url"]
    await until(lambda: not trouble())
    telegram.webhook |= {"pending_update_count": 3, "last_error_date": 1}
    await until(lambda: "cannot deliver" in trouble())
    telegram.webhook |= {"pending_update_count": 0, "url": f"{own}/other"}
    await until(lambda: "Another webhook" in trouble())
    telegram.webhook["url"] = ""
    await until(lambda: telegram.webhook["url"] == own and not trouble())
