import pytest

from bot.caps import MAX_BOT_TEXT_CHARACTERS
from summarizer import summarize
from summarizer.limits import MAX_FILE_BYTES
from tests.bot.helpers import bangla, english, kept, until
from tests.bot.messages.samples import blank_picture, forwarded_from
from tests.bot.standin.news import HEADLINE, SENTENCES, STORY, made_up_sentences, page
from tests.bot.standin.person import entities_in
from tests.bot.standin.server import ME

PHOTO = [{"file_id": "p", "file_unique_id": "p", "width": 9, "height": 9}]
LONG = made_up_sentences(60)


async def test_text_gets_the_librarys_extract_with_a_count_and_buttons(reader):
    [reply] = await reader.ask(STORY)
    assert kept(reply) == [s.text for s in summarize(STORY).sentences if s.selected]
    assert "১২টি বাক্যের মধ্যে ৫টি" in reply.text
    assert [button["text"][0] for button in reply.rows[0]] == list("১২৩৪৫")
    assert len(reply.rows[1]) == 3


async def test_first_line_becomes_the_headline(reader):
    [reply] = await reader.ask(f"{HEADLINE}\n\n{STORY}")
    assert reply.html.startswith(f"<b>{HEADLINE}</b>")


async def test_markup_in_the_text_stays_text(reader):
    markup = '<b>ক</b> & <a href="x">খ &amp; *গ* {total}'
    [reply] = await reader.ask("/summarize 100% " + STORY.replace("পঞ্চাশ", markup))
    assert markup in reply.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("আজ বৃষ্টি হবে।", "too_short"),
        ("The council met on Monday. It passed the budget. Work starts in May.", "english"),
        ("आज दिल्ली में बारिश हुई। सड़कों पर पानी भर गया। कल भी बारिश होगी।", "hindi"),
        (
            "আবাহনী ২-১ মোহামেডান\nকিংস ৩-০ রহমতগঞ্জ\nপুলিশ ১-১ ফর্টিস\nব্রাদার্স ০-২ চট্টগ্রাম",
            "already_summary",
        ),
        ("https://t.me/somechannel/5", "social_link"),
    ],
)
async def test_refusal_names_its_cause(reader, text, cause):
    [reply] = await reader.ask(text)
    assert reply.text == bangla(f"refusal.{cause}")


@pytest.mark.parametrize(
    "fields",
    [
        {"voice": {"file_id": "v", "file_unique_id": "v", "duration": 2}},
        {"document": {"file_id": "d", "file_unique_id": "d", "file_name": "a.mp3"}},
        {"location": {"latitude": 23.7, "longitude": 90.4}},
        {"a_kind_from_the_future": {}},
    ],
)
async def test_other_media_is_told_what_the_bot_reads(reader, fields):
    [reply] = await reader.ask(**fields)
    assert reply.text == bangla("refusal.unsupported")


async def test_start_help_and_the_menu(reader, telegram):
    for command, phrase in {"start": "start", "help": "help", "nope": "unknown_command"}.items():
        assert [m.text for m in await reader.ask(f"/{command}")] == [bangla(f"help.{phrase}")]
    fallback, for_english = telegram.called("setMyCommands")
    assert "language_code" not in fallback
    assert fallback["commands"][0]["description"] == bangla("menu.digest")
    assert for_english["commands"][0]["description"] == english("menu.digest")


async def test_language_changes_for_that_chat_only(bot, reader):
    [menu] = await reader.ask("/language")
    await reader.tap(menu, "English")
    assert "5 of 12 sentences" in (await reader.ask(STORY))[0].text
    assert "১২টি বাক্যের মধ্যে" in (await bot.person().ask(STORY))[0].text
    assert (await reader.ask("/language bn"))[0].text == bangla("settings.language_set")


async def test_album_gets_one_answer(reader):
    reader.post(photo=PHOTO, media_group_id="7")
    reader.post(photo=PHOTO, media_group_id="7", caption=STORY)
    await reader.ask(photo=PHOTO, media_group_id="7", caption=STORY, replies=None)
    [reply] = reader.screen
    assert "১২টি বাক্যের মধ্যে" in reply.text


