import pytest

from tests.bot.helpers import GROUP_ID, bangla, kept
from tests.bot.standin.news import HEADLINE, SENTENCES, STORY, made_up_sentences
from tests.bot.standin.rules import ApiError
from tests.bot.standin.server import ME


@pytest.fixture
def member(bot):
    return bot.person(GROUP_ID)


async def switch_on_automatic(admin):
    [menu] = await admin.ask("/settings")
    await admin.tap(menu, bangla("settings.switch_on"))


async def test_speaks_only_when_asked(bot, member, site):
    for text in (STORY, f"{site.url}/story/1", f"/summarize@OtherBot {STORY}", "/weather"):
        assert await member.ask(text, replies=0) == []
    assert not site.hits
    assert bot.count("inbox") == 1  # the link, until the chat's setting had been looked up


async def test_reply_link_and_text(member, site):
    link = f"{site.url}/story/1"
    for text, replied in [
        ("/summarize", member.message(STORY)),
        ("/summarize@sarangshobot প্লিজ", member.message(link)),
        ("/summarize", member.message(document=member.document("a.txt", STORY.encode()))),
        (f"/summarize {link}", None),
        (f"/summarize@SarangshoBot\n{STORY}", None),
    ]:
        [reply] = await member.ask(text, reply_to_message=replied)
        assert len(kept(reply)) == 5


async def test_bare_command_gets_a_one_line_hint(bot, member):
    [hint] = await member.ask("/summarize")
    assert hint.text == bangla("help.hint")
    [hint] = await bot.person(-4567, "group").ask("/summarize")
    assert "অ্যাডমিন" in hint.text
    assert "\n" not in hint.text


async def test_forum_topic(member):
    notice = member.message(forum_topic_created={"name": "খবর", "icon_color": 1})
    in_topic = {"message_thread_id": 44, "is_topic_message": True, "reply_to_message": notice}
    [hint] = await member.ask("/summarize", **in_topic)
    assert hint.text == bangla("help.hint")
    [summary] = await member.ask(f"/summarize {STORY}", **in_topic)
    await member.tap(summary, "কেন")
    assert [shown.fields["message_thread_id"] for shown in member.screen] == [44] * 3


async def test_thread_of_replies_is_not_a_topic(member):
    replied = member.message(STORY)
    [reply] = await member.ask("/summarize", reply_to_message=replied, message_thread_id=9)
    assert "message_thread_id" not in reply.fields


async def test_quoted_part(member):
    quote = {"text": " ".join(SENTENCES[4:9]), "position": 0, "is_manual": True}
    [reply] = await member.ask("/summarize", reply_to_message=member.message(STORY), quote=quote)
    assert "৫টির মধ্যে ২টি" in reply.text


async def test_command_with_a_paste_cut_into_pieces(member):
    sentences = made_up_sentences(60)
    member.post("/summarize " + " ".join(sentences[:40]))
    await member.ask(" ".join(sentences[40:]), replies=None)
    [reply] = member.screen
    assert "৬০টির মধ্যে" in reply.text


async def test_only_long_summaries_are_collapsed(member):
    [short] = await member.ask(f"/summarize 1 {STORY}")
    [long] = await member.ask(f"/summarize 90% {STORY}")
    assert "blockquote" not in short.html
    assert long.html.startswith("<blockquote expandable>")


async def test_settings_are_for_admins(bot, member):
    for command in ("/settings", "/language en"):
        assert (await member.ask(command))[0].text == bangla("settings.admins_only")
    admin = bot.admin()
    [menu] = await admin.ask("/settings")
    assert await member.tap(menu, "২৫%") == bangla("settings.admins_only")
    await admin.tap(menu, "৬০%")
    assert len(kept(*await member.ask(f"/summarize {STORY}"))) == 7


async def test_anonymous_admin_is_an_admin_but_a_channel_is_not(member):
    shared_user = {"from": {"id": 1087968824, "is_bot": True, "first_name": "Group"}}
    [menu] = await member.ask("/settings", sender_chat=member.chat, **shared_user)
    assert menu.rows
    [refusal] = await member.ask("/forget", sender_chat=member.chat, **shared_user)
    assert refusal.text == bangla("privacy.anonymous")
    channel = {"id": -1005, "type": "channel"}
    [refusal] = await member.ask("/settings", sender_chat=channel, **shared_user)
    assert refusal.text == bangla("settings.admins_only")


async def test_only_the_asker_or_an_admin_changes_the_length(bot, member):
    [summary] = await member.ask(f"/summarize {STORY}")
    assert await bot.person(GROUP_ID).tap(summary, "ছোট") == bangla("summary.not_asker")
    await member.tap(summary, "ছোট")
    assert len(kept(summary)) == 3
    await bot.admin().tap(summary, "ছোট")
    assert len(kept(summary)) == 1


@pytest.mark.parametrize("kind", ["supergroup", "channel"])
async def test_automatic_summaries(bot, site, kind):
    admin = bot.admin(chat_type=kind)
    await switch_on_automatic(admin)
    [summary] = await admin.ask(f"দেখুন {site.url}/story/1")
    assert summary.text.startswith(HEADLINE)
    assert await admin.ask(f"{STORY} {site.url}/403/a", replies=0) == []
    assert await admin.ask(STORY, replies=0) == []
    assert bot.sql("SELECT cause, outlet FROM failures") == [("blocked", "127.0.0.1")]


async def test_subscribers_taps_post_nothing_to_the_channel(bot):
    channel, subscriber = bot.admin(chat_type="channel"), bot.person(GROUP_ID, "channel")
    [summary] = await channel.ask(f"/summarize {STORY}")
    assert await subscriber.tap(summary, "১") == bangla("feedback.thanks", stars=1)
    assert ":" in await subscriber.tap(summary, "কেন")
    await subscriber.tap(summary, data=summary.data("কেন").replace("why", "fix"))
    await bot.settle()
    assert channel.screen == [summary]


async def test_channels_post_is_not_summarized_again_in_its_discussion_group(bot, site):
    channel, group = bot.admin(-1007, "channel"), bot.admin()
    await switch_on_automatic(channel)
    await switch_on_automatic(group)
    copied = {"is_automatic_forward": True, "sender_chat": channel.chat}
    assert await group.ask(f"{site.url}/story/1", **copied, replies=0) == []


async def test_settings_follow_an_upgrade_to_a_supergroup(bot, member):
    before = bot.admin(-4567, "group")
    await before.ask("/language en")
    assert await before.ask(migrate_to_chat_id=GROUP_ID, replies=0) == []
    assert "5 of 12" in (await member.ask(f"/summarize {STORY}"))[0].text


async def test_reply_follows_an_upgrade_that_overtakes_it(bot, member, telegram):
    upgraded = ApiError(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=GROUP_ID)
    telegram.faults["sendMessage"] = [upgraded]
    await bot.person(-4567, "group").ask(f"/summarize {STORY}", replies=0)
    assert await member.tap(member.screen[0], "৫") == bangla("feedback.thanks", stars=5)


async def test_removal_deletes_the_groups_settings_and_texts(bot, member, telegram):
    await bot.admin().ask("/language en")
    await member.ask(f"/summarize {STORY}")
    change = {"old_chat_member": {"status": "member", "user": ME}}
    change |= {"new_chat_member": {"status": "left", "user": ME}}
    telegram.deliver(my_chat_member={"chat": member.chat, "from": member.user, "date": 1, **change})
    await bot.settle()
    assert (bot.count("chats"), bot.count("texts")) == (0, 0)
