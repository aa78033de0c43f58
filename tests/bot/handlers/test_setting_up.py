"""Admins set up a group or a channel from their private chat."""

import pytest

from tests.bot.helpers import GROUP_ID, bangla, kept, until
from tests.bot.standin.news import STORY
from tests.bot.standin.rules import ApiError

ANONYMOUS = {"from": {"id": 1087968824, "is_bot": True, "first_name": "Group"}}


def reply_to(person, menu):
    markup = {"inline_keyboard": menu.rows}
    return {"reply_to_message": person.message(menu.text, reply_markup=markup)}


async def test_group_is_set_up_in_private(bot, telegram):
    admin, member = bot.admin(), bot.person(GROUP_ID)
    [pointer] = await admin.ask("/settings")
    assert (await member.open(pointer.link)).text == bangla("settings.not_its_admin")
    menu, private = await admin.open(pointer.link), admin.in_private
    assert "<চরের আড্ডা>" in menu.text
    await private.tap(menu, "৬০%")
    assert len(kept(*await member.ask(f"/summarize {STORY}"))) == 7
    assert len(kept(*await private.ask(STORY))) == 5
    telegram.owners.clear()
    assert await private.tap(menu, "২৫%") == bangla("settings.not_its_admin")


async def test_members_cannot_change_the_settings(bot):
    member = bot.person(GROUP_ID)
    for command in ("/settings", "/language en", "/settings auto on"):
        assert (await member.ask(command))[0].text == bangla("settings.admins_only")
    [own] = await member.in_private.ask("/settings")
    forged = f"c{-GROUP_ID}/percent:25"
    assert await member.in_private.tap(own, data=forged) == bangla("settings.not_its_admin")
    assert bot.count("chats") == 0


@pytest.mark.parametrize("way", ["added", "named", "picked"])
async def test_channels_subscribers_see_none_of_it(newsroom, bot, telegram, way):
    channel = bot.admin(chat_type="channel")
    admin, telegram.usernames["@chorer_khobor"] = channel.in_private, GROUP_ID
    if way == "added":
        channel.change_bot_status("left", "administrator")
        await until(lambda: admin.screen)
    elif way == "named":
        await admin.ask("/settings @Chorer_Khobor")
    else:
        await admin.tap(*await admin.ask("/settings"), "গ্রুপ বা চ্যানেল", replies=1)
        assert admin.screen[-1].fields["reply_markup"]["keyboard"][0][1]["request_chat"]
        await admin.ask(chat_shared={"request_id": 1, "chat_id": GROUP_ID}, replies=2)
    menu = admin.screen[-1]
    await admin.tap(menu, bangla("settings.switch_on"))
    await admin.ask("/settings sites example.org", **reply_to(admin, menu))
    await admin.ask("/follow মেট্রোরেল", **reply_to(admin, menu))
    await admin.tap(menu, "প্রতিদিনের খবর")
    await admin.tap(menu, "৭:৩০")
    await admin.tap(menu, "বিষয় ও সংবাদমাধ্যম")
    assert "“মেট্রোরেল”" in menu.text
    assert bot.sql(
        "SELECT automatic, sites, due_at > 0 FROM chats JOIN subscriptions USING (chat)"
    ) == [(1, "example.org", 1)]
    assert channel.screen == []


async def test_a_reply_to_a_confirmation_is_for_the_same_chat(bot):
    admin = bot.admin()
    menu, private = await admin.open((await admin.ask("/settings"))[0].link), admin.in_private
    [confirmation] = await private.ask("/daily 7:30", **reply_to(private, menu))
    await private.ask("/daily off", **reply_to(private, confirmation))
    assert bot.sql("SELECT due_at FROM subscriptions") == [(None,)]
    for command, phrase in {"auto on": "only_for_groups", "sites": "only_for_groups"}.items():
        assert (await private.ask(f"/settings {command}"))[0].text == bangla(f"settings.{phrase}")
    assert (await admin.ask("/settings sites"))[0].text == bangla("settings.bad_sites")


async def test_link_to_the_settings_outlives_an_upgrade(bot, telegram):
    admin = bot.admin(-4567, "group")
    [pointer] = await admin.ask("/settings")
    telegram.owners.add((GROUP_ID, admin.id))
    telegram.faults["getChatMember"] = [ApiError(400, "upgraded", migrate_to_chat_id=GROUP_ID)]
    await admin.in_private.tap(await admin.open(pointer.link), "৬০%")
    assert len(kept(*await bot.person(GROUP_ID).ask(f"/summarize {STORY}"))) == 7


async def test_anonymous_admin_types_the_settings_but_a_channel_cannot(bot):
    member = bot.person(GROUP_ID)
    as_group = {"sender_chat": member.chat, **ANONYMOUS}
    for command in ("/settings", "/follow", "/daily", "/language"):
        [pointer] = await member.ask(command, **as_group)
        assert pointer.text == bangla("settings.anonymous_admin")
    for command in ("/settings 60%", "/settings auto on"):
        await member.ask(command, **as_group)
    assert bot.sql("SELECT length_amount, automatic FROM chats") == [(60, 1)]
    [refusal] = await member.ask(
        "/settings", sender_chat={"id": -1005, "type": "channel"}, **ANONYMOUS
    )
    assert refusal.text == bangla("settings.admins_only")


async def test_a_listed_groups_admin_sets_it_up_though_the_bot_is_closed_to_them(bot):
    await bot.start(allowed_ids=str(GROUP_ID))
    admin = bot.admin()
    menu = await admin.open((await admin.ask("/settings"))[0].link)
    await admin.in_private.tap(menu, "৬০%")
    assert bot.sql("SELECT length_amount FROM chats") == [(60,)]
    assert "ব্যক্তিগত বট" in (await admin.in_private.ask(STORY))[0].text
