"""Load on a real `sarangsho bot` process, through the tests' Bot API stand-in. Linux only.

    python -m benchmarks.bot_load ARTICLES.jsonl[.gz] ... [--floods [WORD ...]]

Each record needs a `text`. Articles repeat only when they run out, and the bot caches no result.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.driver import Load, row, running
from benchmarks.floods import FLOODS, Flooder, serve_flood
from summarizer.records import read_records
from tests.bot.helpers import GROUP_ID
from tests.bot.standin.person import Person
from tests.bot.standin.server import serving

AT_ONCE = 50
LARGE_FILE_ARTICLES = 60
FLOOD_SECONDS = 20
OTHERS_PER_SECOND = 10
OTHER_MEMBERS = 9  # who ask in the flooded group, which takes only 20 messages a minute
SETTLING_SECONDS = 1  # for the bot to finish starting


async def milliseconds(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - start)


async def throughput(load: Load, count: int) -> None:
    stored, cpu = load.bot.count("summaries"), load.cpu_seconds()
    took = await milliseconds(asyncio.gather(*(load.any_text() for _ in range(count))))
    stored, cpu = load.bot.count("summaries") - stored, load.cpu_seconds() - cpu
    row("Summaries stored and answered", f"{1000 * stored / took:.0f} a second")
    row("CPU time of the bot and its workers", f"{1000 * cpu / count:.1f} ms a summary")


async def latency(load: Load, count: int) -> None:
    start, timings = time.perf_counter(), []
    for number in range(count):
        await asyncio.sleep(start + number / 30 - time.perf_counter())
        timings.append(asyncio.create_task(milliseconds(load.text())))
    times = await asyncio.gather(*timings)
    p99 = statistics.quantiles(times, n=100)[98]
    row(
        "Text in to reply out, at 30 a second",
        f"median {statistics.median(times):.0f} ms, p99 {p99:.0f} ms",
    )


async def each_action(
    load: Load, name: str, ask: Callable[[], Awaitable[Person]], count: int
) -> None:
    """Medians, one request at a time. Each button is on the message that the last one left."""
    times: dict[str, list[float]] = {}
    buttons = {"longer": "বড়", "shorter": "ছোট", "rate": "৪", "why": "কেন", "fix": "ঠিক"}
    buttons |= {"toggle": "⬜", "save": "সংরক্ষণ"}
    for _ in range(count):
        asking = asyncio.ensure_future(ask())
        times.setdefault("summary", []).append(await milliseconds(asking))
        person = asking.result()
        for action, label in buttons.items():
            offering = [
                s for s in person.screen if any(label in b["text"] for r in s.rows for b in r)
            ]
            if offering:
                took = await milliseconds(load.tap(person, offering[-1], label))
                times.setdefault(action, []).append(took)
    row(name, ", ".join(f"{k} {statistics.median(v):.0f}" for k, v in times.items()) + " ms")


async def memory(load: Load, requests: int) -> None:
    visits, done, sizes = itertools.count(), 0, []
    for quarter in range(1, 5):
        while done < requests * quarter / 4:
            done += sum(await asyncio.gather(*(load.visit(next(visits)) for _ in range(AT_ONCE))))
            load.bot.telegram.screens.clear()
        sizes.append(str(load.megabytes()))
    row(f"Memory after each quarter of {requests:,} mixed requests", ", ".join(sizes) + " MB")


async def flood(load: Load, name: str, flood_site: str, seconds: float) -> None:
    """Others ask at a steady pace, from just before the flood starts."""
    sizes, asking = [0], []

    async def watch_memory() -> None:
        while True:
            sizes.append(load.megabytes())
            await asyncio.sleep(0.05)

    await load.bystander(0, None)
    await asyncio.sleep(SETTLING_SECONDS)
    sending = FLOODS[name](Flooder(load.bot, flood_site, load.site), load.bot)
    tasks = [asyncio.ensure_future(sending), asyncio.create_task(watch_memory())]
    start, count = time.perf_counter(), int(seconds * OTHERS_PER_SECOND)
    in_the_group = {count * (n + 1) // (OTHER_MEMBERS + 1) for n in range(OTHER_MEMBERS)}
    for number in range(count):
        chat_id = GROUP_ID if number in in_the_group else None
        asking.append(asyncio.create_task(load.bystander(number, chat_id)))
        await asyncio.sleep(start + (number + 1) / OTHERS_PER_SECOND - time.perf_counter())
    times = sorted(took for took in await asyncio.gather(*asking) if took is not None) or [0]
    for task in tasks:
        task.result() if task.done() else task.cancel()
    p99, errors = times[int(0.99 * (len(times) - 1))], load.bot.log.read_text().count(" ERROR ")
    failed = sum(task.result() is None for task in asking)
    figures = (
        f"{p99:.0f}",
        f"{times[-1]:.0f}",
        failed,
        max(sizes),
        load.bot.telegram.too_fast,
        errors,
    )
    row(name, " | ".join(map(str, figures)))


async def measure(articles: list[str], scale: float) -> None:
    async with running(articles, paced=False) as load:
        await load.text()
        print("| Measure | Result |\n|---|---|")
        await throughput(load, int(3000 * scale))
        await latency(load, int(1800 * scale))
        rounds = max(1, int(50 * scale))
        await each_action(load, "Text", load.text, rounds)
        await each_action(load, "Link", load.link, rounds)
        await each_action(load, "File", load.file, rounds)
        large = f"File of {LARGE_FILE_ARTICLES} articles"
        await each_action(load, large, lambda: load.file(LARGE_FILE_ARTICLES), 5)
        for count in (10, 50):
            times = [await milliseconds(load.links(count)) for _ in range(10)]
            row(f"Digest of {count} links", f"{statistics.median(times):.0f} ms")
        await memory(load, int(20_000 * scale))
        row("Errors in the bot's log", str(load.bot.log.read_text().count(" ERROR ")))


async def measure_floods(articles: list[str], scale: float, words: list[str]) -> None:
    print("| One person sends | Others' p99, ms | Slowest | Failed | Peak MB | 429s | Errors |")
    print("|---" * 7 + "|")
    for name in FLOODS:
        if not words or any(word.lower() in name.lower() for word in words):
            async with serving(serve_flood) as site, running(articles, paced=True) as load:
                await flood(load, name, site, FLOOD_SECONDS * scale)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--scale", type=float, default=1, help="0.1 for a quick run")
    parser.add_argument("--floods", nargs="*", metavar="WORD", help="all, or those named")
    arguments = parser.parse_args()
    texts = {record.text("text") for file in arguments.files for record in read_records(file)}
    articles = sorted(text for text in texts if 600 <= len(text) <= 4096)  # what one message holds
    random.seed(0)
    random.shuffle(articles)
    if arguments.floods is None:
        asyncio.run(measure(articles, arguments.scale))
    else:
        asyncio.run(measure_floods(articles, arguments.scale, arguments.floods))


if __name__ == "__main__":
    main()
