"""Messages that other tools' users have reported as misread, sent to the real application."""

import json
import unicodedata
from pathlib import Path

import pytest
from aiohttp import web

from tests.bot.helpers import GROUP_ID
from tests.bot.standin.person import entities_in
from tests.bot.standin.server import serving

CASES = [*map(json.loads, Path(__file__).with_name("cases.jsonl").read_bytes().splitlines())]


def flat(text):
    return " ".join(unicodedata.normalize("NFC", text).split())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
async def test_case(bot, case):
    given, expect = case["input"], case["expect"]
    person = bot.person(None if given["chat"] == "private" else GROUP_ID)

    async def serve(request):
        page = given["pages"].get(request.path)
        return web.Response(text=page, status=200 if page else 404, content_type="text/html")

    async with serving(serve) as origin:
        sent = json.dumps(given["messages"]).replace("http://127.0.0.1:PPPPP", origin)
        for fields in json.loads(sent):
            entities = entities_in(fields.get("text", "")) + fields.pop("entities", [])
            person.post(**fields, entities=entities)
        await bot.settle()
    shown = flat("\n-----\n".join(reply.text for reply in person.screen))
    assert person.screen[-1].rows
    assert [part for part in expect.get("contains", []) if flat(part) not in shown] == []
    assert [part for part in expect.get("lacks", []) if flat(part) in shown] == []
    assert [
        b for a, b in expect.get("if_then", []) if flat(a) in shown and flat(b) not in shown
    ] == []
