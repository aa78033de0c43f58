"""Which messages make one request."""

import re

import pytest

from tests.bot.helpers import GROUP_ID, bangla, kept, until
from tests.bot.messages.samples import FIRE, FIRE_HEADLINE, FIRE_POST, FIRE_STORY, forwarded_from
from tests.bot.standin.news import HEADLINE, STORY, made_up_sentences

PHOTO = [{"file_id": "p", "file_unique_id": "p", "width": 9, "height": 9}]
FORWARDED = forwarded_from()
LONG = made_up_sentences(90)


@pytest.fixture(autouse=True)
def patient_gatherer(monkeypatch):
    """A restart releases what is held, so no test depends on the machine's speed."""
    monkeypatch.setattr("bot.transport.gatherer.WAIT_SECONDS", 3600)
    monkeypatch.setattr("bot.transport.gatherer.AFTER_FORWARD_SECONDS", 3600)


async def counts(bot, person):
    """For each summary, how many sentences it kept and of how many; None for any other reply."""
    await bot.settle()
    found = [re.search(r"(\d+)টি বাক্যের মধ্যে (\d+)টি", reply.text) for reply in person.screen]
    return sorted((count and (int(count[2]), int(count[1])) for count in found), key=str)


def paragraphs(sentences, gap="\n\n"):
    return gap.join(" ".join(sentences[at : at + 3]) for at in range(0, len(sentences), 3))


def cut_as_an_app_does(text, breaks):
    while len(text) > 4096:
        end = next((at for gap in breaks if (at := text.rfind(gap, 2048, 4096)) > 0), 4096)
        yield text[:end].strip()
        text = text[end:].strip()
    yield text


@pytest.mark.parametrize(
    ("text", "breaks"),
    [
        (paragraphs(LONG), ["\n\n"]),
        (paragraphs(LONG, "\n"), ["\n"]),
        (" ".join(LONG), [" "]),
        (" ".join(LONG), []),
        (" ".join(LONG[:25]) + "\n\n" + " ".join(LONG[25:]), ["\n\n", " "]),
        (paragraphs(LONG[:30]) + "\n\nচরের মানুষের কথা\n" + " ".join(LONG[30:]), ["\n\n", " "]),
    ],
    ids=range(6),
)
async def test_paste_is_joined_wherever_it_was_cut(bot, reader, text, breaks):
    for piece in cut_as_an_app_does(f"/summarize 100% {HEADLINE}\n\n{text}", breaks):
        reader.post(piece)
    await bot.settle()
    assert kept(*reader.screen, among=LONG) == LONG
    assert sum(bool(reply.rows) for reply in reader.screen) == 1


LONG_FIRE = " ".join(f"{n} নম্বর {s}" for n in range(1, 8) for s in FIRE)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (paragraphs(LONG[:25]), FIRE_STORY),
        (paragraphs(LONG[:25]), f"{FIRE_HEADLINE}\n{LONG_FIRE}"),
        (" ".join(LONG[:30]), LONG_FIRE),
        (paragraphs(LONG[:30]), f"হাসপাতালে আরও রোগী\n\n{paragraphs(LONG[30:60])}"),
        (paragraphs(LONG[:25]) + "\n\n#ভোলা #হাসপাতাল", f"🔴 {FIRE_POST}"),
        (" ".join(LONG[:25]).removesuffix("।"), FIRE_STORY),
        (" ".join(LONG)[:4000].rpartition("।")[0] + "।", FIRE_POST),
    ],
    ids=range(7),
)
@pytest.mark.parametrize("origin", [{}, FORWARDED], ids=["pasted", "forwarded"])
async def test_second_story_is_a_second_story(bot, reader, first, second, origin):
    reader.post(first, **origin)
    reader.post(second, **origin)
    await bot.settle()
    assert (bot.count("summaries"), bot.count("stories")) == ((0, 2) if origin else (2, 0))


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (["এটা দেখো তো", {}], [(5, 12)]),
        (["৩ বাক্যে বলো", {}], [(3, 12)]),
        (["/summarize 25%", {"text": None, "photo": PHOTO, "caption": STORY}], [(3, 12)]),
        (["/summarize ১", {}, {"text": FIRE_POST}], [None]),
        ([{}, "/summarize ২"], [(2, 12)]),
        ([{}, "কী ভালো খবর! সারাংশ দাও।"], [(5, 12)]),
        ([{}, "/summarize ১", {"text": FIRE_POST}], [(1, 5), (5, 12)]),
        (["/summarize ২", STORY], [(2, 12)]),
        ([FIRE_STORY, {}], [(2, 5), (5, 12)]),
        (["/help", {}], [(5, 12), None]),
    ],
    ids=range(10),
)
async def test_comment_belongs_to_the_forwards_sent_with_it(bot, reader, sent, expected):
    for item in sent:
        reader.post(
            **({"text": item} if isinstance(item, str) else {"text": STORY} | FORWARDED | item)
        )
    assert await counts(bot, reader) == expected
    assert bot.count("inbox WHERE sealed IS NOT NULL") == 0


@pytest.mark.parametrize("order", [1, -1], ids=["first", "last"])
async def test_command_with_a_forward_in_a_group(bot, order):
    member = bot.person(GROUP_ID)
    for fields in [{"text": "/summarize 2"}, {"text": STORY} | FORWARDED][::order]:
        member.post(**fields)
    assert await counts(bot, member) == [(2, 12)]


async def test_command_does_not_take_somebody_elses_forward(bot):
    asker = bot.person(GROUP_ID)
    asker.post("/summarize")
    bot.person(GROUP_ID).post(STORY, **FORWARDED)
    await bot.settle()
    assert [reply.text for reply in asker.screen] == [bangla("help.hint")]
    assert bot.count("inbox") == 1


async def test_old_comment_is_not_about_a_later_forward(bot, reader):
    reader.post("/summarize 1", date=1_700_000_000)
    reader.post(STORY, **FORWARDED)
    assert await counts(bot, reader) == [(5, 12), None]


async def test_story_link_and_reply_do_not_wait(reader, site):
    reader.post(FIRE_STORY)
    reader.post(f"দেখো {site.url}/story/1")
    reader.post("/summarize", reply_to_message=reader.message(STORY))
    await until(lambda: len(reader.screen) == 3)
    assert all(reply.rows for reply in reader.screen)


@pytest.mark.parametrize("chat_id", [None, GROUP_ID])
async def test_albums_command_may_be_on_any_item(bot, chat_id):
    person = bot.person(chat_id)
    for text, caption in [(STORY, None), (FIRE_STORY, "/summarize 1")]:
        person.post(
            document=person.document("a.txt", text.encode()), media_group_id="7", caption=caption
        )
    assert await counts(bot, person) == [None]
    [digest] = person.screen
    link = await person.tap(digest, "১", replies=int(not chat_id))
    summary = await person.open(link) if chat_id else person.screen[-1]
    assert "বাক্যের মধ্যে ১টি" in summary.text
