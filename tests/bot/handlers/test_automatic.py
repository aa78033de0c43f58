"""Summaries of links that nobody asked for."""

import pytest
from aiohttp import web

from tests.bot.helpers import GROUP_ID, headlines, until
from tests.bot.standin.news import HEADLINE, STORY, page
from tests.bot.standin.newsroom import CRICKET, DAY, METRO
from tests.bot.standin.rules import ApiError
from tests.bot.standin.server import serving

SHOP = [
    "আমাদের খাঁটি সুন্দরবনের মধু এখন পাচ্ছেন মাত্র ৯৫০ টাকায়।",
    "অর্ডার নিশ্চিত করতে আজই ৩০০ টাকা অগ্রিম বিকাশ করুন।",
    "টাকা পাঠিয়ে আপনার নাম ও ঠিকানা ইনবক্সে জানিয়ে দিন।",
    "আমরা সারা দেশে তিন দিনে হোম ডেলিভারি দিই।",
    "স্টক সীমিত, তাই দেরি না করে এখনই অর্ডার করুন।",
]


@pytest.fixture
async def admin(bot):
    admin = bot.admin()
    await admin.ask("/settings auto on")
    return admin


@pytest.mark.parametrize("kind", ["supergroup", "channel"])
async def test_only_links_get_one_and_it_is_silent(bot, site, kind):
    admin = bot.admin(chat_type=kind)
    await admin.ask("/settings auto on")
    [summary] = await admin.ask(f"দেখুন {site.url}/story/1")
    assert summary.text.startswith(HEADLINE)
    assert summary.is_silent
    assert await admin.ask(f"{STORY} {site.url}/403/a", replies=0) == []
    assert await admin.ask(STORY, replies=0) == []
    assert bot.sql("SELECT cause, outlet FROM failures") == [("blocked", "127.0.0.1")]


async def test_once_for_a_link_in_a_day(clock, bot, admin, site):
    link = f"{site.url}/story/1"
    for shared in (link, f"{link}?fbclid=abc", f"{link}/#top"):
        bot.person(GROUP_ID).post(shared)
    await bot.settle()
    assert await admin.ask(link, replies=0) == []
    assert sum(HEADLINE in shown.text for shown in admin.screen) == 1
    assert HEADLINE in (await admin.ask(f"/summarize {link}"))[0].text
    clock.now += 86_400
    assert HEADLINE in (await admin.ask(link))[0].text


async def test_a_shops_page_is_not_reposted(admin):
    async def shop(_):
        return web.Response(text=page(SHOP, "খাঁটি মধুতে বিশেষ ছাড়"), content_type="text/html")

    async with serving(shop) as origin:
        assert await admin.ask(f"{origin}/honey", replies=0) == []
        assert (await admin.ask(f"/summarize {origin}/honey"))[0].rows


async def test_limited_to_chosen_sites(admin, site):
    await admin.ask("/settings sites https://www.example.org/, example.com")
    assert await admin.ask(f"{site.url}/story/1", replies=0) == []
    assert not site.hits
    await admin.ask("/settings sites example.org 127.0.0.1")
    assert HEADLINE in (await admin.ask(f"{site.url}/story/1"))[0].text


async def test_several_links_give_one_silent_digest(newsroom, admin, site):
    links = [*newsroom.publish("a", CRICKET, METRO), f"{site.url}/404/a"]
    [digest] = await admin.ask(" ".join(links))
    assert (len(headlines(digest)), digest.is_silent) == (2, True)
    assert "/404/" not in digest.html


async def test_its_own_digest_is_not_digested_in_the_discussion_group(newsroom, bot, admin):
    channel, links = bot.admin(-1007, "channel"), newsroom.publish("a", CRICKET, METRO)
    [digest] = await channel.ask("/digest")
    origin = {"type": "channel", "chat": channel.chat, "message_id": digest.id, "date": 1}
    copied = {"is_automatic_forward": True, "sender_chat": channel.chat, "forward_origin": origin}
    await bot.settle()
    assert await admin.ask(" ".join(links), **copied, replies=0) == []


async def test_channels_post_is_not_summarized_again_in_its_discussion_group(bot, admin, site):
    channel = bot.admin(-1007, "channel")
    await channel.ask("/settings auto on")
    copied = {"is_automatic_forward": True, "sender_chat": channel.chat}
    assert await admin.ask(f"{site.url}/story/1", **copied, replies=0) == []


async def test_a_link_past_the_tenth_can_be_shared_again(newsroom, admin):
    links = newsroom.publish("a", *DAY[:10], CRICKET)
    await admin.ask("\n".join(links))
    assert CRICKET.headline in (await admin.ask(links[-1]))[0].text


async def test_one_that_a_restart_interrupts_is_still_posted(
    admin, bot, site, telegram, monkeypatch
):
    monkeypatch.setattr("bot.app.DRAIN_SECONDS", 0)
    await bot.start()
    telegram.faults["sendMessage"] = [ApiError(429, "Too Many Requests", retry_after=3000)]
    admin.post(f"{site.url}/story/1")
    await until(lambda: not telegram.faults["sendMessage"])
    await bot.start()
    await until(lambda: any(HEADLINE in shown.text for shown in admin.screen))
