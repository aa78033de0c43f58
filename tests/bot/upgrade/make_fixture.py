"""Makes format_1/. Run it with the Python of release 0.1.0, and that checkout on PYTHONPATH.

python make_fixture.py FOLDER
"""

import asyncio
import json
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.bot.test_tuning import READERS, rate_and_fix

from tests.bot.helpers import GROUP_ID, Harness, sarangsho, until
from tests.bot.standin.news import STORY, NewsSite, made_up_sentences
from tests.bot.standin.server import TOKEN, Telegram, serving


async def use(bot, site):
    """Leave every kind of row, and return what a test must know of the chats."""
    for number in range(READERS):
        person = bot.person()
        await rate_and_fix(person, 2 * number)
        await rate_and_fix(person, 2 * number + 1)
    await sarangsho("tune", "--apply")

    reader, admin = bot.person(), bot.admin()
    await reader.ask("/language en")
    await reader.ask("/settings 25%")
    await reader.ask(f"{site.url}/403/1")
    [summary] = await reader.ask(f"{site.url}/story/1")
    await reader.tap(summary, "2")
    question = reader.screen[-1]
    await reader.tap(question, data=question.rows[0][0]["callback_data"])
    await reader.tap(summary, data=summary.rows[-1][0]["callback_data"])
    await reader.tap(reader.screen[-1], "⬜")  # a draft of a fix

    [menu] = await admin.ask("/settings 2")
    await admin.tap(menu, data=menu.rows[-1][0]["callback_data"])  # automatic summaries
    await admin.tap(*await admin.ask(f"/summarize {STORY}"), "৪")  # no answer about consent

    # A long message waits a second for the rest of its paste, and the kill falls in that second.
    reader.post(" ".join(made_up_sentences(32)))
    await until(lambda: not bot.telegram.unconfirmed)
    await bot.stop()
    shown = {"id": summary.id, "text": summary.text, "fields": summary.fields}
    return {"time": int(time.time()), "reader": reader.id, "group": GROUP_ID, "summary": shown}


async def record(scratch):
    telegram, site = Telegram(), NewsSite()
    async with serving(telegram.handle) as api, serving(site.handle) as site.url:
        os.environ.update(
            TELEGRAM_BOT_TOKEN=TOKEN,
            SARANGSHO_API_URL=api,
            SARANGSHO_DATA_DIR=str(scratch / "data"),
            SARANGSHO_KEY_FILE=str(scratch / "secret.key"),
            SARANGSHO_ALLOW_NETWORKS="127.0.0.1/32",
            SARANGSHO_FLOOD_LIMITER="off",
        )
        bot = Harness(telegram, scratch)
        await bot.spawn()
        chats = await use(bot, site)
    return {
        "chats.json": json.dumps(chats, ensure_ascii=False, indent=1) + "\n",
        "stats.json": (await sarangsho("stats", "--json"))[1],
        "export.jsonl": (await sarangsho("export"))[1],
        "history.txt": (await sarangsho("tune", "--history"))[1],
    }


if __name__ == "__main__":
    target = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in asyncio.run(record(Path(scratch))).items():
            (target / name).write_text(text, encoding="utf-8")
        shutil.copy(Path(scratch, "data", "sarangsho.sqlite3"), target / "database.db")
        shutil.copy(Path(scratch, "secret.key"), target / "throwaway-key.txt")
