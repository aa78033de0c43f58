"""One HTTP request, with every way it can fail turned into a refusal."""

import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus
from importlib.metadata import version

import aiohttp
from aiohttp.http import HttpProcessingError
from yarl import URL

from summarizer import limits
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.table import VAGUE_TYPES, find_format
from summarizer.articles.refusals import MovedError, refusal
from summarizer.articles.web.answer import Download, Reply
from summarizer.articles.web.heads import MAX_HEAD_BYTES
from summarizer.articles.web.links import without_tracking
from summarizer.articles.web.network import ForbiddenAddressError, Route
from summarizer.articles.web.unpacking import check_size
from summarizer.errors import Cause, RefusedError

_log = logging.getLogger(__name__)

_HEADERS = {
    "User-Agent": f"Sarangsho/{version('sarangsho')} (Bangla news summary bot)",
    "Accept": "text/html,application/xhtml+xml,text/plain;q=0.5,*/*;q=0.1",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "bn,en;q=0.5",
}
_MOST_HEADERS = 5_000
_REDIRECTS = frozenset(range(300, 400)) - {HTTPStatus.NOT_MODIFIED}
_STATUS_CAUSES = {
    **dict.fromkeys((401, 402), Cause.PAYWALL),
    **dict.fromkeys((403, 406, 429, 451), Cause.BLOCKED),
    **dict.fromkeys((404, 410), Cause.NOT_FOUND),
    **dict.fromkeys((408, 504, 522, 524), Cause.TIMEOUT),
    407: Cause.UNREACHABLE,
}
# Firewalls send their challenges with these: AWS's with a 202, Sucuri's with a 307 to nowhere.
_CHALLENGE_STATUSES = (202, 307)
_CHALLENGE_HEADERS = ("cf-mitigated", "x-amzn-waf-action")
_MEDIA_CAUSES = {"image": Cause.PHOTO, "video": Cause.VIDEO}
_MEDIA_TYPE = re.compile(r"[\w.+-]+/[\w.+-]+")
_CHARSET = re.compile(r"charset ?= ?[\"']?([\w.:-]{1,40})")


def open_session(route: Route) -> aiohttp.ClientSession:
    """A session for one link: its cookies last through the redirects and reach no other reader."""
    return aiohttp.ClientSession(
        connector=route.connector,
        connector_owner=False,
        headers=_HEADERS,
        # Cookies go back as they came, and to a host that is a bare address too.
        cookie_jar=aiohttp.CookieJar(unsafe=True, quote_cookie=False),
        auto_decompress=False,
        timeout=aiohttp.ClientTimeout(),  # the fetcher keeps the time
        max_line_size=MAX_HEAD_BYTES,
        max_field_size=MAX_HEAD_BYTES,
        max_headers=_MOST_HEADERS,
    )


async def download(
    session: aiohttp.ClientSession, route: Route, url: URL, make_room: Callable[[], Awaitable[None]]
) -> Download:
    """Ask for a page. A redirect is a MovedError, so that the caller checks each hop."""
    async with _asking(session, route, url) as response:
        media_type, charset = _content_type(response)
        _check_headers(response, media_type)
        body = await _read_body(response, make_room)
        payload = Payload(body, media_type, charset, str(without_tracking(url)))
        return Download(payload, _packing(response), _cause_if_empty(response.status))


async def download_any(
    session: aiohttp.ClientSession, route: Route, url: URL, headers: Mapping[str, str]
) -> Reply:
    """As `download`, but any status and any media type is the caller's to judge."""
    async with _asking(session, route, url, headers) as response:
        cause = _cause_of_status(response)
        body = b"" if cause else await _read_body(response)
        payload = Payload(body, *_content_type(response), str(url))
        named = {name.lower(): value for name, value in response.headers.items()}
        cause = cause or _cause_if_empty(response.status)
        return Reply(payload, _packing(response), response.status, named, cause)


