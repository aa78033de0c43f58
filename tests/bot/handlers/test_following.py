"""/digest, /follow and /unfollow, and the polling behind them."""

import asyncio

import pytest

from bot import caps
from bot.services.news import writer
from bot.services.news.wire import FAILED_POLLS, LONGEST_BACK_OFF_SECONDS, POLL_SECONDS
from bot.services.outcomes import BotCause, BotRefusedError
from tests.bot.helpers import GROUP_ID, bangla, headlines, kept, sarangsho, until
from tests.bot.standin.newsroom import CRICKET, DAY, METRO, Piece, crash


async def test_new_reader_has_a_digest_one_tap_after_start(newsroom, reader):
    newsroom.publish("a", *DAY)
    links = newsroom.publish("b", crash("৫"))
    [start] = await reader.ask("/start")
    await reader.tap(start, "আজকের খবর", replies=1)
    digest = reader.screen[-1]
    assert len(set(headlines(digest))) == 10
    assert headlines(digest)[0] == crash("৫").headline
    assert links[0] in digest.html
    await reader.tap(digest, "১", replies=1)
    assert kept(reader.screen[-1], among=crash("৫").sentences)


@pytest.mark.parametrize("text", ["/digest", "আজকের খবর", "আজকের খবর কী?"])
async def test_digest_is_of_what_is_new_in_the_last_day(newsroom, clock, reader, text):
    newsroom.publish("a", CRICKET)
    newsroom.publish("a", DAY[3], hours_ago=25)
    assert headlines(*await reader.ask(text)) == [CRICKET.headline]
    assert (await reader.ask(text))[0].text == bangla("digest.nothing_new")
    clock.now += POLL_SECONDS
    newsroom.publish("b", METRO, CRICKET)
    assert headlines(*await reader.ask(text)) == [METRO.headline]


@pytest.mark.parametrize(("subject", "story"), [("খেলার", CRICKET), ("মেট্রোরেলের", METRO)])
async def test_news_of_something_is_asked_for_in_words(newsroom, reader, subject, story):
    newsroom.publish("a", *DAY[:5])
    [digest] = await reader.ask(f"আজকের {subject} খবর দাও")
    assert digest.text.startswith(f"{subject} খবর · ")
    assert headlines(digest) == [story.headline]


async def test_a_topic_or_a_word_narrows_it(newsroom, reader):
    newsroom.publish("a", *DAY[:5])
    assert headlines(*await reader.ask("/digest খেলা")) == [CRICKET.headline]
    assert headlines(*await reader.ask("/digest মেট্রোরেলে")) == [METRO.headline]
    both = headlines(*await reader.ask("/digest খেলা, মেট্রোরেল"))
    assert set(both) == {CRICKET.headline, METRO.headline}
    assert headlines(*await reader.ask("/digest মেট্রোরেলের খবর")) == [METRO.headline]
    assert CRICKET.headline in headlines(*await reader.ask("/digest রাজনীতি খেলা"))
    assert (await reader.ask("/digest <চাঁদ>"))[0].text == bangla(
        "digest.nothing_about", about="<চাঁদ>"
    )
    assert len(headlines(*await reader.ask("/digest"))) == 3
    assert headlines(*await reader.ask("আজকের খেলার খবর")) == [CRICKET.headline]


async def test_buttons_choose_outlets_and_topics(newsroom, bot, reader):
    newsroom.publish("a", crash("৫"))
    newsroom.publish("b", CRICKET, DAY[3])
    [menu] = await reader.ask("/follow")
    await reader.tap(menu, "দৈনিক b")
    await reader.tap(menu, "খেলা")
    assert menu.data("✓ দৈনিক b")
    assert headlines(*await reader.ask("/digest")) == [CRICKET.headline]
    await reader.tap(*await reader.ask("/unfollow"), "খেলা")
    assert headlines(*await reader.ask("/digest")) == [DAY[3].headline]
    assert not newsroom.hits["/a/feed"]


async def test_watched_word_is_found_in_any_inflection_and_kept_sealed(newsroom, bot, reader):
    newsroom.publish("a", *DAY)
    await reader.ask("/follow মহাসড়ক, পেঁয়াজ")
    assert set(headlines(*await reader.ask("/digest"))) == {DAY[0].headline, DAY[3].headline}
    assert "মহাস".encode() not in bot.data_folder_bytes()
    assert "“" in (await reader.ask("/unfollow পেঁয়াজ"))[0].text
    assert (await reader.ask("/unfollow পেঁয়াজ"))[0].text == bangla("follow.not_followed")


@pytest.mark.parametrize("address", ["feed", "home"])
async def test_own_feed_is_read_for_its_followers_alone(newsroom, bot, reader, address):
    newsroom.publish("a", CRICKET)
    newsroom.publish("own", METRO, CRICKET)
    [added] = await reader.ask(f"/follow {newsroom.url}/own/{address}")
    assert "own সংবাদ" in added.text
    assert len(headlines(*await reader.ask("/digest"))) == 2
    [others] = await bot.person().ask("/digest")
    assert headlines(others) == [CRICKET.headline]
    assert "own" not in others.html
    await reader.ask(f"/unfollow {newsroom.url}/own/feed")
    assert bot.count("feeds WHERE NOT is_listed") == 0
    assert bot.count("feed_items") == 1


