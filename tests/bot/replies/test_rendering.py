import string
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.handlers.subscriptions import FEED_PROBLEMS
from bot.replies.card import render_summary
from bot.replies.fix import render_fix
from bot.replies.markup import pack
from bot.replies.wording import PHRASES, Wording
from bot.services.news.following import Limit
from bot.services.outcomes import PASSED_OVER, BotCause, Refused
from bot.settings import LANGUAGES
from bot.utf16 import utf16_length
from summarizer import summarize
from summarizer.articles import Article
from summarizer.errors import Cause
from tests.bot.helpers import as_made, bangla
from tests.bot.standin.news import STORY, made_up_sentences
from tests.bot.standin.rules import MisuseError, checked_fields, visible_text


def shown(reply):
    return visible_text({"text": reply.html, "parse_mode": "HTML"})


def test_every_phrase_is_in_both_languages_with_the_same_blanks():
    for name in PHRASES.keys() - {"alert"}:
        for phrase in PHRASES[name].values():
            assert set(phrase) == set(LANGUAGES)
            bn, en = ({f[1] for f in string.Formatter().parse(t)} - {None} for t in phrase.values())
            assert bn == en


def test_every_cause_has_its_words():
    of_feeds = {Cause.NO_FEED, Cause.FEED_TOO_LARGE}
    assert set(PHRASES["refusal"]) == {*Cause, *BotCause} - set(PASSED_OVER) - of_feeds
    assert set(PHRASES["feed"]) == {*FEED_PROBLEMS, Cause.UNREACHABLE}
    assert set(PHRASES["unread"]) < set(PHRASES["refusal"])
    assert set(PHRASES["follow"]) > set(Limit)


@given(st.lists(st.text("কা 😀\n", max_size=90).map(str.strip), max_size=9), st.integers(10, 40))
def test_packing_fits_and_loses_nothing(passages, first_room):
    bodies = pack(passages, first_room, 40)
    assert utf16_length(bodies[0]) <= first_room
    assert all(utf16_length(body) <= 40 for body in bodies)
    assert "".join("".join(bodies).split()) == "".join("".join(passages).split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_extreme_articles_still_fit_telegram(language):
    wording = Wording(language)
    summary = summarize(" ".join(made_up_sentences(150)), ratio=1)
    for sentence in summary.sentences:
        sentence.text = "<&😀 " * 2000
    summary = replace(summary, title="<&😀" * 999, passages=["&" * 9000, "<i> " * 2000])
    article = Article("", url='https://a.example/"><b>', outlet="</a>" * 99)
    parts = render_summary(
        wording,
        as_made(article, summary)._replace(
            link_failure="blocked", unread=[Refused("blocked", "<😀" * 99)] * 49
        ),
    )
    assert "".join(map(shown, parts)).count("<i>") == 2000
    assert shown(render_fix(wording, summary, bytes(150), 1, 1, 17))


def test_large_numbers_are_grouped_and_years_are_not():
    assert [bangla.number(n) for n in (2027, 10_000, 200_000)] == ["২০২৭", "১০,০০০", "২,০০,০০০"]


def test_category_shows_only_when_sure():
    summary = replace(summarize(STORY), category="sports")
    for sure in (True, False):
        summary.category_is_sure = sure
        [reply] = render_summary(bangla, as_made(Article(STORY), summary))
        assert ("খেলা" in shown(reply)) is sure


@pytest.mark.parametrize(
    "html", ["<b>a", "a < b", "a & b", "<p>a</p>", "a" * 4097, "<b> </b>"], ids=range(6)
)
def test_stand_in_rejects_bad_text(html):
    with pytest.raises(MisuseError):
        visible_text({"text": html, "parse_mode": "HTML"})


def test_stand_in_rejects_unknown_methods_fields_and_long_data():
    long_data = '{"inline_keyboard": [[{"text": "a", "callback_data": "%s"}]]}' % ("ক" * 22)
    for method, extra in [
        ("sendLetter", {}),
        ("sendMessage", {"colour": "1"}),
        ("sendMessage", {"reply_markup": long_data}),
    ]:
        with pytest.raises(MisuseError):
            checked_fields(method, {"chat_id": "1", "text": "a"} | extra)


def test_a_quotation_longer_than_a_message_is_split_between_sentences():
    sentences = [f"বাজারে আরও {count} টন চাল আসবে।" for count in range(40)]
    quotation = f"মন্ত্রী বলেন, ‘{' '.join(sentences)}’"
    bodies = pack([quotation], 300, 300)
    assert all(len(body) <= 300 and body.endswith(("।", "।’")) for body in bodies)
    assert " ".join(bodies).split() == quotation.split()
