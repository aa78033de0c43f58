"""A real `sarangsho bot` process and its simulated readers, for the bot's benchmarks."""

import asyncio
import html
import itertools
import os
import random
import resource
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from bot.messages.pastes import SHORTEST_CUT_PIECE
from summarizer import split_sentences
from tests.bot.helpers import Harness, bangla, children_of
from tests.bot.standin.news import STORY, page
from tests.bot.standin.person import Person
from tests.bot.standin.server import TOKEN, Shown, Telegram, serving

COUNTING = bangla("summary.progress", done=0, total=0).split()[0]
PATIENCE_SECONDS = 20
MEMORY_CAP_BYTES = 1_500_000_000  # on each process, should a limit of the bot's fail


class Load:
    def __init__(self, bot: Harness, articles: list[str]) -> None:
        self.bot = bot
        self.site = ""
        self._articles = itertools.cycle(articles)
        # A longer message waits a second for the rest of its paste.
        self._unsplit = itertools.cycle([a for a in articles if len(a) < SHORTEST_CUT_PIECE])
        self._waiting: dict[object, asyncio.Future[dict]] = {}

    async def serve_page(self, _: web.Request) -> web.Response:
        sentences = [html.escape(sentence) for sentence in split_sentences(next(self._articles))]
        return web.Response(text=page(sentences, menu_items=600), content_type="text/html")

    async def text(self) -> Person:
        return await self.ask(self.bot.person(), text=next(self._unsplit))

    async def any_text(self) -> Person:
        return await self.ask(self.bot.person(), text=next(self._articles))

    async def link(self) -> Person:
        person = self.bot.person()
        return await self.ask(person, text=f"{self.site}/story/{person.id}")

    async def file(self, articles: int = 1) -> Person:
        person = self.bot.person()
        data = "\n".join(itertools.islice(self._articles, articles)).encode()
        document = person.document("news.txt", data)
        await self.ask(person, document=document)
        del self.bot.telegram.files[document["file_id"]]
        return person

    async def links(self, count: int) -> Person:
        person = self.bot.person()
        links = (f"{self.site}/story/{person.id}-{number}" for number in range(count))
        return await self.ask(person, text="\n".join(links))

    async def tap(self, person: Person, shown: Shown, label: str) -> None:
        await self._answer_to(person.press(shown, shown.data(label)))

    async def visit(self, number: int) -> int:
        """One reader's requests, in a mix of the likely ones. Returns how many."""
        person = await (self.link, self.text, self.text, self.text, self.file)[number % 5]()
        summary = person.screen[-1]
        labels = [random.choice(["৪", "১", "ছোট", "বড়", "কেন"])] if summary.rows else []
        for label in labels:
            await self.tap(person, summary, label)
        return 1 + len(labels)

    async def bystander(self, number: int, chat_id: int | None) -> float | None:
        """The milliseconds until someone's text, link or file has its summary, if it gets one."""
        person, start = self.bot.person(chat_id), time.perf_counter()
        if number % 10 == 5 and not chat_id:
            update = person.post(document=person.document("a.txt", STORY.encode()))
        else:
            story = f"{self.site}/story/{person.id}" if number % 3 == 0 else STORY
            update = person.post(f"/summarize {story}" if chat_id else story)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                reply = await self._answer_to(("reply", update["message"]["message_id"]))
                if "reply_markup" in reply:
                    return 1000 * (time.perf_counter() - start)
        return None

    async def ask(self, person: Person, **fields: object) -> Person:
        person.post(**fields)
        await self._answer_to(person.id)
        return person

    async def _answer_to(self, key: object) -> dict:
        self._waiting[key] = asyncio.get_running_loop().create_future()
        return await asyncio.wait_for(self._waiting[key], 120)

    def on_call(self, method: str, fields: dict) -> None:
        self.bot.telegram.calls.clear()
        # A long summary's last part has the buttons, and a refusal is short, like a count.
        text = fields["text"] if method == "sendMessage" else None
        is_refusal = text and len(text) < 300 and not text.startswith(COUNTING)
        is_reply = bool(text and "reply_markup" in fields) or is_refusal
        key = fields["chat_id"] if is_reply else fields.get("callback_query_id")
        asked_in = ("reply", fields.get("reply_parameters", {}).get("message_id"))
        waiter = self._waiting.pop(key, None) or (is_reply and self._waiting.pop(asked_in, None))
        if waiter and not waiter.done():
            waiter.set_result(fields)

    def cpu_seconds(self) -> float:
        ticks = sum(int(fields[13]) + int(fields[14]) for fields in self._of_processes("stat"))
        return ticks / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> int:
        """The sum of the resident sizes, which counts shared pages in each process."""
        pages = sum(int(fields[1]) for fields in self._of_processes("statm"))
        return round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)

    def _of_processes(self, name: str) -> list[list[str]]:
        found = []
        for pid in (self.bot.process.pid, *children_of(self.bot.process.pid)):
            with suppress(OSError):
                found.append(Path(f"/proc/{pid}/{name}").read_text().split())
        return found


def row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


@asynccontextmanager
async def running(articles: list[str], *, paced: bool) -> AsyncIterator[Load]:
    """A new bot with an empty database."""
    telegram = Telegram()
    telegram.group_clock = time.monotonic
    with tempfile.TemporaryDirectory() as folder:
        load = Load(Harness(telegram, Path(folder)), articles)
        async with serving(telegram.handle) as api, serving(load.serve_page) as load.site:
            os.environ.update(
                TELEGRAM_BOT_TOKEN=TOKEN,
                SARANGSHO_API_URL=api,
                SARANGSHO_DATA_DIR=str(load.bot.database.parent),
                SARANGSHO_KEY_FILE=f"{folder}/secret.key",
                SARANGSHO_ALLOW_NETWORKS="127.0.0.1/32",
                SARANGSHO_FLOOD_LIMITER="on" if paced else "off",
            )
            # The shipped catalogue holds real addresses.
            os.environ.setdefault("SARANGSHO_CATALOGUE", os.devnull)
            await load.bot.spawn()
            resource.prlimit(load.bot.process.pid, resource.RLIMIT_DATA, (MEMORY_CAP_BYTES,) * 2)
            telegram.on_call = load.on_call
            try:
                yield load
            finally:
                await load.bot.stop()
