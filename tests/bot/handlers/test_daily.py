import asyncio
from datetime import UTC, datetime

import pytest

from bot.handlers import broadcast
from bot.services.news.wire import POLL_SECONDS
from summarizer.stories import DHAKA
from tests.bot.helpers import GROUP_ID, bangla, headlines, until
from tests.bot.standin.newsroom import CRICKET, DAY, METRO, crash
from tests.bot.standin.rules import ApiError
from tests.bot.standin.server import ME

HOUR = 3600


@pytest.fixture
async def morning(newsroom, clock, bot):
    """Set the clock to the next 7:30 in Dhaka, and wait until all that is due has been seen to."""
    clock.now += (1 * HOUR - clock.now) % (24 * HOUR)  # 7:00

    async def morning(*news):
        wait = (90 * 60 - clock.now - 1) % (24 * HOUR) + 1
        newsroom.publish("a", *news, hours_ago=-wait / HOUR)
        await bot.settle()  # a poll that began before the news must not end after the jump
        clock.now += wait
        await until(lambda: not bot.count(f"subscriptions WHERE due_at <= {clock.now}"))
        await bot.settle()

    return morning


@pytest.fixture
def retried_at_once(monkeypatch):
    """The clock stands still, so a wait that began just after it was moved would never end."""
    monkeypatch.setattr(broadcast, "RETRY_SECONDS", 0)


def digests(person):
    return [headlines(shown) for shown in person.screen if headlines(shown)]


async def test_sent_each_day_once_and_not_at_all_with_nothing_new(morning, bot, reader):
    assert "সকাল ৭:৩০" in (await reader.ask("/daily 7:30"))[0].text
    await morning(CRICKET)
    await morning()
    await morning(METRO)
    assert digests(reader) == [[CRICKET.headline], [METRO.headline]]
    assert len(reader.screen) == 3


async def test_story_returns_only_when_it_has_moved_on(morning, reader):
    await reader.ask("/daily 7:30")
    await morning(crash("৫"))
    await morning(crash("৫"))
    await morning(crash("৯"))
    assert digests(reader) == [[crash("৫").headline], [crash("৯").headline]]


@pytest.mark.parametrize(("late", "sent"), [(3 * HOUR, 1), (5 * HOUR, 0), (49 * HOUR, 1)])
async def test_late_rather_than_never_up_to_four_hours(
    morning, newsroom, clock, bot, reader, late, sent
):
    await reader.ask("/daily 7:30")
    await bot.stop()
    clock.now += HOUR // 2 + late
    newsroom.publish("a", CRICKET)
    await bot.start()
    await until(lambda: not bot.count(f"subscriptions WHERE due_at <= {clock.now}"))
    await bot.settle()
    assert len(digests(reader)) == sent


async def test_restart_in_the_middle_sends_each_once(morning, newsroom, clock, bot, monkeypatch):
    readers = [bot.person() for _ in range(30)]
    await asyncio.gather(*(each.ask("/daily 7:30") for each in readers))
    newsroom.publish("a", *DAY[:3], whole=False)
    monkeypatch.setattr(broadcast, "PER_SECOND", 1 / HOUR)
    await bot.start(flood_limiter=True)
    clock.now += HOUR
    await until(lambda: any(map(digests, readers)))
    await bot.stop()
    assert sum(len(digests(each)) for each in readers) == 1
    await bot.start()
    await until(lambda: not bot.count(f"subscriptions WHERE due_at <= {clock.now}"))
    await bot.settle()
    assert {len(digests(each)) for each in readers} == {1}
    assert set(newsroom.pages_fetched().values()) == {2}  # once in each run


async def test_a_429_pauses_the_whole_broadcast_and_no_live_reply(
    morning, newsroom, clock, bot, telegram, monkeypatch
):
    monkeypatch.setattr(broadcast, "SENDING_AT_ONCE", 2)
    monkeypatch.setattr("bot.app.BROADCAST_DRAIN_SECONDS", 0)
    readers = [bot.person() for _ in range(6)]
    await asyncio.gather(*(each.ask("/daily 7:30") for each in readers))
    newsroom.publish("a", CRICKET)
    await bot.start()
    telegram.faults["sendMessage"] = [ApiError(429, "Too Many Requests", retry_after=3000)]
    clock.now += HOUR
    await until(lambda: not telegram.faults["sendMessage"])
    for _ in range(10):
        await bot.person().ask("/help")
    assert sum(len(digests(each)) for each in readers) <= 2


