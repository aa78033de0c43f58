import pytest

from bot.storage.summaries import Summaries
from tests.bot.helpers import GROUP_ID, bangla, kept, until
from tests.bot.standin.news import SENTENCES, STORY, made_up_sentences
from tests.bot.standin.rules import ApiError
from tests.bot.standin.server import ME


@pytest.fixture
def member(bot):
    return bot.person(GROUP_ID)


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
    await member.ask(f"/summarize {STORY}", **in_topic)
    assert [shown.fields["message_thread_id"] for shown in member.screen] == [44] * 2


async def test_thread_of_replies_is_not_a_topic(member):
    replied = member.message(STORY)
    [reply] = await member.ask("/summarize", reply_to_message=replied, message_thread_id=9)
    assert "message_thread_id" not in reply.fields


async def test_quoted_part(member):
    quote = {"text": " ".join(SENTENCES[4:9]), "position": 0, "is_manual": True}
    [reply] = await member.ask("/summarize", reply_to_message=member.message(STORY), quote=quote)
    assert "৫টি বাক্যের মধ্যে ২টি" in reply.text


async def test_command_with_a_paste_cut_into_pieces(member):
    sentences = made_up_sentences(60)
    member.post("/summarize " + " ".join(sentences[:40]))
    await member.ask(" ".join(sentences[40:]), replies=None)
    [reply] = member.screen
    assert "৬০টি বাক্যের মধ্যে" in reply.text


async def test_one_request_is_one_public_message_whatever_is_tapped(bot, member, site):
    [summary] = await member.ask(f"/summarize {site.url}/story/1")
    for person in (member, bot.person(GROUP_ID), bot.person(GROUP_ID)):
        assert "/privacy" in await person.tap(summary, "১")
        assert "/privacy" not in await person.tap(summary, "২")
        assert ": " in await person.tap(summary, "কেন")
        view = await person.open(await person.tap(summary, "ঠিক করুন"))
        assert bangla("feedback.fix_heading") in view.text
    await bot.settle()
    assert member.screen == [summary]
    assert "পাঠক" not in summary.text


async def test_fix_is_finished_in_private_by_its_owner_only(bot, member):
    [summary] = await member.ask(f"/summarize {STORY}")
    await member.tap(summary, "১")
    link = await member.tap(summary, "ঠিক করুন")
    assert (await bot.person().open(link)).text == bangla("button.expired")
    view, private = await member.open(link), member.in_private
    await private.tap(view, "⬜")
    await private.tap(view, "সংরক্ষণ", replies=1)
    assert view.text == bangla("feedback.saved", kept=6)
    assert private.screen[-1].text.startswith(bangla("privacy.question"))


async def test_hints_and_refusals_are_silent_and_go_after_a_minute(hurried, clock, bot, member):
    [summary] = await member.ask(f"/summarize {STORY}")
    for text in ("/summarize", "/summarize আজ বৃষ্টি হবে।", "/help", "/settings", "/forget"):
        assert (await member.ask(text))[0].is_silent
    await bot.settle()  # a hint's minute starts only when Telegram's answer has come
    clock.now += 59
    await bot.settle()
    assert len(member.screen) == 6
    clock.now += 1
    await until(lambda: member.screen == [summary] and not bot.count("fleeting"))


@pytest.mark.parametrize("text", ["@SarangshoBot", "এটা একটু ছোট করে বুঝিয়ে দাও তো @sarangshobot"])
async def test_mention_in_a_reply_asks_for_a_summary(member, text):
    [summary] = await member.ask(text, reply_to_message=member.message(STORY))
    assert len(kept(summary)) == 5


async def test_other_names_and_a_channels_credit_are_no_request(bot, member):
    replied = {"reply_to_message": member.message(STORY)}
    for text in ("@SarangshoBotFan", "me@SarangshoBot"):
        assert await member.ask(text, **replied, replies=0) == []
    assert await bot.admin(-1007, "channel").ask(f"{STORY} @SarangshoBot", replies=0) == []


