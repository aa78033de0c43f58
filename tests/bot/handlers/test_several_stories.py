"""Several stories at once give one digest."""

import pytest

from bot.caps import MAX_STORIES_AT_ONCE
from tests.bot.helpers import GROUP_ID, bangla, headlines, kept, until
from tests.bot.messages.samples import forwarded_from
from tests.bot.standin.newsroom import CRICKET, DAY, METRO, crash

TEN = DAY[:10]


async def test_post_with_ten_links_is_one_message_whose_numbers_open_summaries(newsroom, reader):
    links = newsroom.publish("a", *TEN)
    [digest] = await reader.ask("\n".join(links))
    assert sorted(headlines(digest)) == sorted(each.headline for each in TEN)
    assert all(f'<a href="{link}">দৈনিক a</a>' in digest.html for link in links)
    assert all(kept(digest, among=each.sentences) for each in TEN)
    number = headlines(digest).index(METRO.headline) + 1
    await reader.tap(digest, bangla.number(number), replies=1)
    summary = reader.screen[-1]
    assert summary.text.startswith(METRO.headline)
    assert len(kept(summary, among=METRO.sentences)) == 2
    assert await reader.tap(summary, "৫") == bangla("feedback.thanks", stars=5)
    assert set(newsroom.pages_fetched().values()) == {1}


@pytest.mark.parametrize("kind", ["links", "texts"])
async def test_burst_of_forwards(newsroom, bot, reader, kind, monkeypatch):
    monkeypatch.setattr("bot.transport.gatherer.AFTER_FORWARD_SECONDS", 3600)
    monkeypatch.setattr("bot.transport.gatherer.WAIT_SECONDS", 3600)
    posts = newsroom.publish("a", *TEN) if kind == "links" else [each.post for each in TEN]
    for post in [*posts, posts[0]]:
        reader.post(post, **forwarded_from())
    await bot.settle()
    [digest] = reader.screen
    assert sorted(headlines(digest)) == sorted(each.headline for each in TEN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_file_of_links(newsroom, reader, encoding):
    lines = [f"{n}. {link}" for n, link in enumerate(newsroom.publish("a", *DAY[:3]), start=1)]
    file = reader.document("লিংক.txt", "\r\n".join(lines).encode(encoding))
    assert len(headlines(*await reader.ask(document=file))) == 3


@pytest.mark.parametrize("count", [8, 10])
async def test_list_of_long_links_that_the_app_cuts_in_two_is_one_digest(
    newsroom, bot, reader, count, monkeypatch
):
    monkeypatch.setattr("bot.transport.gatherer.WAIT_SECONDS", 3600)
    links = [f"{link}?title={'%E0%A6%95' * 56}" for link in newsroom.publish("a", *DAY[:count])]
    reader.post("\n".join(links[:7]))
    reader.post("\n".join(links[7:]))
    await bot.settle()
    assert [len(headlines(each)) for each in reader.screen] == [count]


async def test_forwards_that_come_slowly_are_still_gathered(bot, reader, monkeypatch):
    monkeypatch.setattr("bot.transport.gatherer.AFTER_FORWARD_SECONDS", 0)
    monkeypatch.setattr("bot.transport.gatherer.FORWARDS_APART_PER_MINUTE", 1)
    monkeypatch.setattr("bot.transport.gatherer.WAIT_SECONDS", 3600)
    await bot.start()
    for each in DAY[:4]:
        reader.post(each.post, **forwarded_from())
    await bot.settle()
    assert sorted(len(headlines(each)) for each in reader.screen) == [0, 3]


async def test_number_of_a_short_story_shows_it_whole(bot, reader):
    for each in DAY[:2]:
        reader.post(each.sentences[0], **forwarded_from())
    await bot.settle()
    await reader.tap(reader.screen[0], "১", replies=1)
    assert reader.screen[1].text.endswith(f"।\n\n{bangla('summary.whole')}")


async def test_reports_of_one_event_are_one_story_and_another_toll_is_told(newsroom, reader):
    links = newsroom.publish("a", crash("৫"), CRICKET) + newsroom.publish("b", crash("৭"))
    [digest] = await reader.ask(" ".join(links))
    assert len(headlines(digest)) == 2
    assert all(f'"{link}"' in digest.html for link in links)
    assert all(toll in digest.text for toll in ("নিহত ৫", "নিহত ৭", "⚠️"))


async def test_what_could_not_be_read_is_one_line(newsroom, reader, site):
    bad = [f"{site.url}/403/a", f"{site.url}/404/b"]
    [digest] = await reader.ask(" ".join([*newsroom.publish("a", CRICKET, METRO), *bad]))
    [line] = [line for line in digest.html.splitlines() if bangla("digest.unread") in line]
    assert all(f'"{link}"' in line for link in bad)
    [nothing] = await reader.ask(" ".join(bad))
    assert nothing.text.startswith(bangla("digest.unread"))
    assert not nothing.rows


async def test_past_the_limit_the_rest_is_said_to_be_left_out(newsroom, reader):
    links = newsroom.publish("a", *(DAY * 5)[: MAX_STORIES_AT_ONCE + 3])
    file = reader.document("a.txt", "\n".join(links).encode())
    replies = await reader.ask(document=file, replies=2)
    assert len(newsroom.pages_fetched()) == MAX_STORIES_AT_ONCE
    assert [len(headlines(each)) for each in replies] == [10, len(DAY) - 10]
    assert bangla("digest.left_out", most=MAX_STORIES_AT_ONCE) in replies[-1].text


async def test_in_a_group_a_number_opens_in_private_and_only_from_there(newsroom, bot):
    member, stranger = bot.person(GROUP_ID), bot.person()
    [digest] = await member.ask("/summarize " + " ".join(newsroom.publish("a", CRICKET, METRO)))
    summary = await member.open(await member.tap(digest, "১"))
    assert summary.text.startswith(headlines(digest)[0])
    assert await member.in_private.tap(summary, "৪") == bangla("feedback.thanks", stars=4)
    [start] = await stranger.ask("/start")
    assert await stranger.tap(start, data=digest.data("১")) == bangla("button.expired")
    assert member.screen == [digest]


async def test_forget_and_two_days_take_the_stories_away(newsroom, clock, bot, reader):
    links = " ".join(newsroom.publish("a", CRICKET, METRO))
    [digest] = await reader.ask(links)
    await bot.person().ask(links)
    await reader.tap(*await reader.ask("/forget"), "হ্যাঁ")
    assert bot.count("stories") == 2
    assert await reader.tap(digest, "১") == bangla("button.expired")
    clock.now += 2 * 86_400
    await until(lambda: not bot.count("stories"))
