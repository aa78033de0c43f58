"""What would take several messages in private takes one in a group."""

import pytest

from bot.services.extracting import Extractor
from tests.bot.helpers import GROUP_ID, bangla, headlines, kept, until
from tests.bot.standin.news import made_up_sentences
from tests.bot.standin.newsroom import DAY
from tests.bot.standin.server import ME

LONG_STORY = made_up_sentences(300)


@pytest.fixture
def member(bot):
    return bot.person(GROUP_ID)


async def summary_of(member, sentences, command="/summarize"):
    file = member.document("a.txt", " ".join(sentences).encode())
    [summary] = await member.ask(caption=command, document=file, replies=None)
    return summary


async def test_a_long_summary_is_shortened_and_any_member_can_open_it_in_full(bot, member):
    summary, other = await summary_of(member, LONG_STORY), bot.person(GROUP_ID)
    assert bangla("summary.cut_to_fit") in summary.text
    assert len(summary.text) > 3_000
    await other.tap(summary, "১")  # which changes the buttons
    link = await other.tap(summary, "পুরোটা")
    assert (await bot.person().open(link)).text == bangla("button.expired")
    last = await other.open(link, replies=None)
    assert len(kept(*other.in_private.screen, among=LONG_STORY)) == 120
    assert bangla("feedback.thanks", stars=5) in await other.in_private.tap(last, "৫")
    assert member.screen == [summary]


async def test_longer_stops_at_one_message_and_offers_the_rest(member):
    summary = await summary_of(member, LONG_STORY, "/summarize 40")
    assert bangla("summary.cut_to_fit") not in summary.text
    await member.tap(summary, "বড়")
    last = await member.open(await member.tap(summary, "পুরোটা"), replies=None)
    assert "৩০০টি বাক্যের মধ্যে ৮৫টি" in last.text
    await member.tap(summary, "ছোট")
    assert summary.data("বড়")
    assert member.screen == [summary]


async def test_longer_never_shortens_and_words_do_not_shrink_the_full_one(bot, member):
    def shown():
        return len(kept(summary, among=LONG_STORY))

    full = await summary_of(member, LONG_STORY)
    most = len(kept(full, among=LONG_STORY))
    summary = await summary_of(member, LONG_STORY, f"/summarize {most}")
    assert (shown(), summary.data("পুরোটা")) == (most, None)
    await member.tap(summary, "বড়")
    assert shown() == most
    assert summary.data("পুরোটা")
    before, buttons = full.data("পুরোটা"), {"reply_markup": {"inline_keyboard": full.rows}}
    ours = member.message(full.text, message_id=full.id, **buttons, **{"from": ME})
    [hint] = await member.ask("আরও বড় করো", reply_to_message=ours)
    assert (hint.text, full.data("পুরোটা")) == (bangla("summary.cut_to_fit"), before)


async def test_sentences_that_no_message_can_hold_are_shown_only_in_private(member):
    clauses = [sentence.rstrip("।") for sentence in LONG_STORY]
    endless = [", ".join(clauses[start::3]) + "।" for start in range(3)]
    pointer = await summary_of(member, endless)
    assert pointer.text == bangla("summary.cannot_fit")
    last = await member.open(await member.tap(pointer, "পুরোটা"), replies=None)
    assert "৩টি বাক্যের মধ্যে" in last.text


async def test_its_copy_in_private_goes_when_the_author_is_forgotten(bot, member):
    summary, other = await summary_of(member, LONG_STORY), bot.person(GROUP_ID)
    await other.open(await other.tap(summary, "পুরোটা"), replies=None)
    assert bot.count("texts") == 2
    await member.in_private.tap(*await member.in_private.ask("/forget"), "হ্যাঁ")
    assert bot.count("texts") == 0


async def test_no_copy_is_kept_of_what_is_forgotten_while_it_is_made(bot, member, monkeypatch):
    summary, other = await summary_of(member, LONG_STORY), bot.person(GROUP_ID)
    link, create = await other.tap(summary, "পুরোটা"), Extractor.create

    async def create_after_forgetting(*arguments):
        await member.in_private.tap(*await member.in_private.ask("/forget"), "হ্যাঁ")
        return await create(*arguments)

    monkeypatch.setattr(Extractor, "create", create_after_forgetting)
    assert (await other.open(link)).text == bangla("button.expired")
    assert (bot.count("texts"), bot.count("summaries")) == (0, 0)


async def test_a_copy_is_kept_no_longer_than_its_original(hurried, clock, bot, member):
    summary = await summary_of(member, LONG_STORY)
    clock.now += 47 * 3600
    await member.open(await member.tap(summary, "পুরোটা"), replies=None)
    assert bot.count("texts") == 2
    clock.now += 3600
    await until(lambda: not bot.count("texts"))


async def test_a_digest_stops_at_ten_stories_and_counts_the_rest(newsroom, member):
    links = "\n".join(newsroom.publish("a", *DAY))
    [digest] = await member.ask(f"/summarize {links}", replies=None)
    assert len(headlines(digest)) == 10
    assert bangla("digest.unshown", count=len(DAY) - 10) in digest.text
