from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.articles.web.links import story_url
from summarizer.errors import Cause, RefusedError

STORY = "https://news.example/a/1?id=7"
QUOTED = quote(STORY, safe="")


@pytest.mark.parametrize(
    "link",
    [
        "news.example/a/1?id=7",
        " \u200eHTTPS://News.Example:443/a/1?id=7#top\n",
        "https://name:secret@news.example/a/1?utm_source=x&id=7&fbclid=y",
        f"https://l.facebook.com/l.php?u={QUOTED}&h=AT0",
        f"lm.facebook.com/l.php?u={QUOTED}",
        f"https://www.google.com/url?sa=t&q=&url={QUOTED}",
        f"https://www.google.com.bd/url?q={quote(f'https://l.facebook.com/l.php?u={QUOTED}')}",
        "https://www.google.com/amp/s/news.example/a/1?id=7",
        "https://www.google.com/amp/s/news.example/a/1%3fid=7",
        "https://news-example.cdn.ampproject.org/v/s/news.example/a/1?id=7&amp_js_v=0.1",
    ],
)
def test_link_reaches_the_story(link):
    assert str(story_url(link)) == STORY


def test_bangla_letters_are_encoded_once():
    encoded = f"https://xn--54b7fta0cc.example/{quote('আয়ে-১৮%-বেশি')}"
    assert str(story_url("বাংলা.example/আয়ে-১৮%-বেশি")) == str(story_url(encoded)) == encoded


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("", Cause.BAD_LINK),
        ("not a link", Cause.BAD_LINK),
        ("ftp://news.example/a", Cause.BAD_LINK),
        ("file:///story.html", Cause.BAD_LINK),
        ("http://news.example:99999/", Cause.BAD_LINK),
        (STORY + "7" * 9000, Cause.BAD_LINK),
        ("https://l.facebook.com/l.php?h=AT0", Cause.UNRESOLVED_LINK),
        ("https://news.google.com/rss/articles/CBMiAA", Cause.UNRESOLVED_LINK),
    ],
    ids=lambda value: value[:40],
)
def test_link_that_leads_nowhere(link, cause):
    with pytest.raises(RefusedError) as refused:
        story_url(link)
    assert refused.value.cause == cause


@given(
    st.lists(st.sampled_from(["http://", "[", "]", ":", "@", "xn--", "%", "/", "."]) | st.text())
)
def test_any_string_is_a_web_link_or_refused(pieces):
    try:
        url = story_url("".join(pieces))
    except RefusedError:
        return
    assert str(url).startswith(("http://", "https://"))
