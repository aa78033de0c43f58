"""From a link to its article."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network
from typing import Self

from yarl import URL

from summarizer import limits
from summarizer.articles.addresses import Network
from summarizer.articles.article import Article
from summarizer.articles.download import Content, Redirect, download, open_session
from summarizer.articles.files import decode_text
from summarizer.articles.links import has_scheme, redirect_url, story_url
from summarizer.articles.network import Route
from summarizer.articles.refusals import refusal
from summarizer.articles.sharing import SharedFetches
from summarizer.environment import Environment
from summarizer.errors import Cause, RefusedError, SetupError

# Enough that a few huge pages keep no small one waiting, few enough to bound their memory.
_PARSING_THREADS = 4


class Fetcher:
    """Fetches articles from public websites. Use it as `async with Fetcher() as fetcher`."""

    def __init__(self, allow_networks: Sequence[Network] = (), proxy: str | None = None) -> None:
        self._allow_networks = tuple(allow_networks)
        self._proxy = _proxy_url(proxy) if proxy else None
        self._fetches = SharedFetches()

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
        self._parsers = ThreadPoolExecutor(_PARSING_THREADS, thread_name_prefix="parse")
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._fetches.close()
        await self._route.close()
        self._parsers.shutdown(wait=False, cancel_futures=True)

    async def fetch(self, url: str) -> Article:
        """The article at a link, or a RefusedError that says why there is none."""
        target = story_url(url)
        try:
            return await self._fetch_once(target)
        except RefusedError as error:
            # As in a browser, a link with no scheme is tried as https and then as http.
            if error.cause != Cause.UNREACHABLE or has_scheme(url) or target.scheme == "http":
                raise
        return await self._fetch_once(target.with_scheme("http"))

    async def _fetch_once(self, url: URL) -> Article:
        return await self._fetches.get(str(url), lambda: self._follow(url))

    async def _follow(self, url: URL) -> Article:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(limits.MAX_FETCH_SECONDS), open_session(self._route) as web:
                for _ in range(limits.MAX_REDIRECTS + 1):
                    answer: Redirect | Content | Article = await download(web, self._route, url)
                    if isinstance(answer, Content):
                        answer = await loop.run_in_executor(self._parsers, _read, answer, url)
                    if isinstance(answer, Article):
                        return answer
                    url = redirect_url(url, answer.location)
        except TimeoutError:
            raise refusal(Cause.TIMEOUT) from None
        raise refusal(Cause.UNRESOLVED_LINK)


def _read(content: Content, url: URL) -> Article | Redirect:
    # Late, so that a bot which is sent only text never loads the HTML libraries.
    from summarizer.articles.page import MovedError, read_page

    try:
        if content.is_html:
            return read_page(content.data, str(url))
        return Article(decode_text(content.data), url=str(url))
    except MovedError as moved:
        return Redirect(moved.location)
    except RefusedError as error:
        raise refusal(Cause.NOT_A_PAGE) if error.cause == Cause.NOT_TEXT else error from None


def _proxy_url(proxy: str) -> URL:
    # The value is never quoted, since it may hold a password.
    problem = SetupError("SARANGSHO_PROXY takes an http or https URL, such as http://proxy:3128.")
    try:
        url = URL(proxy)
    except ValueError:
        raise problem from None
    if url.scheme not in ("http", "https") or not url.raw_host:
        raise problem
    return url
