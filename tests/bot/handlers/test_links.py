import pytest

from tests.bot.helpers import bangla, kept, until
from tests.bot.messages.samples import FIRE, FIRE_HEADLINE, FIRE_POST
from tests.bot.standin.news import HEADLINE, SENTENCES, STORY, TEASER
from tests.bot.standin.person import entity


async def test_link_is_summarized_under_its_headline(reader, site, telegram):
    [reply] = await reader.ask(f"{site.url}/story/1?a=1&b=2")
    assert f'<a href="{site.url}/story/1?a=1&amp;b=2"><b>{HEADLINE}</b></a>' in reply.html
    assert "চরের খবর · ৯ মার্চ ২০২৫" in reply.text
    assert len(kept(reply)) == 5
    assert telegram.called("sendChatAction")[0]["action"] == "typing"


async def test_links_wherever_telegram_puts_them(reader, site):
    url = f"{site.url}/story/"
    bare = url.removeprefix("http://") + "4"
    after_emoji, hidden = f"🔥🇧🇩 {url}1 দেখুন", f"😀 {TEASER} বিস্তারিত"
    link = {"type": "url", "text": "পড়ুন", "url": url + "5"}
    for fields in [
        {"text": after_emoji},
        {
            "caption": hidden,
            "caption_entities": [entity("text_link", hidden, "বিস্তারিত", url=url + "2")],
        },
        {"text": TEASER, "link_preview_options": {"url": url + "3"}},
        {"text": bare, "entities": [entity("url", bare, bare)]},
        {"rich_message": {"blocks": [{"type": "paragraph", "text": [TEASER, link]}]}},
    ]:
        [reply] = await reader.ask(**fields)
        assert reply.text.startswith(HEADLINE)
    assert list(site.hits) == [f"/story/{n}" for n in range(1, 6)]


async def test_full_article_with_a_link_is_summarized_as_text(reader, site):
    [reply] = await reader.ask(f"{STORY}\n\nআমাদের চ্যানেলে যোগ দিন: {site.url}/join")
    assert "১২টি বাক্যের মধ্যে" in reply.text
    assert not site.hits


@pytest.mark.parametrize(
    ("section", "cause"), [("403", "blocked"), ("404", "not_found"), ("brief", "page_too_short")]
)
async def test_failed_link_names_its_cause(reader, site, section, cause):
    [reply] = await reader.ask(f"{TEASER} {site.url}/{section}/a")
    assert reply.text == bangla(f"refusal.{cause}")


async def test_the_one_readable_link_of_several_gets_its_summary(reader, site):
    [reply] = await reader.ask(f"{site.url}/story/1 {site.url}/404/a")
    assert len(kept(reply)) == 5
    assert reply.text.endswith(f"পড়া যায়নি: {site.url.removeprefix('http://')}/404/a (পাতাটি নেই)")


async def test_blocked_link_falls_back_on_the_posts_own_text(reader, site):
    [reply] = await reader.ask(f"{' '.join(SENTENCES[:5])}\n{site.url}/403/a")
    assert bangla("refusal.blocked") in reply.text
    assert "৫টি বাক্যের মধ্যে ২টি" in reply.text


async def test_private_addresses_are_refused_by_default(bot, reader, site, monkeypatch):
    monkeypatch.delenv("SARANGSHO_ALLOW_NETWORKS")
    await bot.start()
    [reply] = await reader.ask(f"{site.url}/story/1")
    assert reply.text == bangla("refusal.private_address")
    assert not site.hits


async def test_slow_site_delays_nobody(bot, reader, site):
    other = bot.person()
    reader.post(f"{site.url}/slow/1")
    reader.post(STORY)
    other.post(f"{site.url}/story/2")
    await until(lambda: reader.screen and other.screen)
    assert HEADLINE not in reader.screen[0].text
    site.open.set()
    await until(lambda: len(reader.screen) == 2)
    assert HEADLINE in reader.screen[1].text


@pytest.mark.parametrize(
    "ending",
    [
        "\n\nআরও পড়ুন:\n{headline}\n{url}",
        "\n👉 আরো পড়ুন- {headline} {url}",
        "\n\nসম্পর্কিত খবর: {url}",
        "\n\nআরও খবর\n▪️ {headline}\n{url}\n▪️ চরে সৌর প্যানেল বসছে\n{url}2",
        "\n\nআরও পড়ুন: {url}",
        " আরও পড়ুন: {headline} {url}",
        "\n\nমিস করবেন না 👇\n{headline}\n{url}",
        "\n\nআজকের সেরা\n{headline} {url}\nচরে সৌর প্যানেল বসছে {url}2",
    ],
    ids=range(8),
)
async def test_whole_short_story_is_not_replaced_by_another_that_it_links_to(reader, site, ending):
    text = FIRE_POST + ending.format(headline=HEADLINE, url=f"{site.url}/story/1")
    [reply] = await reader.ask(text, replies=None)
    assert FIRE[0] in reply.text
    assert "৫টি বাক্যের মধ্যে" in reply.text
    assert HEADLINE not in reply.text


@pytest.mark.parametrize(
    ("text", "label"),
    [(FIRE_POST, "ছয়টি ইউনিট"), (f"{FIRE_POST}\nআরও পড়ুন: {HEADLINE}", HEADLINE)],
    ids=range(2),
)
async def test_link_behind_a_storys_words_is_not_fetched(reader, site, text, label):
    marks = [entity("text_link", text, label, url=f"{site.url}/story/1")]
    [reply] = await reader.ask(text, entities=marks)
    assert FIRE[0] in reply.text
    assert not site.hits


@pytest.mark.parametrize(
    "text",
    [
        " ".join(SENTENCES[:4]) + "\n{url}",
        " ".join(SENTENCES[:3]) + "\nআরও পড়ুন: {url}",
        f"{HEADLINE}\n{' '.join(SENTENCES[:3])}\nআরও পড়ুন: {HEADLINE}\n{{url}}",
        f"{TEASER}\nবিস্তারিত: {{url}}\n\nআরও পড়ুন: {FIRE_HEADLINE}\n{{url}}2",
        f"আরও পড়ুন: {HEADLINE}\n{{url}}",
        "আমার মনে হয় লেখাটা সবার পড়া দরকার। আমি কাল রাতে পড়ে অবাক হয়েছি। এমন ভালো খবর"
        " তো আজকাল খুব একটা চোখে পড়ে না। সময় পেলে পড়ে দেখো।\n{url}",
    ],
    ids=range(6),
)
async def test_teaser_is_still_read_from_its_own_link(reader, site, text):
    [reply] = await reader.ask(text.format(url=f"{site.url}/story/1"), replies=None)
    assert "১২টি বাক্যের মধ্যে" in reply.text