@pytest.mark.usefixtures("retried_at_once")
async def test_with_no_feed_readable_it_is_tried_again(morning, newsroom, clock, bot, reader):
    newsroom.statuses = {"/a/feed": 503, "/b/feed": 503}
    await reader.ask("/daily 7:30")
    clock.now += HOUR
    assert (await bot.person().ask("/digest"))[0].text == bangla("digest.cut_off")
    await bot.settle()
    newsroom.statuses = {}
    newsroom.publish("a", CRICKET)
    clock.now += HOUR
    await until(lambda: digests(reader))


@pytest.mark.usefixtures("retried_at_once")
async def test_yesterdays_stories_do_not_pass_an_outage_off_as_no_news(
    morning, newsroom, clock, bot, reader
):
    newsroom.publish("a", CRICKET)
    await reader.ask("/daily 7:30")
    await reader.ask("/digest")
    await bot.stop()
    newsroom.statuses, polls = {"/a/feed": 503, "/b/feed": 503}, newsroom.hits["/b/feed"]
    newsroom.publish("a", METRO)
    clock.now += HOUR
    await bot.start()
    await until(lambda: bot.count("feeds WHERE failures") == 2)
    await bot.settle()
    newsroom.statuses = {}
    clock.now += HOUR
    await until(lambda: digests(reader) == [[CRICKET.headline], [METRO.headline]])
    assert newsroom.hits["/b/feed"] == polls + 2


async def test_a_kill_while_it_is_being_sent_does_not_send_it_again(
    newsroom, stopped_bot, telegram
):
    bot, reader = stopped_bot, stopped_bot.person()
    newsroom.publish("a", CRICKET)
    await bot.spawn()
    await reader.ask("/daily 7:30")
    telegram.faults["sendMessage"] = [asyncio.Event()]  # it has arrived, and the answer is slow
    bot.sql("UPDATE subscriptions SET due_at = strftime('%s') - 1")
    await until(lambda: not telegram.faults["sendMessage"])
    await bot.start()
    await bot.settle()
    assert not bot.count("subscriptions WHERE due_at <= strftime('%s')")
    assert len(telegram.called("sendMessage")) == 2


async def test_a_stop_during_an_outage_leaves_it_due(
    morning, newsroom, clock, bot, reader, telegram, monkeypatch, caplog
):
    monkeypatch.setattr("bot.app.BROADCAST_DRAIN_SECONDS", 0)
    await bot.start()
    newsroom.publish("a", CRICKET)
    await reader.ask("/daily 7:30")
    telegram.faults["sendMessage"] = [ApiError(429, "Too Many Requests", retry_after=3000)]
    clock.now += HOUR
    await until(lambda: "HTTP 429" in caplog.text)
    await bot.start()
    await until(lambda: digests(reader))


async def test_pruning_during_a_poll_after_two_days_off_loses_no_news(
    morning, newsroom, clock, bot, reader
):
    newsroom.publish("a", METRO)
    await reader.ask("/daily 7:30")
    await reader.ask("/digest")
    await bot.stop()
    clock.now += 47 * HOUR + HOUR // 2
    newsroom.publish("a", CRICKET)
    newsroom.open.clear()
    await bot.start()
    await until(lambda: newsroom.hits["/a/feed"] == 2)
    await until(lambda: bot.count(f"clock WHERE known_at = {clock.now}"))  # a round of chores
    clock.now += HOUR
    await until(lambda: not bot.count("feed_items"))
    newsroom.open.set()
    await until(lambda: not bot.count(f"subscriptions WHERE due_at <= {clock.now}"))
    await bot.settle()
    assert digests(reader) == [[METRO.headline], [CRICKET.headline]]


