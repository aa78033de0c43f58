import pytest

from bot.caps import MAX_LINKS_PER_MESSAGE
from tests.bot.helpers import bangla, kept, until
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
    assert "১২টির মধ্যে" in reply.text
    assert not site.hits


async def test_several_links_get_a_summary_each_up_to_the_limit(reader, site):
    links = [f"{site.url}/story/{n}" for n in range(MAX_LINKS_PER_MESSAGE + 2)]
    *summaries, notice = await reader.ask("\n".join([links[0], *links]), replies=None)
    assert len(summaries) == MAX_LINKS_PER_MESSAGE
    assert all(f'"{link}"' in reply.html for link, reply in zip(links, summaries, strict=False))
    assert notice.text == bangla("refusal.too_many")


@pytest.mark.parametrize(
    ("section", "cause"), [("403", "blocked"), ("404", "not_found"), ("brief", "page_too_short")]
)
async def test_failed_link_names_its_cause(reader, site, section, cause):
    [reply] = await reader.ask(f"{TEASER} {site.url}/{section}/a")
    assert reply.text == bangla(f"refusal.{cause}")


async def test_one_of_several_links_that_fails_is_named(reader, site):
    _, refusal = await reader.ask(f"{site.url}/story/1 {site.url}/404/a", replies=2)
    assert refusal.text == f"{site.url}/404/a\n{bangla('refusal.not_found')}"


async def test_blocked_link_falls_back_on_the_posts_own_text(reader, site):
    notice, summary = await reader.ask(f"{' '.join(SENTENCES[:5])}\n{site.url}/403/a", replies=2)
    assert bangla("refusal.blocked") in notice.text
    assert "৫টির মধ্যে ২টি" in summary.text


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