@pytest.mark.parametrize("interest", ["খেলা", "সিরিজ"])
async def test_own_feed_adds_to_topics_and_words(newsroom, reader, interest):
    newsroom.publish("a", CRICKET, DAY[3])
    newsroom.publish("own", METRO)
    await reader.ask(f"/follow {interest}, {newsroom.url}/own/feed")
    assert set(headlines(*await reader.ask("/digest"))) == {CRICKET.headline, METRO.headline}


async def test_all_can_be_one_of_a_list(newsroom, reader):
    [added] = await reader.ask("/follow all, ঢাকা")
    assert f"{bangla('follow.every_outlet')}, “ঢাকা”" in added.text


async def test_an_outlet_that_leaves_the_catalogue_is_named(newsroom, bot, reader, tmp_path):
    await reader.ask("/follow দৈনিক a")
    (tmp_path / "outlets.toml").write_text(newsroom.catalogue("b"), "utf-8")
    newsroom.publish("b", CRICKET)
    await bot.start()
    [answer] = await reader.ask("/digest")
    assert answer.text == f"{bangla('digest.cut_off')}\n{bangla('digest.unread')} a"
    await reader.ask("/unfollow a")
    assert headlines(*await reader.ask("/digest")) == [CRICKET.headline]


async def test_a_damaged_feed_of_the_catalogue_is_polled_afresh(newsroom, bot, reader):
    await reader.ask("/digest")
    await bot.stop()
    bot.sql("UPDATE feeds SET sealed = x'00'")
    newsroom.publish("a", CRICKET)
    await bot.start()
    assert headlines(*await reader.ask("/digest")) == [CRICKET.headline]


async def test_a_feed_dropped_and_added_during_a_poll_is_read_whole(newsroom, clock, bot, reader):
    newsroom.publish("own", METRO)
    address = f"{newsroom.url}/own/feed"
    await reader.ask(f"/follow {address}")
    await until(lambda: bot.count("feeds WHERE polled_at"))
    held, polls = asyncio.Event(), newsroom.hits["/own/feed"]
    usual, newsroom.open = newsroom.open, held
    clock.now += POLL_SECONDS
    await until(lambda: newsroom.hits["/own/feed"] > polls)
    newsroom.open = usual
    await reader.ask(f"/unfollow {address}")
    await reader.ask(f"/follow {address}")
    held.set()
    await until(lambda: bot.count("feed_items"))


async def test_a_story_whose_analysis_runs_over_its_budget_is_shown(newsroom, reader, monkeypatch):
    work = writer.work

    async def too_heavy_once(*_):
        monkeypatch.setattr(writer, "work", work)
        raise BotRefusedError(BotCause.TOO_HEAVY)

    monkeypatch.setattr(writer, "work", too_heavy_once)
    newsroom.publish("a", CRICKET)
    assert headlines(*await reader.ask("/digest")) == [CRICKET.headline]


async def test_addresses_and_limits_are_refused_clearly(newsroom, bot, reader, monkeypatch):
    async def answer(argument):
        return (await reader.ask(f"/follow {argument}"))[0].text

    monkeypatch.setattr(caps, "MAX_FEEDS_PER_CHAT", 1)
    monkeypatch.setattr(caps, "MAX_WATCHED_WORDS", 1)
    [story] = newsroom.publish("own", METRO)
    newsroom.statuses["/shut/feed"] = 404
    assert await answer(story.replace("own/0", "shut/feed")) == bangla("feed.not_found")
    assert await answer(story) == bangla("feed.no_feed")
    await answer(f"{newsroom.url}/own/feed")
    assert await answer(f"{newsroom.url}/more/feed") == bangla("follow.too_many_feeds")
    await answer("নদী")
    assert await answer("পাহাড়") == bangla("follow.too_many_words")
    assert await answer("ক" * 41) == bangla("follow.bad_words")


async def test_the_address_rule_holds_for_feeds(newsroom, bot, reader, monkeypatch):
    monkeypatch.delenv("SARANGSHO_ALLOW_NETWORKS")
    await bot.start()
    [refusal] = await reader.ask(f"/follow {newsroom.url}/own/feed")
    assert refusal.text == bangla("feed.private_address")
    assert (await reader.ask("/digest"))[0].text == bangla("digest.cut_off")
    assert not newsroom.hits