@asynccontextmanager
async def _asking(
    session: aiohttp.ClientSession, route: Route, url: URL, headers: Mapping[str, str] | None = None
) -> AsyncIterator[aiohttp.ClientResponse]:
    try:
        await route.check_before_asking(url)
        async with session.get(
            url, headers=headers, proxy=route.proxy, allow_redirects=False
        ) as response:
            if response.status in _REDIRECTS and "Location" in response.headers:
                raise MovedError(response.headers["Location"])
            yield response
    except RefusedError:
        raise
    except (aiohttp.ClientError, HttpProcessingError, OSError, ValueError) as error:
        if isinstance(error, aiohttp.ClientProxyConnectionError | aiohttp.ClientHttpProxyError):
            _log.warning("The proxy is down or refused a connection; check SARANGSHO_PROXY.")
        # Not chained: aiohttp's errors quote the address, and tracebacks end up in logs.
        raise _refusal_for(error) from None


def _content_type(response: aiohttp.ClientResponse) -> tuple[str | None, str | None]:
    """As in a browser, the last of several counts, and one that is malformed does not."""
    declared = ",".join(response.headers.getall("Content-Type", ())).lower()
    types = [found[0] for part in declared.split(",") if (found := _MEDIA_TYPE.match(part.strip()))]
    known = [None, *(name for name in types if name not in VAGUE_TYPES)]
    return known[-1], [None, *_CHARSET.findall(declared)][-1]


def _packing(response: aiohttp.ClientResponse) -> str:
    return ",".join(response.headers.getall("Content-Encoding", ()))


def _cause_of_status(response: aiohttp.ClientResponse) -> Cause | None:
    if any(name in response.headers for name in _CHALLENGE_HEADERS):
        return Cause.BLOCKED
    if response.status >= HTTPStatus.BAD_REQUEST:
        return _STATUS_CAUSES.get(response.status, Cause.SITE_ERROR)
    return None


def _check_headers(response: aiohttp.ClientResponse, media_type: str | None) -> None:
    if cause := _cause_of_status(response):
        raise refusal(cause)
    if media_type and not find_format(media_type):
        cause = _MEDIA_CAUSES.get(media_type.partition("/")[0], Cause.NOT_A_PAGE)
        raise refusal(_cause_if_empty(response.status) or cause)


def _cause_if_empty(status: int) -> Cause | None:
    if status in _CHALLENGE_STATUSES:
        return Cause.BLOCKED
    return Cause.UNRESOLVED_LINK if status in _REDIRECTS else None


async def _read_body(
    response: aiohttp.ClientResponse, make_room: Callable[[], Awaitable[None]] | None = None
) -> bytes:
    announced = response.content_length or 0
    claimed = find_format(_content_type(response)[0])
    if claimed and announced > claimed.most_bytes:
        raise refusal(Cause.FILE_TOO_LARGE if claimed.signature else Cause.PAGE_TOO_LARGE)
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        check_size(body, max(announced, len(body)))
        if make_room and len(body) - len(chunk) <= limits.LARGE_DOWNLOAD_BYTES < len(body):
            await make_room()
    return bytes(body)


def _refusal_for(error: Exception) -> RefusedError:
    if isinstance(error.__cause__, ForbiddenAddressError):
        return refusal(Cause.PRIVATE_ADDRESS)
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        reason = getattr(error.certificate_error, "verify_message", "")
        return refusal(Cause.BAD_CERTIFICATE, reason.partition(",")[0])  # the rest names the host
    if isinstance(error, aiohttp.ClientSSLError):
        return refusal(Cause.UNREACHABLE, "no secure connection could be agreed")
    if isinstance(error, TimeoutError):
        return refusal(Cause.TIMEOUT)
    if isinstance(error, aiohttp.ClientHttpProxyError | aiohttp.ClientProxyConnectionError):
        return refusal(Cause.UNREACHABLE, "the proxy failed")
    if isinstance(
        error, aiohttp.ClientPayloadError | aiohttp.ClientResponseError | HttpProcessingError
    ):
        return refusal(Cause.BROKEN_PAGE)
    return refusal(Cause.BAD_LINK if isinstance(error, ValueError) else Cause.UNREACHABLE)
