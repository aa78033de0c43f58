"""From a link to its article."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from ipaddress import ip_network
from typing import Self

from async_lru import alru_cache
from yarl import URL

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.files import read_file
from summarizer.articles.formats.table import HTML, TEXT, InputFormat, find_format
from summarizer.articles.refusals import MovedError, refusal
from summarizer.articles.web.addresses import Network
from summarizer.articles.web.download import Download, download, open_session
from summarizer.articles.web.links import has_scheme, redirect_url, story_url
from summarizer.articles.web.network import Route
from summarizer.environment import Environment
from summarizer.errors import Cause, RefusedError, SetupError

# Enough that a few huge pages keep no small one waiting, few enough to bound their memory.
_HEAVY_READERS = 4
# People who send a link at about the same time share one fetch. No failure is kept.
_KEEP_SECONDS = 30
_KEEP_ARTICLES = 128
_KEEP_CHARACTERS = 50_000  # of one article
_NO_HTTPS = (Cause.UNREACHABLE, Cause.BAD_CERTIFICATE)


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
        self._heavy_readers = ThreadPoolExecutor(_HEAVY_READERS, thread_name_prefix="read")
        self._shared_fetch = alru_cache(_KEEP_ARTICLES, ttl=_KEEP_SECONDS)(self._follow)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._shared_fetch.cache_close()
        self._shared_fetch.cache_clear()
        await self._route.close()
        self._heavy_readers.shutdown(wait=False, cancel_futures=True)

    async def fetch(self, url: str) -> Article:
        """The article at a link, or a RefusedError that says why there is none."""
        target = story_url(url)
        try:
            return await self._fetch_once(target)
        except RefusedError as error:
            # As in a browser, a link with no scheme is tried as https and then as http.
            if error.cause not in _NO_HTTPS or has_scheme(url) or target.scheme == "http":
                raise
            first = error
        try:
            return await self._fetch_once(target.with_scheme("http"))
        except RefusedError as error:
            raise first if error.cause == Cause.UNREACHABLE else error from None

    async def read_file(self, name: str, data: bytes, media_type: str | None = None) -> Article:
        """As `files.read_file`, but off the event loop."""
        kind = find_format(media_type, name) or TEXT
        return await self._read(kind, partial(read_file, name, data, media_type))

    async def _fetch_once(self, url: URL) -> Article:
        article = await self._shared_fetch(url)
        if len(article.text) > _KEEP_CHARACTERS:
            self._shared_fetch.cache_invalidate(url)
        return article

    async def _follow(self, url: URL) -> Article:
        try:
            async with asyncio.timeout(limits.MAX_FETCH_SECONDS), open_session(self._route) as web:
                for _ in range(limits.MAX_REDIRECTS + 1):
                    try:
                        return await self._read_download(await download(web, self._route, url))
                    except MovedError as moved:
                        url = redirect_url(url, moved.location)
        except TimeoutError:
            raise refusal(Cause.TIMEOUT) from None
        except RefusedError as error:
            raise refusal(Cause.NOT_A_PAGE) if error.cause == Cause.NOT_TEXT else error from None
        raise refusal(Cause.UNRESOLVED_LINK)

    async def _read_download(self, answer: Download) -> Article:
        payload, cause_if_empty = answer
        declared = None if cause_if_empty else find_format(payload.media_type)
        kind = declared or HTML
        try:
            return await self._read(kind, partial(kind.read, payload))
        except RefusedError as error:
            if cause_if_empty and error.cause in (Cause.NO_ARTICLE, Cause.SCRIPT_ONLY):
                raise refusal(cause_if_empty) from None
            raise

    async def _read(self, kind: InputFormat, job: Callable[[], Article]) -> Article:
        pool = self._heavy_readers if kind.is_heavy else None  # None is the loop's own
        return await asyncio.get_running_loop().run_in_executor(pool, job)


def _proxy_url(proxy: str) -> URL:
    with suppress(ValueError):
        url = URL(proxy)
        if url.scheme in ("http", "https") and url.raw_host:
            return url
    # The value is never quoted, since it may hold a password.
    raise SetupError("SARANGSHO_PROXY takes an http or https URL, such as http://proxy:3128.")
