import asyncio
import subprocess
import sys

import pytest

from summarizer import Cause, RefusedError
from summarizer.feeds import discovery
from summarizer.feeds.discovery import discover
from tests.summarizer.articles.sample import TITLE
from tests.summarizer.feeds.sample import PLAIN_SITEMAP, news_sitemap, rss, sitemap_index


async def found_at(fetcher, address):
    url, feed = await discover(fetcher, address)
    assert feed.reports[0].title == TITLE
    return url


async def test_a_feeds_own_address_takes_one_request(news, fetcher):
    url = news.serve("/latest", body=rss())
    assert (await found_at(fetcher, url.removeprefix("http://")), len(news.requests)) == (url, 1)


async def test_a_page_names_its_feed_and_that_of_comments_is_passed_over(news, fetcher):
    news.serve("/comments/feed", body=rss())
    links = "".join(
        f'<link rel="Alternate" type="application/RSS+xml" href="{href}">'
        for href in ("/comments/feed", "javascript:go()", "all?a=1&amp;b=2")
    )
    url = news.serve("/bn/all", body=rss())
    assert await found_at(fetcher, news.serve("/bn/", text=links)) == f"{url}?a=1&b=2"


async def test_robots_txt_names_a_news_sitemap_behind_a_blocked_front_page(news, fetcher):
    plain = [news.serve(f"/pages{n}.xml", body=PLAIN_SITEMAP) for n in range(5)]
    url = news.serve("/g-news.xml", body=news_sitemap())
    news.serve("/robots.txt", text="".join(f"Sitemap: {each}\n" for each in [*plain, url]))
    assert await found_at(fetcher, news.serve("/", status=403)) == url


@pytest.mark.parametrize(("name", "kept"), [("/news.xml",) * 2, ("/2026-03.xml", "/sitemap.xml")])
async def test_an_index_is_kept_only_where_its_sitemaps_are_dated(news, fetcher, name, kept):
    news.serve("/sitemap.xml", body=sitemap_index(news.serve(name, body=news_sitemap())))
    assert await found_at(fetcher, news.url("/")) == news.url(kept)


@pytest.mark.parametrize(("start", "path"), [("/", "/rss/rss.xml"), ("/bangla", "/bangla/rss.xml")])
async def test_the_usual_paths(news, fetcher, start, path):
    url = news.serve(path, body=rss())
    assert await found_at(fetcher, news.url(start)) == url


async def test_a_mistyped_address_is_not_replaced_by_another_feed(news, fetcher):
    news.serve("/feed", body=rss())
    with pytest.raises(RefusedError) as refused:
        await discover(fetcher, news.serve("/sprots.rss", status=404))
    assert refused.value.cause == Cause.NOT_FOUND


async def test_a_maze_of_sitemaps_ends_soon(news, fetcher):
    indexes = [
        news.serve(f"/{n}.xml", body=sitemap_index(*(news.url(f"/{n}/{m}") for m in range(50))))
        for n in range(50)
    ]
    news.serve("/robots.txt", text="".join(f"Sitemap: {each}\n" for each in indexes))
    with pytest.raises(RefusedError) as refused:
        await discover(fetcher, news.url("/"))
    assert refused.value.cause == Cause.NO_FEED
    assert len(news.requests) <= discovery.MAX_ADDRESSES + 1


async def test_a_slow_site_is_given_up(news, fetcher, monkeypatch):
    monkeypatch.setattr(discovery, "MAX_SECONDS", 0.1)
    news.handlers["/feed"] = lambda _: asyncio.sleep(0.5)
    with pytest.raises(RefusedError) as refused:
        await discover(fetcher, news.url("/"))
    assert refused.value.cause == Cause.TIMEOUT


def test_the_process_that_only_asks_loads_no_parser():
    code = """
import sys, summarizer.feeds.discovery, summarizer.feeds.checking
assert not {"feedparser", "chardet", "turbohtml"} & sys.modules.keys()
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
