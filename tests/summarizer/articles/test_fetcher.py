import asyncio
import logging
import threading

import pytest
from aiohttp import web

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.page import extraction
from summarizer.articles.page.parsing import parse
from summarizer.errors import Cause, RefusedError, SetupError
from tests.summarizer.articles.sample import PAGE, TEXT, TITLE

LOOPBACK = "127.0.0.1/32"


async def cause_of(fetcher, url):
    with pytest.raises(RefusedError) as refused:
        await fetcher.fetch(url)
    assert refused.value.__cause__ is None  # a traceback would quote the link
    return refused.value.cause


def configured(monkeypatch, networks="", proxy=""):
    monkeypatch.setenv("SARANGSHO_ALLOW_NETWORKS", networks)
    monkeypatch.setenv("SARANGSHO_PROXY", proxy)
    return Fetcher.from_environment()


def hold(news, path):
    """Makes a page start and then stall. Returns the events "asked" and "release"."""
    asked, release = asyncio.Event(), asyncio.Event()

    async def drip(request):
        response = web.StreamResponse(headers={"Content-Type": "text/html"})
        await response.prepare(request)
        await response.write(b" ")
        asked.set()
        await release.wait()
        await response.write(PAGE.encode())
        return response

    news.handlers[path] = drip
    return asked, release


async def test_story_with_an_honest_user_agent(news, fetcher):
    assert await fetcher.fetch(news.url()) == Article(TEXT, TITLE, news.url())
    assert news.requests[0].headers["User-Agent"].startswith("Sarangsho/")


async def test_bangla_link_without_a_scheme(news, fetcher):
    await fetcher.fetch(news.url("/খবর/১২", "news.test").removeprefix("http://"))
    assert news.requests[0].path == "/খবর/১২"


async def test_every_kind_of_shortener(news, fetcher):
    news.serve("/c", text=f'<script>location.replace("{news.url("/story")}")</script>')
    news.serve("/b", text='<meta http-equiv="refresh" content="0; URL=\'/c\'">')
    news.redirect("/a", f"https://l.facebook.com/l.php?u={news.url('/b')}")
    assert (await fetcher.fetch(news.url("/a"))).url == news.url("/story")


async def test_amp_stub_leads_to_the_story(news, fetcher):
    url = news.serve("/amp", text=f'<html ⚡><link rel="canonical" href="/story"><h1>{TITLE}</h1>')
    assert await fetcher.fetch(url) == Article(TEXT, TITLE, news.url("/story"))


async def test_plain_text_page(news, fetcher):
    assert (
        await fetcher.fetch(news.serve("/t", text=TEXT, content_type="text/plain"))
    ).text == TEXT


@pytest.mark.parametrize(
    ("declared", "encoding"), [("windows-1252", "cp1252"), ("iso-8859-1", "utf-8"), ("x", "utf-8")]
)
async def test_declared_charset_counts_unless_the_page_is_unicode(
    news, fetcher, declared, encoding
):
    body = PAGE.encode(encoding, "xmlcharrefreplace")
    assert (await fetcher.fetch(news.serve("/t", body=body, charset=declared))).text == TEXT


async def test_busy_page_readers_keep_no_text_file_waiting(fetcher, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(extraction, "parse", lambda html: release.wait(10) and parse(html))
    pages = [
        asyncio.create_task(fetcher.read_file("খবর", PAGE.encode(), "text/html")) for _ in range(40)
    ]
    await asyncio.sleep(0)
    assert await fetcher.read_file("story.txt", TEXT.encode()) == Article(TEXT)
    assert not any(page.done() for page in pages)
    release.set()
    assert set(await asyncio.gather(*pages)) == {Article(TEXT, TITLE)}


@pytest.mark.parametrize("location", ["/loop", "ftp://news.test/a", "http://[", ""])
async def test_redirect_that_leads_nowhere(news, fetcher, location):
    assert await cause_of(fetcher, news.redirect("/loop", location)) == Cause.UNRESOLVED_LINK
    assert len(news.requests) <= limits.MAX_REDIRECTS + 1


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        ({"status": 403}, Cause.BLOCKED),
        ({"status": 503, "headers": {"cf-mitigated": "challenge"}}, Cause.BLOCKED),
        ({"status": 404}, Cause.NOT_FOUND),
        ({"status": 500}, Cause.SITE_ERROR),
        ({"content_type": "application/zip"}, Cause.NOT_A_PAGE),
        ({"body": b"{\\rtf1"}, Cause.NOT_A_PAGE),
        ({"body": b"%PDF-1.4"}, Cause.DAMAGED_FILE),
        ({"content_type": "image/svg+xml"}, Cause.PHOTO),
        ({"body": b"not gzip", "headers": {"Content-Encoding": "gzip"}}, Cause.BROKEN_PAGE),
    ],
)
async def test_answer_that_is_no_story(news, fetcher, response, cause):
    assert await cause_of(fetcher, news.serve("/x", **response)) == cause


