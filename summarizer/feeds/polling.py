"""Asking a feed for what is new. How often to ask is the caller's to decide."""

import asyncio
import datetime
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple

from summarizer.articles.fetcher import Fetcher
from summarizer.articles.refusals import refusal
from summarizer.articles.web.answer import Reply
from summarizer.errors import Cause, RefusedError
from summarizer.feeds import Feed
from summarizer.feeds.catalogue import Outlet
from summarizer.feeds.dates import read_moment
from summarizer.feeds.refusals import FeedRefusedError, for_a_feed
from summarizer.feeds.signposts import Signposts, read_reply

Run = Callable[[Callable[[], Any]], Awaitable[Any]]  # runs a job that can be pickled

_ACCEPT = "application/rss+xml,application/atom+xml,application/xml;q=0.9,*/*;q=0.5"
_VALIDATOR = re.compile(r"[ -~]{1,200}")
_MAX_AGE = re.compile(r"\bmax-age=([0-9]{1,9})")
_SECONDS = re.compile(r"[0-9]{1,9}")


class Validators(NamedTuple):
    """What a site is told next time, so that it can answer that nothing has changed."""

    etag: str | None = None
    last_modified: str | None = None


class Polled(NamedTuple):
    feed: Feed | None  # None if it has not changed
    validators: Validators
    fresh_for: float | None  # seconds in which the site expects no change, if it says


async def poll(
    fetcher: Fetcher,
    url: str,
    validators: Validators | None = None,
    run: Run = asyncio.to_thread,
    outlets: Sequence[Outlet] | None = None,
) -> Polled:
    """One conditional request, or a FeedRefusedError. A sitemap index takes a second request."""
    reply, found = await ask(fetcher, url, run, outlets, validators)
    if isinstance(found, Signposts) and found.is_index and found.links:
        # An index can stay the same while its sitemap changes, so no validators are kept.
        _, found = await ask(fetcher, found.links[0], run, outlets)
        reply = reply._replace(headers={})
    if isinstance(found, Signposts):
        raise FeedRefusedError(Cause.NO_FEED)
    old = validators if validators and found is None else Validators()
    new = Validators(
        _validator(reply, "etag") or old.etag,
        _validator(reply, "last-modified") or old.last_modified,
    )
    max_age = _MAX_AGE.search(reply.headers.get("cache-control", ""))
    return Polled(found, new, float(max_age[1]) if max_age else None)


async def ask(
    fetcher: Fetcher,
    url: str,
    run: Run,
    outlets: Sequence[Outlet] | None,
    validators: Validators | None = None,
) -> tuple[Reply, Feed | Signposts | None]:
    """A site's answer, and what it holds: None if the validators still stand."""
    named = zip(("If-None-Match", "If-Modified-Since"), validators or Validators(), strict=True)
    conditions = {name: value for name, value in named if value}
    try:
        reply = await fetcher.request(url, {"Accept": _ACCEPT, **conditions})
        if reply.failure:
            raise for_a_feed(refusal(reply.failure), _retry_after(reply))
        if reply.status == HTTPStatus.NOT_MODIFIED and conditions:
            return reply, None
        return reply, await run(partial(read_reply, reply, url, outlets))
    except RefusedError as error:
        raise for_a_feed(error) from None


def _validator(reply: Reply, name: str) -> str | None:
    value = reply.headers.get(name, "")
    return value if _VALIDATOR.fullmatch(value) else None


def _retry_after(reply: Reply) -> float | None:
    value = reply.headers.get("retry-after", "").strip()
    if _SECONDS.fullmatch(value):
        return float(value)
    if moment := read_moment(value):
        return max(0, (moment - datetime.datetime.now(datetime.UTC)).total_seconds())
    return None
