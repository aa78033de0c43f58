"""What one person's costly input does to the bot, and to everyone else."""

import asyncio
import gzip

import pytest
from aiohttp import web

from bot import caps
from summarizer import limits
from tests.bot.helpers import GROUP_ID, bangla, kept, until
from tests.bot.standin.news import HEADLINE, STORY, made_up_sentences, page
from tests.bot.standin.person import Person
from tests.bot.standin.server import serving

LARGE_PAGE = page().replace(
    "<nav>", f"<script>/*{'x' * 2 * limits.LARGE_DOWNLOAD_BYTES}*/</script><nav>"
)


@pytest.fixture(autouse=True)
def no_drain(monkeypatch):
    monkeypatch.setattr("bot.app.DRAIN_SECONDS", 0)


def five_links(origin, number):
    return " ".join(f"{origin}/{number}/{n}" for n in range(5))


@pytest.mark.parametrize("pair", ["\u0301\u0316", "\u09cd\u09bc"], ids=["accents", "hasanta"])
async def test_a_long_run_of_marks_is_read_within_its_budget(reader, pair):
    file = reader.document("a.txt", f"{STORY} কa{pair * 98_000}".encode())
    reader.post(document=file)
    await until(lambda: reader.screen)
    assert kept(reader.screen[0])


async def test_a_million_marks_are_refused_for_their_length(reader):
    [reply] = await reader.ask(document=reader.document("a.txt", (STORY + "!?" * 500_000).encode()))
    assert reply.text == bangla("refusal.text_too_long")


async def test_a_page_that_unpacks_to_too_much_text_never_reaches_the_bot(reader, monkeypatch):
    packed = gzip.compress(("😀" + "ক " * 1_200_000).encode())
    monkeypatch.setattr("summarizer.articles.web.answer.unpack", None)  # in this process
    monkeypatch.setattr("bot.services.working.Room.holding", None)

    async def serve(_):
        headers = {"Content-Encoding": "gzip"}
        return web.Response(body=packed, content_type="text/plain", headers=headers)

    async with serving(serve) as origin:
        [reply] = await reader.ask(f"{origin}/a")
    assert reply.text == bangla("refusal.text_too_long")


async def test_the_largest_page_with_an_emoji_fits_a_workers_memory(reader):
    html = page().replace("<nav>", f"😀<script>/*{'x' * 4_900_000}*/</script><nav>")
    [reply] = await reader.ask(document=reader.document("a.html", html.encode()))
    assert reply.text.startswith(HEADLINE)


async def test_no_more_is_loaded_than_can_soon_be_answered(bot, reader, site, telegram):
    telegram.faults["sendMessage"] = [held := asyncio.Event()]
    for number in range(20):
        reader.post(f"{site.url}/story/{number}")
    await until(lambda: telegram.called("sendMessage") and len(site.hits) >= 10)
    assert kept(*await bot.person().ask(f"{site.url}/story/other"))
    assert len(site.hits) == caps.MAX_ARTICLES_PER_PERSON + 1
    held.set()
    await until(lambda: len(reader.screen) == 20)


async def test_large_pages_wait_their_turn_off_the_clock_and_delay_nobody(bot, reader, monkeypatch):
    monkeypatch.setattr(caps, "MAX_LARGE_DOWNLOADS", 0)
    clocks, real_timeout = [], asyncio.timeout

    def timeout(seconds):
        clock = real_timeout(seconds)
        if seconds is limits.MAX_FETCH_SECONDS:
            clocks.append(clock)
        return clock

    async def serve(request):
        return web.Response(
            text=page() if "small" in request.path else LARGE_PAGE, content_type="text/html"
        )

    monkeypatch.setattr(asyncio, "timeout", timeout)
    await bot.start()
    async with serving(serve) as origin:
        reader.post(five_links(origin, 0))
        await until(lambda: [clock.when() for clock in clocks] == [None] * 5)
        assert kept(*await bot.person().ask(f"{origin}/small"))
        assert not reader.screen


async def test_one_persons_many_pages_pass_nobody_elses(bot, reader, site):
    async def serve(_):
        return web.Response(text=LARGE_PAGE, content_type="text/html")

    def digests():
        return [shown for shown in reader.screen if shown.rows]

    async with serving(serve) as origin:
        for number in range(4):
            reader.post(five_links(origin, number))
        await until(digests)
        [others] = await bot.person().ask(f"{site.url}/story/1")
        await until(lambda: len(digests()) == 4)
    assert kept(others)
    assert others.id < digests()[-1].id


async def test_long_texts_are_refused_first_when_memory_is_short(reader, monkeypatch):
    text = " ".join(made_up_sentences(300))
    monkeypatch.setattr(caps, "MAX_BYTES_OF_TEXTS_IN_HAND", 8 * len(text))
    [reply] = await reader.ask(document=reader.document("a.txt", text.encode()))
    assert reply.text == bangla("refusal.busy")
    for _ in range(40):  # which would fill it, if any were kept
        assert kept(*await reader.ask(document=reader.document("a.txt", STORY.encode())))


@pytest.mark.parametrize(
    ("cap", "value"), [("MAX_UNANSWERED_PER_PERSON", 1), ("MAX_BYTES_OF_UPDATES_PER_PERSON", 100)]
)
async def test_a_persons_backlog_counts_in_every_chat(bot, reader, site, monkeypatch, cap, value):
    monkeypatch.setattr(caps, cap, value)
    reader.post(f"{site.url}/slow/1")
    await until(lambda: site.hits)
    member = Person(bot.telegram, reader.id, GROUP_ID, "supergroup")
    [refusal] = await member.ask("/help")
    assert refusal.text == bangla("problem.slow_down")
    assert kept(*await bot.person(GROUP_ID).ask(f"/summarize {STORY}"))