async def test_unknown_name(fetcher):
    assert await cause_of(fetcher, "unknown.test/story") == Cause.UNREACHABLE


@pytest.mark.parametrize("host", ["127.0.0.1", "news.test", "[::ffff:127.0.0.1]", "twice.test"])
async def test_loopback_is_refused_by_default(news, names, monkeypatch, host):
    names["twice.test"] = ["127.0.0.1", "127.0.0.1"]
    async with configured(monkeypatch) as fetcher:
        assert await cause_of(fetcher, news.url(host=host)) == Cause.PRIVATE_ADDRESS
    assert not news.requests


@pytest.mark.parametrize("through_proxy", [False, True])
async def test_every_redirect_is_checked(news, names, monkeypatch, through_proxy):
    names["inner.test"] = ["127.0.0.2"]
    url = news.redirect("/out", news.url(host="inner.test"))
    async with configured(monkeypatch, LOOPBACK, news.url("") if through_proxy else "") as fetcher:
        assert await cause_of(fetcher, url) == Cause.PRIVATE_ADDRESS
    assert len(news.requests) == 1


async def test_proxy_is_asked_for_https_and_then_http(news, names, monkeypatch):
    names["outlet.test"] = ["127.0.0.2"]  # the proxy itself is outside the allowed network
    async with configured(monkeypatch, "127.0.0.2/32", news.url("")) as fetcher:
        assert (await fetcher.fetch("outlet.test/story")).text == TEXT
    asked = [(request.method, request.host.partition(":")[0]) for request in news.requests]
    assert asked == [("CONNECT", "outlet.test"), ("GET", "outlet.test")]


async def test_proxy_is_not_asked_for_a_name_with_one_private_address(news, names, monkeypatch):
    names["mixed.test"] = ["127.0.0.1", "127.0.0.2"]
    async with configured(monkeypatch, LOOPBACK, news.url("")) as fetcher:
        assert await cause_of(fetcher, news.url(host="mixed.test")) == Cause.PRIVATE_ADDRESS
    assert not news.requests


@pytest.mark.parametrize(
    "setting", [{"networks": "10.0.0.0/8, office"}, {"proxy": "socks5://name:secret@proxy.test"}]
)
def test_bad_setting(monkeypatch, setting):
    with pytest.raises(SetupError, match="SARANGSHO_") as error:
        configured(monkeypatch, **setting)
    assert "secret" not in str(error.value)


async def test_dripping_site_runs_out_of_time(news, fetcher, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FETCH_SECONDS", 0.1)
    _, release = hold(news, "/slow")
    assert await cause_of(fetcher, news.url("/slow")) == Cause.TIMEOUT
    release.set()


async def test_slow_sites_and_names_delay_nobody(news, names, fetcher):
    _, release = hold(news, "/slow")
    resolved = threading.Event()
    urls = [news.url(f"/slow?n={n}") for n in range(105)]
    for n in range(40):
        names[f"slow{n}.test"] = lambda: resolved.wait(10) and ["127.0.0.1"]
        urls.append(news.url(host=f"slow{n}.test"))
    slow = [asyncio.create_task(fetcher.fetch(url)) for url in urls]
    await asyncio.sleep(0)
    assert (await fetcher.fetch(news.url(host="news.test"))).text == TEXT
    assert not any(task.done() for task in slow)
    release.set()
    resolved.set()
    await asyncio.gather(*slow)


async def test_link_sent_by_many_is_fetched_once(news, fetcher):
    asked, release = hold(news, "/story")
    first, *others = [
        asyncio.create_task(fetcher.fetch(news.url(f"/story?fbclid={n}"))) for n in range(20)
    ]
    await asked.wait()
    first.cancel()
    release.set()
    assert {article.text for article in await asyncio.gather(*others)} == {TEXT}
    await fetcher.fetch(news.url("/story"))
    assert len(news.requests) == 1


async def test_failures_and_old_articles_are_not_kept(news, fetcher):
    assert await cause_of(fetcher, news.serve("/story", status=500)) == Cause.SITE_ERROR
    news.handlers.clear()
    for path in ["/story", *(f"/{n}" for n in range(130)), "/story"]:
        await fetcher.fetch(news.url(path))
    assert [request.path for request in news.requests].count("/story") == 3


async def test_long_article_is_not_kept(news, fetcher):
    url = news.serve("/long", text=TEXT * 200, content_type="text/plain")
    assert await fetcher.fetch(url) == await fetcher.fetch(url)
    assert len(news.requests) == 2


async def test_logs_hold_no_link_or_text(news, fetcher, caplog):
    caplog.set_level(logging.ERROR, "aiohttp.access")  # the test server's own log
    caplog.set_level(logging.DEBUG)
    two_runs = PAGE.replace("</article>", f"</article><b>x</b><div><div><div><p>{TEXT * 2}")
    await fetcher.fetch(news.serve("/secret", text=two_runs))
    await cause_of(fetcher, "http://secret.test/")
    assert "secret" not in caplog.text
    assert "সেতু" not in caplog.text
