"""Kinds of chat, sender and server that Telegram treats in a way of their own."""

import pytest

from summarizer.limits import MAX_FILE_BYTES
from tests.bot.helpers import GROUP_ID, bangla, kept
from tests.bot.standin.news import HEADLINE, STORY, made_up_sentences
from tests.bot.standin.rules import ApiError

SHARED_USER = {"from": {"id": 1087968824, "is_bot": True, "first_name": "Group"}}
CUT_QUOTE = {"text": " ".join(made_up_sentences(20))[:1024], "position": 0}


@pytest.fixture
def member(bot):
    return bot.person(GROUP_ID)


@pytest.fixture
def anonymous_admin(bot, telegram):
    person = bot.person(GROUP_ID)
    telegram.hidden.add((GROUP_ID, person.id))
    return person


def elsewhere(**fields):
    return {"origin": {"type": "hidden_user", "date": 1, "sender_user_name": "পাঠক"}, **fields}


async def test_start_of_a_post_in_another_chat_is_not_taken_for_the_whole(member):
    [reply] = await member.ask("/summarize", external_reply=elsewhere(), quote=CUT_QUOTE)
    assert reply.text == bangla("problem.cut_quote")


async def test_post_in_another_chat_is_read_from_whatever_is_whole(member, site):
    preview = {"url": f"{site.url}/story/1"}
    for post, quote in [
        (elsewhere(), {"text": STORY, "position": 0}),
        (elsewhere(link_preview_options=preview), CUT_QUOTE),
        (elsewhere(link_preview_options=preview), {"text": HEADLINE, "position": 0}),
        (elsewhere(link_preview_options=preview), None),
        (elsewhere(document=member.document("a.txt", STORY.encode())), CUT_QUOTE),
        (elsewhere(document=member.document("a.txt", STORY.encode())), None),
    ]:
        [reply] = await member.ask("/summarize", external_reply=post, quote=quote)
        assert len(kept(reply)) == 5


async def test_anonymous_admin_resizes_their_own_summary(anonymous_admin, member):
    [summary] = await member.ask(f"/summarize {STORY}", sender_chat=member.chat, **SHARED_USER)
    assert await member.tap(summary, "ছোট") == bangla("summary.not_asker")
    await anonymous_admin.tap(summary, "ছোট")
    assert len(kept(summary)) == 3


async def test_someone_who_writes_as_a_channel_resizes_their_summary(member):
    as_channel = {"sender_chat": {"id": -1005, "type": "channel"}, **SHARED_USER}
    [summary] = await member.ask(f"/summarize {STORY}", **as_channel)
    await member.tap(summary, "ছোট", reply_to_message=member.message("/summarize", **as_channel))
    assert len(kept(summary)) == 3


async def test_channels_direct_messages_are_answered_in_their_topic(member, site, telegram):
    member.chat["is_direct_messages"] = True
    topic = {"topic_id": member.id, "user": member.user}
    await member.ask(f"/summarize {site.url}/story/1", direct_messages_topic=topic)
    await member.ask("/help", direct_messages_topic=topic)
    assert [shown.fields["direct_messages_topic_id"] for shown in member.screen] == [member.id] * 2
    assert not telegram.called("sendChatAction")


@pytest.mark.parametrize("error", ["have no write access to the chat", "CHAT_SEND_PLAIN_FORBIDDEN"])
async def test_chat_closed_to_the_bot_is_no_fault(bot, member, telegram, error):
    telegram.faults["sendMessage"] = [ApiError(400, f"Bad Request: {error}")]
    assert await member.ask(f"/summarize {STORY}", replies=0) == []
    assert bot.count("failures") == 0


async def test_files_of_a_local_server(reader, telegram, tmp_path, caplog):
    async def answer():
        document = reader.document("a.txt", b"")
        telegram.files[document["file_id"]] = path
        return (await reader.ask(document=document))[0]

    path = tmp_path / "file_1.txt"
    assert (await answer()).text == bangla("refusal.download_failed")
    assert "folder at the same path" in caplog.text
    path.write_bytes(STORY.encode())
    assert len(kept(await answer())) == 5
    path.write_bytes(b"a" * (MAX_FILE_BYTES + 1))
    assert (await answer()).text == bangla("refusal.file_too_large")


@pytest.mark.parametrize("told", [{}, {"reply_markup": None}], ids=["with buttons", "without"])
async def test_tap_never_rewrites_somebodys_summary(bot, member, told):
    [summary] = await member.ask(f"/summarize {STORY}")
    before, other = dict(summary.fields), bot.admin()
    [own] = await other.ask(f"/summarize 3 {STORY}")
    [question] = await other.in_private.ask("/forget")
    extract, owner = own.data("কেন").split(":")[1], question.data("না,").split(":")[1]
    for data in [
        summary.data("কেন").replace("why", "whypage") + ":0",
        f"forget:{owner}:0",
        f"consent:{owner}:1",
        f"toggle:{extract}:{owner}:0",
        f"fixpage:{extract}:{owner}:0",
        f"save:{extract}:{owner}",
        f"rate:{extract}:1",
        f"shorter:{extract}",
        "percent:25",
    ]:
        await other.tap(summary, data=data, **told)
    await bot.settle()
    assert summary.fields == before


async def test_direction_overrides_reach_no_reply(reader):
    reader.user["first_name"] = "\u202eপাঠক"
    text = f"\u2067{HEADLINE}\n\n" + STORY.replace("পঞ্চাশ", "\u202e১২\u202c")
    [summary] = await reader.ask(text)
    await reader.tap(summary, "কেন", replies=1)
    await reader.tap(summary, "১", replies=1)
    assert "রোববার ১২ শয্যার" in summary.text
    assert {*"\u202e\u202c\u2067"}.isdisjoint("".join(shown.text for shown in reader.screen))