async def test_feed_is_polled_once_for_all_and_only_while_followed(newsroom, clock, bot):
    newsroom.publish("a", CRICKET)
    await bot.settle()
    assert not newsroom.hits
    followers = [bot.person() for _ in range(3)]
    await asyncio.gather(*(each.ask("/follow দৈনিক a") for each in followers))
    await asyncio.gather(*(each.ask("/digest") for each in followers))
    await bot.settle()
    assert (newsroom.hits["/a/feed"], newsroom.hits["/b/feed"]) == (1, 0)
    clock.now += POLL_SECONDS
    await until(lambda: newsroom.unchanged == 1)
    await asyncio.gather(*(each.ask("/unfollow all") for each in followers))
    clock.now += POLL_SECONDS
    await bot.settle()
    assert newsroom.hits["/a/feed"] == 2


async def test_failing_feed_is_asked_less_and_less_often(newsroom, clock, bot, reader):
    newsroom.statuses["/a/feed"] = 503
    await reader.ask("/follow দৈনিক a")
    asked = []
    for _ in range(8):
        [answer] = await reader.ask("/digest")
        assert answer.text == f"{bangla('digest.cut_off')}\n{bangla('digest.unread')} দৈনিক a"
        asked.append(newsroom.hits["/a/feed"])
        clock.now += POLL_SECONDS
    assert asked == [1, 2, 2, 3, 3, 3, 3, 4]


async def test_a_chosen_feed_that_has_stopped_is_named_until_it_works(newsroom, clock, bot, reader):
    async def digest_after_a_poll():
        await bot.settle()
        clock.now += LONGEST_BACK_OFF_SECONDS
        return (await reader.ask("/digest"))[0].text

    newsroom.publish("own", METRO, hours_ago=30)
    await reader.ask(f"/follow দৈনিক a, {newsroom.url}/own/feed")
    newsroom.statuses["/own/feed"] = 404
    named = f"{bangla('digest.unread')} own সংবাদ"
    newsroom.publish("a", DAY[3])
    assert named not in await digest_after_a_poll()
    for _ in range(FAILED_POLLS - 2):
        assert await digest_after_a_poll() == f"{bangla('digest.nothing_new')}\n{named}"
    newsroom.publish("a", CRICKET)
    with_news = await digest_after_a_poll()
    assert CRICKET.headline in with_news
    assert named in with_news
    newsroom.statuses = {}
    assert named not in await digest_after_a_poll()


async def test_only_shown_pages_are_fetched_once_and_as_robots_txt_allows(newsroom, bot, reader):
    newsroom.robots = "User-agent: *\nDisallow: /a/1\n"
    newsroom.statuses["/a/2"] = 403
    newsroom.publish("a", *DAY, whole=False)
    for person in (reader, bot.person()):
        await person.ask("/follow ফরিদপুর, ক্রিকেট, সিরিজ, মেট্রোরেল")
        [digest] = await person.ask("/digest")
    assert len(headlines(digest)) == 3
    assert newsroom.pages_fetched() == {"/a/0": 1, "/a/2": 1}
    assert kept(digest, among=DAY[0].sentences)
    assert CRICKET.sentences[0][:20] not in digest.text  # its lead is cut off


async def test_number_of_a_story_whose_page_is_blocked_leads_to_the_outlet(newsroom, reader):
    [link] = newsroom.publish("a", CRICKET, whole=False)
    newsroom.statuses["/a/0"] = 403
    await reader.tap(*await reader.ask("/digest"), "১", replies=1)
    assert f'<a href="{link}"><b>{CRICKET.headline}</b></a>' in reader.screen[-1].html
    assert bangla("summary.at_source") in reader.screen[-1].text


async def test_own_feed_is_not_held_back_as_opinion_or_by_a_topic(newsroom, reader):
    newsroom.publish("opinion", METRO)
    await reader.ask("/follow খেলা রাজনীতি")
    await reader.ask(f"/follow {newsroom.url}/opinion/feed")
    assert headlines(*await reader.ask("/digest")) == [METRO.headline]


async def test_feeds_text_stays_text(newsroom, reader):
    newsroom.publish("a", Piece("দাম ৫ < ৭ & {title} বেড়েছে", METRO.sentences))
    assert "দাম ৫ < ৭ & {title} বেড়েছে" in (await reader.ask("/digest"))[0].text


async def test_in_a_group_anyone_reads_and_only_admins_follow(newsroom, bot):
    newsroom.publish("a", CRICKET, METRO)
    member = bot.person(GROUP_ID)
    for command in ("/follow খেলা", "/unfollow all", "/daily 7:30"):
        assert (await member.ask(command))[0].text == bangla("settings.admins_only")
    await bot.admin().ask("/follow খেলা")
    assert headlines(*await member.ask("/digest")) == [CRICKET.headline]


async def test_doctor_tells_which_outlets_this_host_can_read(newsroom, telegram):
    newsroom.publish("a", CRICKET)
    newsroom.statuses["/b/feed"] = 403
    await sarangsho("doctor")
    assert not newsroom.hits
    status, out, _ = await sarangsho("doctor", "--feeds")
    assert status == 0
    assert f"ok    a {newsroom.url}/a/feed: 1 items" in out
    assert f"no    b {newsroom.url}/b/feed: The site blocks" in out
    assert "can read 1 of 2 outlets" in out