@pytest.mark.parametrize("outlet", ["a", "own"])
async def test_after_eight_days_off_a_feed_confirms_the_date(
    morning, newsroom, clock, bot, reader, outlet
):
    newsroom.publish(outlet, METRO, hours_ago=30)
    await reader.ask(f"/follow {newsroom.url}/{outlet}/feed")
    await reader.ask("/daily 7:30")
    await bot.stop()
    clock.now += (8 * 24 + 3) * HOUR
    newsroom.publish(outlet, CRICKET, hours_ago=1)
    await bot.start()
    clock.running += POLL_SECONDS
    await until(lambda: digests(reader) == [[CRICKET.headline]])


@pytest.mark.usefixtures("retried_at_once")
async def test_a_quiet_feed_beside_a_failed_one_is_not_no_news(
    morning, newsroom, clock, bot, reader
):
    await reader.ask("/daily 7:30")
    await bot.stop()
    newsroom.publish("a", CRICKET)
    newsroom.statuses = {"/a/feed": 503}
    clock.now += HOUR
    await bot.start()
    await reader.ask("/digest")  # which takes its turn with the daily one
    await bot.settle()
    newsroom.statuses = {}
    clock.now += POLL_SECONDS
    await until(lambda: digests(reader))


async def test_an_evening_story_dated_by_its_day_is_in_the_mornings_digest(
    morning, newsroom, clock, reader, monkeypatch
):
    def day_of(moment):
        return datetime.fromtimestamp(moment, DHAKA).date().isoformat()

    monkeypatch.setattr("tests.bot.standin.newsroom.formatdate", day_of)
    clock.now += 13 * HOUR
    await reader.ask("/daily 7:30")
    newsroom.publish("a", CRICKET)
    await morning()
    assert digests(reader) == [[CRICKET.headline]]


async def test_a_stop_while_telegram_is_slow_to_answer_does_not_send_it_again(
    morning, newsroom, clock, bot, reader, telegram, monkeypatch
):
    monkeypatch.setattr("bot.app.BROADCAST_DRAIN_SECONDS", 0)
    await bot.start()
    newsroom.publish("a", CRICKET)
    await reader.ask("/daily 7:30")
    telegram.faults["sendMessage"] = [asyncio.Event()]
    clock.now += HOUR
    await until(lambda: not telegram.faults["sendMessage"])
    await bot.stop()
    assert not bot.count(f"subscriptions WHERE due_at <= {clock.now}")


async def test_switching_it_on_again_keeps_its_time(reader):
    [first] = await reader.ask("/daily 21:00")
    assert (await reader.ask("/daily on"))[0].text == first.text


async def test_the_menu_moves_it_to_a_forums_general_topic_and_stop_ends_it(morning, bot):
    admin = bot.admin()
    admin.chat["is_forum"] = True
    await admin.ask("/daily 9:00", message_thread_id=44, is_topic_message=True)
    menu, private = await admin.open((await admin.ask("/daily"))[0].link), admin.in_private
    await private.tap(menu, "৭:৩০")
    await morning(CRICKET)
    [digest] = [shown for shown in admin.screen if headlines(shown)]
    assert "message_thread_id" not in digest.fields
    replied = private.message(menu.text, reply_markup={"inline_keyboard": menu.rows})
    await private.ask("/stop", reply_to_message=replied | {"from": ME})
    assert not bot.count("subscriptions WHERE due_at")


@pytest.mark.parametrize("words", ["off", "বন্ধ কর", "বন্ধ করে দিন", "turn it off"])
async def test_it_is_stopped_in_plain_words(reader, words):
    await reader.ask("/daily চালু করো")
    assert (await reader.ask(f"/daily {words}"))[0].text == bangla("daily.is_off")


async def test_a_members_digest_does_not_use_up_the_groups(morning, newsroom, bot):
    admin = bot.admin()
    newsroom.publish("a", CRICKET)
    await admin.ask("/daily on")
    await bot.person(GROUP_ID).ask("/digest")
    await morning()
    assert digests(admin) == [[CRICKET.headline]] * 2


