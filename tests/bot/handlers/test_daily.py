from datetime import UTC, datetime

import pytest

from tests.bot.helpers import GROUP_ID, bangla, digests, headlines, until
from tests.bot.standin.newsroom import CRICKET, METRO, crash
from tests.bot.standin.rules import ApiError
from tests.bot.standin.server import ME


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
