"""From a link to its article."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from ipaddress import ip_network
from typing import Self, TypeVar

from aiohttp import ClientSession
from async_lru import alru_cache
from yarl import URL

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.files import open_file
from summarizer.articles.formats.table import format_of_file
from summarizer.articles.reading import Reading, ThreadReading
from summarizer.articles.refusals import MovedError, refusal
from summarizer.articles.web.addresses import Network
from summarizer.articles.web.answer import Reply
from summarizer.articles.web.download import download, download_any, open_session
from summarizer.articles.web.links import has_scheme, redirect_url, story_url
from summarizer.articles.web.network import Route
from summarizer.environment import Environment
from summarizer.errors import Cause, RefusedError, SetupError

# People who send a link at about the same time share one fetch. No failure is kept.
_KEEP_SECONDS = 30
_KEEP_ARTICLES = 128
_KEEP_CHARACTERS = 50_000  # of one article
_NO_HTTPS = (Cause.UNREACHABLE, Cause.BAD_CERTIFICATE)

Check = Callable[[URL], Awaitable[None]]
Found = TypeVar("Found")


@dataclass(frozen=True)
class _Wanted:
    url: URL
    check: Check | None
    reading: Reading = field(compare=False)  # a shared fetch is read where its first caller says


class Fetcher:
    """Fetches articles from public websites. Use it as `async with Fetcher() as fetcher`."""

    def __init__(self, allow_networks: Sequence[Network] = (), proxy: str | None = None) -> None:
        self._allow_networks = tuple(allow_networks)
        self._proxy = _proxy_url(proxy) if proxy else None

    @classmethod
    def from_environment(cls) -> Self:
        """A fetcher set by SARANGSHO_ALLOW_NETWORKS and SARANGSHO_PROXY."""
        environment = Environment.read()
        listed = environment.allow_networks.split(",")
        try:
            networks = [ip_network(cidr.strip(), strict=False) for cidr in listed if cidr.strip()]
        except ValueError as error:
            raise SetupError(
                f"SARANGSHO_ALLOW_NETWORKS takes CIDRs such as 10.0.0.0/8,fd00::/8: {error}."
            ) from None
        return cls(networks, environment.proxy.strip())

    async def __aenter__(self) -> Self:
        self._route = Route(self._allow_networks, self._proxy)
        self._threads = ThreadReading()
        self._shared_fetch = alru_cache(_KEEP_ARTICLES, ttl=_KEEP_SECONDS)(self._fetch_article)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._shared_fetch.cache_close()
        self._shared_fetch.cache_clear()
        await self._route.close()
        self._threads.close()

    async def fetch(
        self, url: str, reading: Reading | None = None, *, check: Check | None = None
    ) -> Article:
        """The article at a link, or a RefusedError that says why there is none.

        `check` is awaited before each request, redirects included, and may refuse it.
        """
        where = reading or self._threads
        return await _by_either_scheme(url, lambda at: self._fetch_once(_Wanted(at, check, where)))

    async def request(self, url: str, headers: Mapping[str, str] | None = None) -> Reply:
        """Whatever is at a link, under the same rules and limits as a page."""

        async def visit(web: ClientSession, hop: URL, _: asyncio.Timeout) -> Reply:
            return await download_any(web, self._route, hop, headers or {})

        return await _by_either_scheme(url, lambda at: self._follow(at, visit))

    async def read_file(
        self, name: str, data: bytes, media_type: str | None = None, reading: Reading | None = None
    ) -> Article:
        """As `files.read_file`, but off the event loop."""
        kind = format_of_file(name, data, media_type)
        job = partial(open_file, name, data, media_type)
        return await (reading or self._threads).read(kind, job)

    async def _fetch_once(self, wanted: _Wanted) -> Article:
        article = await self._shared_fetch(wanted)
        if len(article.text) > _KEEP_CHARACTERS:
            self._shared_fetch.cache_invalidate(wanted)
        return article

    async def _fetch_article(self, wanted: _Wanted) -> Article:
        return await self._follow(wanted.url, partial(self._visit, wanted))

    async def _follow(
        self, url: URL, visit: Callable[[ClientSession, URL, asyncio.Timeout], Awaitable[Found]]
    ) -> Found:
        try:
            async with (
                asyncio.timeout(limits.MAX_FETCH_SECONDS) as clock,
                open_session(self._route) as web,
            ):
                for _ in range(limits.MAX_REDIRECTS + 1):
                    try:
                        return await visit(web, url, clock)
                    except MovedError as moved:
                        url = redirect_url(url, moved.location)
        except TimeoutError:
            cause = refusal(Cause.TIMEOUT)
        except RefusedError as error:
            cause = refusal(Cause.NOT_A_PAGE) if error.cause == Cause.NOT_TEXT else error
        else:
            cause = refusal(Cause.UNRESOLVED_LINK)
        # Outside the handlers and without its frames, so that it keeps no page in memory.
        cause.__context__ = None
        raise cause.with_traceback(None)

    async def _visit(
        self, wanted: _Wanted, web: ClientSession, url: URL, clock: asyncio.Timeout
    ) -> Article:
        reading = wanted.reading
        if wanted.check:
            await wanted.check(url)
        async with AsyncExitStack() as held:

            async def make_room() -> None:
                with _paused(clock):
                    await held.enter_async_context(reading.large_room())

            answer = await download(web, self._route, url, make_room)
            with _paused(clock):
                return await reading.read(answer.kind, answer.read)


async def _by_either_scheme(link: str, ask: Callable[[URL], Awaitable[Found]]) -> Found:
    """As in a browser, a link with no scheme is tried as https and then as http."""
    target = story_url(link)
    try:
        return await ask(target)
    except RefusedError as error:
        if error.cause not in _NO_HTTPS or has_scheme(link) or target.scheme == "http":
            raise
        first = error
    try:
        return await ask(target.with_scheme("http"))
    except RefusedError as error:
        raise first if error.cause == Cause.UNREACHABLE else error from None


@contextmanager
def _paused(clock: asyncio.Timeout) -> Iterator[None]:
    """A site answers for its own time, and not for our queues."""
    now = asyncio.get_running_loop().time
    left = (clock.when() or 0) - now()
    clock.reschedule(None)
    try:
        yield
    finally:
        clock.reschedule(now() + left)


def _proxy_url(proxy: str) -> URL:
    with suppress(ValueError):
        url = URL(proxy)
        if url.scheme in ("http", "https") and url.raw_host:
            return url
    # The value is never quoted, since it may hold a password.
    raise SetupError("SARANGSHO_PROXY takes an http or https URL, such as http://proxy:3128.")