async def test_rich_message(reader):
    blocks = [{"type": "heading", "size": 1, "text": HEADLINE}]
    blocks += [
        {"type": "paragraph", "text": [s[:9], {"type": "bold", "text": s[9:]}]} for s in SENTENCES
    ]
    [reply] = await reader.ask(rich_message={"blocks": blocks})
    assert reply.text.startswith(HEADLINE)
    assert len(kept(reply)) == 5


async def test_paste_cut_into_pieces_gets_one_summary(reader):
    text = " ".join(LONG)
    cut = text.index(" ", 2500)
    reader.post(text[:cut])
    await reader.ask(text[cut + 1 :], replies=None)
    [reply] = reader.screen
    assert "৬০টি বাক্যের মধ্যে ২৪টি" in reply.text
    assert len(kept(reply, among=LONG)) == 24


@pytest.mark.parametrize(
    "second", [forwarded_from(-1002), forwarded_from(-1001, date=1_700_003_600), {}]
)
async def test_separate_posts_are_never_joined(bot, reader, second):
    reader.post(" ".join(LONG[:30]), **forwarded_from(-1001))
    await reader.ask(" ".join(LONG[30:]), replies=None, **second)
    assert not any("৬০টি বাক্যের মধ্যে" in reply.text for reply in reader.screen)
    assert bot.count("summaries") + bot.count("stories") == 2


async def test_short_messages_do_not_wait(reader, monkeypatch):
    monkeypatch.setattr("bot.transport.gatherer.WAIT_SECONDS", 3600)
    reader.post(STORY)
    reader.post(STORY)
    await until(lambda: len(reader.screen) == 2)
    assert kept(reader.screen[0]) == kept(reader.screen[1])


async def test_edits_and_service_messages_get_no_answer(reader, telegram):
    telegram.deliver(edited_message=reader.message(STORY, edit_date=5))
    await reader.ask(pinned_message=reader.message(STORY), replies=0)
    assert reader.screen == []


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("খবর.txt", STORY.encode()),
        ("NEWS.TXT", "\r\n".join(SENTENCES).encode("utf-16")),
        ("page.html", page().encode("utf-8-sig")),
    ],
    ids=["utf-8", "windows", "html"],
)
async def test_files(reader, name, data):
    [reply] = await reader.ask(document=reader.document(name, data))
    assert len(kept(reply)) == 5


async def test_files_that_cannot_be_read(reader, telegram):
    too_large = reader.document("a.txt", b"", file_size=MAX_FILE_BYTES + 1)
    assert (await reader.ask(document=too_large))[0].text == bangla("refusal.file_too_large")
    assert telegram.called("getFile") == []
    documents = {
        "not_text": reader.document("a.txt", b"\xff\x00\xfe\x01\x80"),
        "empty": reader.document("a.txt", b""),
        "text_too_long": reader.document("a.txt", "ক".encode() * (MAX_BOT_TEXT_CHARACTERS + 1)),
        "download_failed": reader.document("a.txt", b"") | {"file_id": "gone"},
    }
    for cause, document in documents.items():
        assert (await reader.ask(document=document))[0].text == bangla(f"refusal.{cause}")


async def test_long_summary_is_split_between_sentences(reader):
    sentences = made_up_sentences(200)
    document = reader.document("a.txt", " ".join(sentences).encode())
    caption = "/summarize 50%"
    parts = await reader.ask(
        document=document, caption=caption, caption_entities=entities_in(caption), replies=None
    )
    assert len(kept(*parts, among=sentences)) == 100
    assert [bool(part.rows) for part in parts] == [False] * (len(parts) - 1) + [True]
    assert len(parts) > 1


@pytest.mark.parametrize(("argument", "count"), [("25%", 3), ("৫০%", 6), ("৩", 3), ("2", 2)])
async def test_length_in_the_command(reader, argument, count):
    [reply] = await reader.ask(f"/summarize {argument} {STORY}")
    assert len(kept(reply)) == count


@pytest.mark.parametrize("argument", ["0", "0%", "150%", "-3"])
async def test_impossible_length(reader, argument):
    [reply] = await reader.ask(f"/summarize {argument} {STORY}")
    assert reply.text == bangla("problem.bad_length")