@pytest.mark.parametrize(
    ("status", "sight"), [("member", "privacy_mode"), ("administrator", "sees_all")]
)
async def test_it_introduces_itself_in_two_lines_once(bot, member, status, sight):
    member.change_bot_status("left", status)
    member.change_bot_status(status, "administrator")
    await bot.settle()
    [welcome] = member.screen
    how, what_it_sees = welcome.text.splitlines()
    assert "/summarize@SarangshoBot" in how
    assert what_it_sees == bangla(f"help.{sight}")


async def test_words_in_reply_resize_the_summary_in_place(bot, member):
    [summary] = await member.ask(f"/summarize {STORY}")
    replied = {
        "reply_to_message": member.message(summary.text, message_id=summary.id, **{"from": ME})
    }
    assert await member.ask("আরও ছোট করো", **replied, replies=0) == []
    assert len(kept(summary)) == 3
    assert await member.ask("খুব ছোট হয়ে গেছে", **replied, replies=0) == []
    [refusal] = await bot.person(GROUP_ID).ask("আরও ছোট করো", **replied)
    assert (refusal.text, len(kept(summary))) == (bangla("summary.not_asker"), 3)


async def test_words_in_reply_wait_until_the_summarys_id_is_stored(bot, member, monkeypatch):
    record_shown = Summaries.record_shown

    async def record_late(*arguments):
        await until(lambda: bot.count("inbox") == 2)
        await bot.person().ask("/help")  # by which time the words have been seen to
        await record_shown(*arguments)

    monkeypatch.setattr(Summaries, "record_shown", record_late)
    [summary] = await member.ask(f"/summarize {STORY}")
    monkeypatch.setattr(Summaries, "record_shown", record_shown)
    ours = member.message(summary.text, message_id=summary.id, **{"from": ME})
    member.post("আরও ছোট করো", reply_to_message=ours)
    await until(lambda: len(kept(summary)) == 3 or len(member.screen) > 1)
    assert member.screen == [summary]


async def test_only_the_asker_or_an_admin_changes_the_length(bot, member):
    [summary] = await member.ask(f"/summarize {STORY}")
    assert await bot.person(GROUP_ID).tap(summary, "ছোট") == bangla("summary.not_asker")
    await member.tap(summary, "ছোট")
    assert len(kept(summary)) == 3
    await bot.admin().tap(summary, "ছোট")
    assert len(kept(summary)) == 1


async def test_subscribers_taps_post_nothing_to_the_channel(bot):
    channel, subscriber = bot.admin(chat_type="channel"), bot.person(GROUP_ID, "channel")
    [summary] = await channel.ask(f"/summarize {STORY}")
    assert bangla("feedback.thanks", stars=1) in await subscriber.tap(summary, "১")
    assert ":" in await subscriber.tap(summary, "কেন")
    await subscriber.tap(summary, data=summary.data("কেন").replace("why", "fix"))
    await bot.settle()
    assert channel.screen == [summary]


async def test_settings_follow_an_upgrade_to_a_supergroup(bot, member):
    before = bot.admin(-4567, "group")
    await before.ask("/language en")
    assert await before.ask(migrate_to_chat_id=GROUP_ID, replies=0) == []
    assert "5 of 12" in (await member.ask(f"/summarize {STORY}"))[0].text


async def test_reply_follows_an_upgrade_that_overtakes_it(bot, member, telegram):
    upgraded = ApiError(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=GROUP_ID)
    telegram.faults["sendMessage"] = [upgraded]
    await bot.person(-4567, "group").ask(f"/summarize {STORY}", replies=0)
    assert bangla("feedback.thanks", stars=5) in await member.tap(member.screen[0], "৫")


async def test_hint_that_an_upgrade_overtakes_goes_too(hurried, clock, bot, member, telegram):
    upgraded = ApiError(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=GROUP_ID)
    telegram.faults["sendMessage"] = [upgraded]
    await bot.person(-4567, "group").ask("/help", replies=0)
    assert member.screen
    clock.now += 60
    await until(lambda: not member.screen)


async def test_removal_deletes_the_groups_settings_and_texts(bot, member, telegram):
    await bot.admin().ask("/language en")
    await member.ask(f"/summarize {STORY}")
    member.change_bot_status("member", "left")
    await bot.settle()
    assert (bot.count("chats"), bot.count("texts")) == (0, 0)
