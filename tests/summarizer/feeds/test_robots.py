import asyncio

import pytest

from summarizer import Cause, RefusedError
from summarizer.feeds import robots as module
from summarizer.feeds.robots import Robots
from tests.summarizer.articles.sample import TITLE

RULES = """\ufeffUser-agent: sarangsho
Disallow: /private
Allow: /private/open
Disallow: /*.pdf$
Disallow: /গোপন

User-agent: *
Disallow: /
"""


async def test_our_own_group_and_its_longest_rule_count_and_the_site_is_asked_once(news, fetcher):
    news.serve("/robots.txt", text=RULES)
    robots, paths = Robots(fetcher), ["/a", "/private/open", "/private/a", "/a.pdf", "/গোপন/১"]
    verdicts = await asyncio.gather(*(robots.allows(news.url(path)) for path in paths))
    assert (verdicts, len(news.requests)) == ([True, True, False, False, False], 1)


@pytest.mark.parametrize(
    ("status", "verdict"), [(404, True), (403, True), (429, False), (503, False)]
)
async def test_no_file_allows_and_a_failing_site_does_not(news, fetcher, status, verdict):
    news.serve("/robots.txt", status=status)
    assert await Robots(fetcher).allows(news.url()) is verdict


async def test_a_failure_is_forgotten_sooner_than_rules(news, fetcher, monkeypatch):
    monkeypatch.setattr(module, "_KEEP_FAILURE_SECONDS", -1)
    robots, verdicts = Robots(fetcher), []
    for status in (503, 404, 503):
        news.serve("/robots.txt", status=status)
        verdicts.append(await robots.allows(news.url()))
    assert verdicts == [False, True, True]


async def test_every_hop_is_checked_even_if_somebody_just_asked_for_the_page(news, fetcher):
    news.serve("/robots.txt", text=RULES)
    robots, url = Robots(fetcher), news.redirect("/short", "/private/story")
    assert (await fetcher.fetch(url)).title == (await robots.fetch(news.url())).title == TITLE
    news.requests.clear()
    with pytest.raises(RefusedError, match=r"robots\.txt") as refused:
        await robots.fetch(url)
    assert (refused.value.cause, [r.path for r in news.requests]) == (Cause.BLOCKED, ["/short"])