async def test_default_length_from_the_settings(reader):
    [menu] = await reader.ask("/settings")
    await reader.tap(menu, "২৫%")
    assert len(kept(*await reader.ask(STORY))) == 3
    await reader.ask("/settings 8")
    assert len(kept(*await reader.ask(STORY))) == 8


@pytest.mark.parametrize(
    "banner",
    ["চরের খবর ডটকম", "🔴 ব্রেকিং নিউজ 🔴", "#ভোলা #স্বাস্থ্য", "@chorer_khobor", "দৈনিক উপকূল\n#সর্বশেষ"],
    ids=range(5),
)
async def test_headline_is_found_under_a_banner(reader, banner):
    [reply] = await reader.ask(f"{banner}\n\n{HEADLINE}\n\n{STORY}", **forwarded_from(-1001))
    assert reply.text.startswith(f"{HEADLINE}\n")


@pytest.mark.parametrize(
    ("channel", "link"),
    [({"username": "chor"}, "https://t.me/chor/1"), ({}, "https://t.me/c/9876543210/1")],
)
async def test_forward_names_and_links_its_channel(reader, channel, link):
    forwarded = forwarded_from(-1009876543210)
    forwarded["forward_origin"]["chat"] |= {"title": "চরের <খবর>", **channel}
    [reply] = await reader.ask(STORY, **forwarded)
    assert reply.html.startswith(f'<a href="{link}">চরের &lt;খবর&gt; · ১৫ নভেম্বর ২০২৩</a>')


async def test_forward_from_a_person_names_nobody(reader):
    origin = {"type": "user", "date": 1, "sender_user": reader.user}
    [reply] = await reader.ask(STORY, forward_origin=origin)
    assert reply.text.startswith(SENTENCES[0])


async def test_long_summary_shows_its_opening_and_folds_the_rest(reader):
    [short] = await reader.ask(f"/summarize 3 {STORY}")
    [long] = await reader.ask(f"/summarize 50% {HEADLINE}\n\n{' '.join(LONG[:30])}", replies=None)
    opening, _, folded = long.html.partition("<blockquote expandable>")
    assert "blockquote" not in short.html
    assert opening.startswith(f"<b>{HEADLINE}</b>")
    assert 300 < len(opening) < 600
    assert sorted(long.html.count(each) for each in LONG[:30]) == [0] * 15 + [1] * 15
    assert folded.count("</blockquote>") == 1


@pytest.mark.parametrize(
    ("text", "phrase"),
    [("আসসালামু আলাইকুম", "salam"), ("Hi!", "greeting"), ("অনেক ধন্যবাদ ভাই 🙏", "thanks")],
)
async def test_small_talk_gets_a_friendly_line(reader, text, phrase):
    assert (await reader.ask(text))[0].text == bangla(f"help.{phrase}")


async def test_words_in_reply_resize_the_summary(reader):
    [summary] = await reader.ask(STORY)
    replied = reader.message(summary.text, message_id=summary.id, **{"from": ME})
    assert len(kept(*await reader.ask("আরও ছোট করো", reply_to_message=replied))) == 3
    assert len(kept(*await reader.ask("আরো বড় করুন"))) == 5
    replied["message_id"] = reader.screen[-1].id
    assert len(kept(*await reader.ask("২ লাইনে দাও", reply_to_message=replied))) == 2
    await until(lambda: len(reader.screen) == 1)  # each takes the place of the last


@pytest.mark.parametrize(
    "with_it",
    [
        {"voice": {"file_id": "v", "file_unique_id": "v", "duration": 2}},
        {"document": {"file_id": "d", "file_unique_id": "d", "file_name": "a.mp3"}},
        {"photo": PHOTO},
    ],
    ids=["voice", "file", "photo"],
)
async def test_short_story_is_called_that_whatever_came_with_it(reader, telegram, with_it):
    telegram.files["p"] = blank_picture()
    [reply] = await reader.ask(caption=" ".join(SENTENCES[:2]), **with_it)
    assert reply.text == bangla("refusal.too_short")
