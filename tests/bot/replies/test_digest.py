import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.replies.digest import render_digest
from bot.services.outcomes import Digested, Listed, Refused
from bot.utf16 import utf16_length
from summarizer.stories import OtherToll, Report, Story
from tests.bot.helpers import bangla, english
from tests.bot.standin.rules import visible_text


def digest_of(title, summary, outlets, url, tolls=0, unread=0):
    sources = tuple(
        Report(outlet=f"{n} <দৈনিক সকালের খবর ও সন্ধ্যার বার্তা>", url=f"https://{n}.example/{'&' * url}")
        for n in range(outlets)
    )
    others = (OtherToll(sources[-1], "<নিহত>" * 40),) * tolls
    story = Story("ক😀" * title, "খ" * summary + "।", "sports", sources, others)
    failed = [Refused("not_found", f"https://a.example/{'&' * url}")] * unread
    return Digested([Listed(2**56 - 1, story)] * 10, failed, cut_at=50 if unread else None)


@settings(max_examples=40)
@given(
    *(st.integers(1, 300), st.integers(0, 900), st.integers(1, 40), st.integers(0, 2100)),
    *(st.integers(0, 3), st.integers(0, 40)),
)
@example(300, 900, 40, 480, 3, 40)
@pytest.mark.parametrize("wording", [bangla, english], ids=["bn", "en"])
def test_ten_stories_always_fit_one_message(wording, title, summary, outlets, url, tolls, unread):
    digest = digest_of(title, summary, outlets, url, tolls, unread)
    [reply] = render_digest(wording, "শিরোনাম " * 8, digest, wording("digest.try_daily"))
    text = visible_text({"text": reply.html, "parse_mode": "HTML"})
    assert utf16_length(text) <= 4096
    assert text.count("খ" * 20) in (0, *(n * (summary // 20) for n in range(11)))  # none is cut


def test_an_ordinary_digest_has_every_summary_and_every_outlets_link():
    [reply] = render_digest(bangla, "আজ", digest_of(20, 180, 4, 30))
    assert (reply.html.count("খ" * 180), reply.html.count("<a href")) == (10, 40)
