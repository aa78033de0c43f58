import gzip
import pickle

import pytest
from aiohttp import web

from summarizer import Cause, RefusedError
from summarizer.articles.fetcher import Fetcher
from summarizer.feeds.catalogue import Outlet
from summarizer.feeds.checking import check_catalogue
from summarizer.feeds.polling import Validators, poll
from summarizer.feeds.refusals import MAX_FEED_BYTES
from tests.summarizer.articles.sample import PAGE, TITLE
from tests.summarizer.feeds.sample import news_sitemap, rss, sitemap_index

MODIFIED = "Sun, 15 Mar 2026 03:30:00 GMT"


async def test_an_unchanged_feed_is_not_sent_again(news, fetcher):
    async def feed(request):
        asked = request.headers.get("If-None-Match"), request.headers.get("If-Modified-Since")
        if asked == ('"1"', MODIFIED):
            return web.Response(status=304)
        headers = {"ETag": '"1"', "Last-Modified": MODIFIED, "Cache-Control": "public, max-age=90"}
        return web.Response(body=rss(), headers=headers, content_type="application/rss+xml")

    news.handlers["/stories.rss"] = feed
    url = news.redirect("/feed", "/stories.rss")
    first = await poll(fetcher, url)
    assert (first.feed.reports[0].title, first.fresh_for) == (TITLE, 90)
    assert await poll(fetcher, url, first.validators) == (None, Validators('"1"', MODIFIED), None)


async def test_the_job_and_its_result_can_cross_to_another_process(news, fetcher):
    async def run(job):
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))

    url = news.serve("/feed", body=gzip.compress(rss()), headers={"Content-Encoding": "gzip"})
    assert (await poll(fetcher, url, None, run)).feed.reports[0].title == TITLE


async def test_an_index_leads_to_the_latest_days_sitemap(news, fetcher):
    days = [news.serve(f"/day-2026-03-{n}.xml", body=news_sitemap(news.url(f"/{n}"))) for n in "12"]
    polled = await poll(fetcher, news.serve("/i", body=sitemap_index(*days), headers={"ETag": "1"}))
    assert (polled.feed.reports[0].url, polled.validators) == (news.url("/2"), Validators())


@pytest.mark.parametrize(
    ("answer", "cause", "wait"),
    [
        ({"status": 429, "headers": {"Retry-After": "120"}}, Cause.BLOCKED, 120),
        ({"status": 503, "headers": {"Retry-After": MODIFIED}}, Cause.SITE_ERROR, 0),
        ({"status": 410}, Cause.NOT_FOUND, None),
        ({"status": 202, "text": "<script></script>"}, Cause.BLOCKED, None),
        ({"status": 302, "headers": {"Location": "/feed"}}, Cause.UNRESOLVED_LINK, None),
        ({"text": PAGE}, Cause.NO_FEED, None),
        ({"body": bytes(range(256))}, Cause.NO_FEED, None),
        ({"body": rss() + b" " * MAX_FEED_BYTES}, Cause.FEED_TOO_LARGE, None),
    ],
)
async def test_refusals_speak_of_no_article(news, fetcher, answer, cause, wait):
    with pytest.raises(RefusedError) as refused:
        await poll(fetcher, news.serve("/feed", **answer))
    assert (refused.value.cause, refused.value.retry_after) == (cause, wait)
    assert "paste" not in str(refused.value)


async def test_the_address_rule_holds(news):
    async with Fetcher() as strict:
        with pytest.raises(RefusedError) as refused:
            await poll(strict, news.serve("/feed", body=rss()))
    assert (refused.value.cause, news.requests) == (Cause.PRIVATE_ADDRESS, [])


async def test_a_feed_served_as_text_is_no_article(news, fetcher):
    with pytest.raises(RefusedError) as refused:
        await fetcher.fetch(news.serve("/feed", body=rss(), content_type="text/plain"))
    assert refused.value.cause == Cause.LISTING


async def test_a_catalogue_is_checked_feed_by_feed(news, fetcher):
    feeds = (
        news.serve("/open", body=news_sitemap()),
        news.serve("/shut", status=403),
        news.serve("/empty", body=rss("")),
    )
    good, shut, empty = await check_catalogue(fetcher, [Outlet("a", "ক", "A", "news.test", feeds)])
    assert (good.problem, good.items, good.newest.day) == (None, 1, 15)
    assert ("blocks" in shut.problem, "no items" in empty.problem) == (True, True)