async def test_refused_links_and_a_deleted_topic_do_not_cost_the_digest(morning, bot, telegram):
    admin = bot.admin()
    await admin.ask("/daily 7:30", message_thread_id=44, is_topic_message=True)
    errors = ["message thread not found", "ENTITIES_TOO_LONG", "ENTITIES_TOO_LONG"]
    telegram.faults["sendMessage"] = [ApiError(400, f"Bad Request: {each}") for each in errors]
    await morning(CRICKET)
    assert digests(admin) == [[CRICKET.headline]]
    assert "href" not in admin.screen[-1].html


async def test_zone_and_buttons(morning, bot, reader):
    def due():
        [(due_at,)] = bot.sql("SELECT due_at FROM subscriptions")
        return f"{datetime.fromtimestamp(due_at, UTC):%H:%M}"

    [menu] = await reader.ask("/daily")
    await reader.tap(menu, "রাত ৯:০০")
    assert due() == "15:00"
    await reader.ask("/daily Riyadh")
    assert due() == "18:00"
    await reader.ask("/daily ৮টা UTC-3:30")
    assert due() == "11:30"
    assert (await reader.ask("/daily 25:00"))[0].text == bangla("daily.bad_time")
    await reader.tap(menu, "বন্ধ করুন")
    assert bot.sql("SELECT due_at FROM subscriptions") == [(None,)]


async def test_goes_to_the_topic_and_the_channel(morning, bot):
    admin, channel = bot.admin(), bot.admin(-1007, "channel")
    await admin.ask("/daily 7:30", message_thread_id=44, is_topic_message=True)
    await channel.ask("/daily 7:30")
    await morning(CRICKET)
    await until(lambda: len(admin.screen) == len(channel.screen) == 1)  # the confirmations go
    assert digests(admin) == digests(channel) == [[CRICKET.headline]]
    assert admin.screen[0].fields["message_thread_id"] == 44


@pytest.mark.parametrize("is_told", [True, False])
async def test_follows_an_upgrade(morning, bot, telegram, is_told):
    before, after = bot.admin(-4567, "group"), bot.person(GROUP_ID)
    await before.ask("/daily 7:30")
    if is_told:
        await before.ask(migrate_to_chat_id=GROUP_ID, replies=0)
    else:
        telegram.faults["sendMessage"] = [ApiError(400, "upgraded", migrate_to_chat_id=GROUP_ID)]
    await morning(CRICKET)
    await morning(METRO)
    assert digests(after) == [[CRICKET.headline], [METRO.headline]]


@pytest.mark.parametrize("way", ["forget", "blocked", "removed", "403", "chat not found"])
async def test_subscription_is_dropped(morning, newsroom, bot, telegram, way):
    person = bot.admin() if way == "removed" else bot.person()
    newsroom.publish("own", METRO)
    await person.ask(f"/follow {newsroom.url}/own/feed")
    await person.ask("/daily 7:30")
    stored = bot.data_folder_bytes()
    assert str(abs(person.chat["id"])).encode() not in stored
    assert b"own/feed" not in stored
    if way == "forget":
        await person.ask("/digest")
        await person.tap(*await person.ask("/forget"), "হ্যাঁ")
    elif way in ("blocked", "removed"):
        person.change_bot_status("member", "kicked")
    else:
        telegram.faults["sendMessage"] = [ApiError(403 if way == "403" else 400, way)]
        await morning()
    await until(lambda: not bot.count("subscriptions"))
    assert [bot.count(table) for table in ("follows", "feeds", "feed_items", "stories")] == [0] * 4


async def test_closed_topic_or_damaged_row_costs_only_that_digest(morning, bot, reader, telegram):
    admin, damaged = bot.admin(), bot.person()
    for person in (damaged, admin):
        await person.ask("/daily 7:30")
    bot.sql("UPDATE subscriptions SET sealed = x'00' WHERE id = 1")
    telegram.faults["sendMessage"] = [ApiError(400, "Bad Request: TOPIC_CLOSED")]
    await morning(CRICKET)
    assert not telegram.faults["sendMessage"]
    await morning(METRO)
    assert METRO.headline in digests(admin)[0]
