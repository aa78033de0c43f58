"""Daily digests for many subscribers who are due at once, beside live requests. Linux only.

    python -m benchmarks.broadcast DAY.jsonl[.gz] [--subscribers 10000]

Each record needs a `title`, a `text` and an `outlet`. They are served from loopback, as feeds of
leads and as pages. Subscribers follow random outlets, topics and words.
"""

import argparse
import asyncio
import html
import itertools
import os
import random
import statistics
import tempfile
import time
from bisect import bisect
from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmarks.driver import Load, row, running
from bot.replies.wording import PHRASES
from bot.services.news.interests import Daily, Interests
from bot.services.news.sources import Sources
from bot.services.news.subscribing import Subscribing
from bot.settings import Settings
from bot.storage import open_storage
from bot.storage.vault import open_vault
from summarizer import split_sentences
from summarizer.feeds.catalogue import load_catalogue
from summarizer.records import read_records
from tests.bot.standin.news import STORY
from tests.bot.standin.newsroom import Newsroom, Piece
from tests.bot.standin.server import serving

FIRST_CHAT = 1_000_000
LEAD_CHARACTERS = 250
LIVE_PER_SECOND = 3
EVERY_NTH_IS_A_DIGEST = 5
WORDS = ("ঢাকা", "নির্বাচন", "পুলিশ", "আদালত", "শিক্ষার্থী", "দাম", "ভারত", "সড়ক")


def interests_of(pick: random.Random, outlets: list[str]) -> Interests:
    return Interests(
        outlets=tuple(pick.sample(outlets, pick.randint(0, len(outlets) - 1))),
        topics=tuple(pick.sample(list(PHRASES["category"]), pick.choice([0, 0, 1, 3]))),
        words=tuple(pick.sample(WORDS, pick.choice([0, 0, 1, 2]))),
    )


async def subscribe(count: int) -> None:
    """As /follow and /daily would, but all due now."""
    settings, pick = Settings(), random.Random(0)
    async with open_storage(settings.database_path) as storage:
        vault = await open_vault(settings, storage)
        sources = Sources(vault, load_catalogue(settings.catalogue))
        subscribing = Subscribing(storage, vault, sources)
        for chat_id in range(FIRST_CHAT, FIRST_CHAT + count):
            wish = {"interests": interests_of(pick, [*sources.outlets]), "daily": Daily(0, chat_id)}
            await subscribing.change(vault.pseudonym(chat_id), lambda old: replace(old, **wish))  # noqa: B023


async def live_request(load: Load, number: int) -> tuple[bool, float | None]:
    if number % EVERY_NTH_IS_A_DIGEST:
        return False, await load.bystander(number, None)
    start = time.perf_counter()
    await load.ask(load.bot.person(), text="/digest")
    return True, 1000 * (time.perf_counter() - start)


async def measure(load: Load, newsroom: Newsroom, count: int) -> None:
    sends: list[tuple[float, int]] = []

    def on_call(method: str, fields: dict) -> None:
        load.on_call(method, fields)
        if method == "sendMessage":
            sends.append((time.monotonic(), fields["chat_id"]))

    await subscribe(count)
    load.bot.telegram.on_call = on_call
    await load.ask(load.bot.person(), text="/digest")
    load.bot.sql("UPDATE subscriptions SET due_at = ? WHERE due_at", now := int(time.time()))
    start, cpu, asking, sizes = time.monotonic(), load.cpu_seconds(), [], []
    for number in itertools.count(1):
        asking.append(asyncio.create_task(live_request(load, number)))
        sizes.append(load.megabytes())
        load.bot.telegram.screens.clear()
        await asyncio.sleep(start + number / LIVE_PER_SECOND - time.monotonic())
        if not load.bot.count(f"subscriptions WHERE due_at <= {now}"):
            break
    took, cpu, live = (
        time.monotonic() - start,
        load.cpu_seconds() - cpu,
        await asyncio.gather(*asking),
    )
    served = Counter(chat for _, chat in sends if chat < FIRST_CHAT + count)
    times = [at for at, _ in sends]
    busiest = max(bisect(times, at + 1) - index for index, at in enumerate(times))
    pages = newsroom.pages_fetched()
    print("| Measure | Result |\n|---|---|")
    row("Subscribers served", f"{len(served):,} of {count:,} in {took:.0f} s, at {cpu:.0f} CPU s")
    row("Served twice", str(sum(n > 1 for n in served.values())))
    row("Most messages in one second", str(busiest))
    for name, is_digest in (("summaries", False), ("/digest", True)):
        waits = [wait for kind, wait in live if kind is is_digest and wait is not None]
        failed = sum(kind is is_digest for kind, _ in live) - len(waits)
        p99 = statistics.quantiles(waits, n=100, method="inclusive")[98]
        figures = f"median {statistics.median(waits):.0f} ms, p99 {p99:.0f} ms, {failed} failed"
        row(f"Live {name} ({len(waits)})", figures)
    row(
        "Articles fetched and analysed; most fetches of one", f"{len(pages)}; {max(pages.values())}"
    )
    row("Peak memory, with the workers", f"{max(sizes)} MB")
    row("Errors in the bot's log", str(load.bot.log.read_text().count(" ERROR ")))


async def run(day: Path, count: int) -> None:
    newsroom, keys = Newsroom(time.time), {}
    newsroom.lead_characters = LEAD_CHARACTERS
    with tempfile.TemporaryDirectory() as folder:
        async with serving(newsroom.handle) as newsroom.url:
            for record in read_records(day):
                key = keys.setdefault(record.text("outlet"), f"outlet{len(keys)}")
                sentences = [html.escape(each) for each in split_sentences(record.text("text"))]
                newsroom.publish(key, Piece(record.text("title"), sentences), whole=False)
            catalogue = Path(folder, "outlets.toml")
            await asyncio.to_thread(
                catalogue.write_text, newsroom.catalogue(*keys.values()), "utf-8"
            )
            os.environ["SARANGSHO_CATALOGUE"] = str(catalogue)
            async with running([STORY], paced=True) as load:
                await measure(load, newsroom, count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("day", type=Path)
    parser.add_argument("--subscribers", type=int, default=10_000)
    arguments = parser.parse_args()
    asyncio.run(run(arguments.day, arguments.subscribers))


if __name__ == "__main__":
    main()
