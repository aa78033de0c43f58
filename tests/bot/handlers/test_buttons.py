import pytest

from bot.storage import open_storage
from bot.storage.upkeep import TEXT_SECONDS
from summarizer import load_model, summarize
from tests.bot.helpers import GROUP_ID, bangla, kept
from tests.bot.standin.news import HEADLINE, SENTENCES, STORY, made_up_sentences


@pytest.fixture
async def summary(reader):
    return (await reader.ask(STORY))[0]


async def stored_feedback(bot):
    async with open_storage(bot.database) as storage:
        return [feedback async for feedback in storage.feedback.everything()]


async def test_rating_is_stored_with_the_numbers_and_can_be_changed(bot, reader, summary):
    await reader.tap(summary, "৩")
    assert await reader.tap(summary, "৫") == bangla("feedback.thanks", stars=5)
    [rating], expected = await stored_feedback(bot), summarize(STORY)
    assert (rating.stars, rating.model_version) == (5, expected.model_version)
    assert rating.chosen.tolist() == [s.selected for s in expected.sentences]
    assert rating.words.tolist() == [s.words for s in expected.sentences]
    for row, sentence in zip(rating.scores, expected.sentences, strict=True):
        assert dict(zip(rating.scorers, row, strict=True)) == pytest.approx(sentence.scores)


async def test_many_people_rate_one_summary(bot):
    people = [bot.person(GROUP_ID) for _ in range(3)]
    [summary] = await people[0].ask(f"/summarize {STORY}")
    for person, stars in zip(people, "৩৪৫", strict=True):
        await person.tap(summary, stars)
    assert sorted(f.stars for f in await stored_feedback(bot)) == [3, 4, 5]


async def test_rating_belongs_to_the_version_on_screen(bot, reader, summary):
    await reader.tap(summary, "৩")
    await reader.tap(summary, "বড়")
    await reader.tap(summary, "৫")
    await reader.tap(summary, "ছোট")
    await reader.tap(summary, "৪")
    assert {(f.chosen.sum(), f.stars) for f in await stored_feedback(bot)} == {(5, 4), (7, 5)}


async def test_forged_data_does_nothing(bot, reader, summary):
    stolen = summary.data("৫")
    forged = ["x", "rate", "rate:1:5", stolen + "9", stolen + ":1", "why:" + "9" * 30, "rate:১:৫"]
    for data in [*forged, "percent:0", "language:7:0"]:
        assert await reader.tap(summary, data=data) == bangla("button.expired")
    assert await bot.person().tap(summary, data=stolen) == bangla("button.expired")
    assert bot.count("ratings") == 0


async def test_length_changes_in_place_until_it_cannot(reader, summary):
    for expected in (3, 1):
        await reader.tap(summary, "ছোট")
        assert len(kept(summary)) == expected
    assert await reader.tap(summary, "ছোট") == bangla("summary.shortest")
    for _ in range(6):
        await reader.tap(summary, "বড়")
    assert kept(summary) == SENTENCES
    assert await reader.tap(summary, "বড়") == bangla("summary.longest")
    assert reader.screen == [summary]


async def test_double_tap_is_one_step(bot, reader, summary):
    reader.press(summary, summary.data("ছোট"))
    await reader.tap(summary, "ছোট")
    await bot.settle()
    assert (len(kept(summary)), len(reader.screen)) == (3, 1)


async def test_summary_outgrows_one_message_and_shrinks_back(reader):
    sentences = made_up_sentences(100)
    [first] = await reader.ask(document=reader.document("a.txt", " ".join(sentences).encode()))
    before = first.text
    await reader.tap(first, "বড়")
    assert [bool(part.rows) for part in reader.screen] == [False, True]
    assert len(kept(*reader.screen, among=sentences)) == 55
    await reader.tap(reader.screen[1], "ছোট")
    assert [part.text for part in reader.screen] == [before]


async def test_buttons_survive_a_restart_and_a_new_token(bot, reader, site, telegram, monkeypatch):
    [summary] = await reader.ask(f"{site.url}/story/1")
    heading = summary.html.partition("\n\n")[0]
    await bot.stop()
    telegram.token = "7000000001:another"
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", telegram.token)
    await bot.start()
    await reader.tap(summary, "বড়")
    assert HEADLINE in heading
    assert summary.html.startswith(heading)
    assert len(kept(summary)) == 7


async def test_text_expires_but_rating_still_works(bot, reader, summary):
    bot.sql("UPDATE texts SET created_at = created_at - ?", TEXT_SECONDS)
    for label in ("ছোট", "বড়", "কেন"):
        assert await reader.tap(summary, label) == bangla("button.expired")
    assert await reader.tap(summary, "১") == bangla("feedback.thanks", stars=1)


async def test_why_gives_a_reason_for_each_sentence(reader, summary):
    await reader.tap(summary, "কেন")
    _, *entries = reader.screen[-1].text.split("\n\n")
    for entry, sentence in zip(entries, kept(summary), strict=True):
        opening, reason = entry.split("\n→ ")
        assert opening.startswith(
            f"{bangla.number(SENTENCES.index(sentence) + 1)}. {sentence[:30]}"
        )
        assert reason


async def test_fix_after_a_low_rating(bot, reader, summary):
    await reader.tap(summary, "৪", replies=1)
    assert len(summary.rows) == 2
    await reader.tap(summary, "২")
    await reader.tap(summary, "ঠিক করুন")
    view = reader.screen[-1]
    await reader.tap(view, " ২")
    await reader.tap(view, "পরের")
    assert SENTENCES[11] in view.text
    await reader.tap(view, "১২")
    assert [f.picks for f in await stored_feedback(bot)] == [None]
    await reader.tap(view, "সংরক্ষণ")
    [fixed] = [f for f in await stored_feedback(bot) if f.stars is None]
    assert (fixed.picks != fixed.chosen).nonzero()[0].tolist() == [1, 11]


async def test_fix_view_needs_a_pick(bot):
    owner = bot.person()
    [summary] = await owner.ask("/summarize 1 " + " ".join(SENTENCES[:4]))
    await owner.tap(summary, "কেন")
    await owner.tap(owner.screen[-1], "ঠিক করুন")
    view = owner.screen[-1]
    await owner.tap(view, "✅")
    assert await owner.tap(view, "সংরক্ষণ") == bangla("feedback.pick_one")


async def test_active_weights_are_taken_up_without_a_restart(bot, reader, summary):
    model, shipped = load_model(), kept(summary)
    backwards = dict.fromkeys(model.weights, 0.0) | {"position": -1.0}
    async with open_storage(bot.database) as storage:
        weights = storage.weights
        await weights.activate((await weights.add("an older model", backwards, {})).id)
        assert kept(*await reader.ask(STORY)) == shipped
        await weights.activate((await weights.add(model.version, backwards, {})).id)
        tuned = kept(*await reader.ask(STORY))
        assert tuned == [
            s.text for s in summarize(STORY, weights=backwards).sentences if s.selected
        ]
        assert tuned != shipped
        assert await reader.tap(summary, "কেন") == ""  # explained by the weights that made it
        await weights.activate((await weights.shipped(model.version, model.weights)).id)
        assert kept(*await reader.ask(STORY)) == shipped


async def test_paper_model(bot, reader, summary, monkeypatch):
    monkeypatch.setenv("SARANGSHO_MODEL", "paper")
    await bot.start()
    [reply] = await reader.ask(STORY)
    assert kept(reply) == [s.text for s in summarize(STORY, model="paper").sentences if s.selected]
    assert await reader.tap(reply, "কেন") == ""
    assert await reader.tap(summary, "কেন") == bangla("button.expired")
