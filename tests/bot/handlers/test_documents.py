"""Pictures, PDFs, Word files and Bijoy text, sent to the bot."""

import pytest

from tests import pictures
from tests.bot.helpers import GROUP_ID, bangla, headlines, kept, until
from tests.bot.messages.samples import FIRE, FIRE_STORY, forwarded_from
from tests.bot.standin.news import HEADLINE
from tests.pictures import needs_ocr, saved
from tests.summarizer.articles.made import docx, paragraphs
from tests.summarizer.articles.sample import BIJOY_PARAGRAPHS, PARAGRAPHS

OPENING = pictures.PARAGRAPHS[0][:30]


def photo(person, image):
    file = person.document("", saved(image, "JPEG", quality=87))
    return [{**file, "width": image.width, "height": image.height}]


@needs_ocr
@pytest.mark.parametrize("as_file", [False, True], ids=["photo", "file"])
async def test_screenshot_is_summarized_and_said_to_be_ocr(reader, as_file):
    image = pictures.screenshot(pictures.page())
    file = reader.document("a.png", saved(image), mime_type="image/png")
    sent = {"document": file} if as_file else {"photo": photo(reader, image)}
    reader.post(caption="এটা দেখুন", **sent)
    await until(lambda: any(shown.rows for shown in reader.screen))
    summary = reader.screen[-1]
    assert summary.text.startswith(pictures.HEADLINE)
    assert summary.text.endswith(bangla("summary.by_ocr"))
    await reader.tap(summary, "কেন", replies=1)


@needs_ocr
async def test_album_is_one_article_and_its_count_goes_away(bot, reader, monkeypatch, telegram):
    monkeypatch.setattr("bot.handlers.progress.FIRST_COUNT_SECONDS", 0)
    shots = [photo(reader, each) for each in pictures.album()]
    for shot in shots:
        reader.post(
            photo=shot, media_group_id="7", caption="/summarize 100%" if shot is shots[0] else None
        )
    await until(lambda: [bool(shown.rows) for shown in reader.screen] == [True])
    assert telegram.called("sendMessage")[0]["text"].endswith(f"/{bangla.number(len(shots))}")
    assert reader.screen[0].text.count(OPENING) == 1
    assert pictures.MENU.split()[0] not in reader.screen[0].text


@needs_ocr
async def test_card_gets_its_headline_back(reader):
    [reply] = await reader.ask(photo=photo(reader, pictures.card()))
    assert reply.html.startswith(f"<b>{pictures.HEADLINE}</b>")
    assert not reply.rows


@needs_ocr
async def test_picture_with_no_text_is_told_so(reader):
    [reply] = await reader.ask(photo=photo(reader, pictures.scenery()))
    assert reply.text == bangla("refusal.no_bangla_in_picture")


async def test_a_captions_story_or_link_comes_before_its_picture(reader, site, telegram):
    scenery = photo(reader, pictures.scenery())
    assert kept(*await reader.ask(photo=scenery, caption=FIRE_STORY), among=FIRE)
    assert HEADLINE in (await reader.ask(photo=scenery, caption=f"{site.url}/story/1"))[0].text
    assert not telegram.called("getFile")


@needs_ocr
async def test_screenshot_stands_in_for_its_blocked_link(reader, site):
    shot = photo(reader, pictures.screenshot(pictures.page()))
    [summary] = await reader.ask(photo=shot, caption=f"{site.url}/403/a")
    assert summary.text.startswith(pictures.HEADLINE)


@needs_ocr
async def test_one_picture_of_an_album_is_not_passed_off_as_the_whole(bot):
    member = bot.person(GROUP_ID)
    shot = member.message(
        photo=photo(member, pictures.screenshot(pictures.page())), media_group_id="7"
    )
    [summary] = await member.ask("/summarize", reply_to_message=shot)
    assert bangla("summary.one_of_an_album") in summary.text


@needs_ocr
async def test_digest_of_a_card_and_a_text_says_that_ocr_was_used(bot, reader, monkeypatch):
    monkeypatch.setattr("bot.transport.gatherer.AFTER_FORWARD_SECONDS", 3600)
    reader.post(photo=photo(reader, pictures.card()), **forwarded_from())
    reader.post(FIRE_STORY, **forwarded_from())
    await until(lambda: any(shown.rows for shown in reader.screen))
    assert pictures.HEADLINE in headlines(reader.screen[-1])
    assert reader.screen[-1].text.endswith(bangla("digest.some_by_ocr"))


async def test_in_a_group_nothing_is_read_unasked(bot, site, telegram):
    admin, scenery = bot.admin(), photo(bot.person(GROUP_ID), pictures.scenery())
    await admin.ask("/settings auto on")
    for caption in (None, f"{site.url}/403/a"):
        assert await admin.ask(photo=scenery, caption=caption, replies=0) == []
    assert not telegram.called("getFile")


async def test_without_the_language_data_a_picture_gets_a_plain_message(
    stopped_bot, monkeypatch, tmp_path, caplog
):
    monkeypatch.setenv("SARANGSHO_TESSDATA", str(tmp_path))
    await stopped_bot.start()
    reader = stopped_bot.person()
    [reply] = await reader.ask(photo=photo(reader, pictures.scenery()))
    assert reply.text == bangla("refusal.no_ocr_data")
    assert "SARANGSHO_TESSDATA" in caplog.text


async def test_bijoy_is_converted_pasted_in_word_and_in_a_digest(bot, reader):
    word = reader.document("notice.docx", docx(paragraphs(BIJOY_PARAGRAPHS)))
    for sent in ({"text": "\n\n".join(BIJOY_PARAGRAPHS)}, {"document": word}):
        [summary] = await reader.ask(**sent)
        assert PARAGRAPHS[0][:20] in summary.text
    for file in (word, reader.document("a.txt", FIRE_STORY.encode())):
        reader.post(document=file, media_group_id="7")
    await bot.settle()
    assert any(PARAGRAPHS[0][:20] in each for each in headlines(reader.screen[-1]))
