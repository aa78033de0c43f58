"""Guest mode: a call by name in a chat that the bot has not joined."""

import pytest

from tests.bot.helpers import GROUP_ID, bangla, headlines, kept
from tests.bot.standin.news import STORY, made_up_sentences
from tests.bot.standin.newsroom import DAY
from tests.bot.standin.server import ME


@pytest.fixture
def guest(bot, telegram):
    yield bot.person(GROUP_ID)
    assert not telegram.screens[GROUP_ID]
    assert all(fields.get("chat_id") not in (GROUP_ID, 0) for _, fields in telegram.calls)


async def test_reply_is_summarized_rated_and_resized(bot, guest, telegram):
    summary = await guest.call_as_guest(reply_to_message=guest.message(STORY))
    assert "guest_message" in telegram.called("getUpdates")[0]["allowed_updates"]
    other = bot.person(GROUP_ID)
    assert len(kept(summary)) == 5
    assert bangla("feedback.thanks_low", stars=2) in await other.tap(summary, "২")
    assert ": " in await other.tap(summary, "কেন")
    assert "✅" in (await other.open(await other.tap(summary, "ঠিক করুন"))).text
    assert await other.tap(summary, "ছোট") == bangla("summary.not_asker")
    await guest.tap(summary, "ছোট")
    assert (len(kept(summary)), bot.count("ratings")) == (3, 1)


async def test_a_chat_with_the_same_id_has_no_say(bot, telegram):
    admin = bot.admin()
    await admin.ask("/language en")
    await admin.in_private.ask("/settings 25%")
    summary = await admin.call_as_guest(reply_to_message=admin.message(STORY))
    assert "১২টি বাক্যের মধ্যে ৩টি" in summary.text


async def test_links_lengths_hints_and_refusals(guest, site):
    assert len(kept(await guest.call_as_guest(f"@SarangshoBot 2 {site.url}/story/1"))) == 2
    assert (await guest.call_as_guest()).text == bangla("help.hint_as_guest", bot="SarangshoBot")
    blocked = guest.message(f"{site.url}/403/a")
    assert (await guest.call_as_guest(reply_to_message=blocked)).text == bangla("refusal.blocked")


async def test_its_own_message_is_never_summarized(bot, guest, telegram):
    ours = {"reply_to_message": guest.message(STORY, **{"from": ME})}
    telegram.deliver(guest_message=guest.message("ভালো লাগল", guest_query_id="talk", **ours))
    assert "রিপ্লাইয়ে @SarangshoBot" in (await guest.call_as_guest(**ours)).text
    asked = await guest.call_as_guest("@SarangshoBot আরও ছোট করো", **ours)
    assert asked.text == bangla("summary.use_buttons")
    await bot.settle()
    assert "talk" not in telegram.guest_answers


async def test_what_is_long_is_cut_to_its_one_message(newsroom, guest):
    file = guest.document("a.txt", " ".join(made_up_sentences(300)).encode())
    summary = await guest.call_as_guest(reply_to_message=guest.message(document=file))
    assert "৩০০টি বাক্যের মধ্যে" in summary.text
    await guest.tap(summary, "১")
    await guest.open(await guest.tap(summary, "পুরোটা"), replies=None)
    assert "৩০০টি বাক্যের মধ্যে ১২০টি" in guest.in_private.screen[-1].text
    links = guest.message("\n".join(newsroom.publish("a", *DAY)))
    digest = await guest.call_as_guest(reply_to_message=links)
    assert len(headlines(digest)) == 10
    assert bangla("digest.unshown", count=len(DAY) - 10) in digest.text
