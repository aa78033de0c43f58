"""One HTTP request, with every way it can fail turned into a refusal."""

import logging
from http import HTTPStatus
from importlib.metadata import version

import aiohttp
from aiohttp.http import HttpProcessingError
from yarl import URL

from summarizer import limits
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.table import find_format
from summarizer.articles.refusals import MovedError, refusal
from summarizer.articles.web.network import ForbiddenAddressError, Route
from summarizer.errors import Cause, RefusedError

_log = logging.getLogger(__name__)

_HEADERS = {
    "User-Agent": f"Sarangsho/{version('sarangsho')} (Bangla news summary bot)",
    "Accept": "text/html,application/xhtml+xml,text/plain;q=0.5,*/*;q=0.1",
    "Accept-Language": "bn,en;q=0.5",
}
_REDIRECTS = (301, 302, 303, 307, 308)
_STATUS_CAUSES = {
    **dict.fromkeys((401, 402), Cause.PAYWALL),
    **dict.fromkeys((403, 406, 429, 451), Cause.BLOCKED),
    **dict.fromkeys((404, 410), Cause.NOT_FOUND),
}
_MEDIA_CAUSES = {"image": Cause.PHOTO, "video": Cause.VIDEO}


def open_session(route: Route) -> aiohttp.ClientSession:
    """A session for one link: its cookies last through the redirects and reach no other reader."""
    return aiohttp.ClientSession(connector=route.connector, connector_owner=False, headers=_HEADERS)


async def download(session: aiohttp.ClientSession, route: Route, url: URL) -> Payload:
    """Ask for one address. A redirect is a MovedError, so that the caller checks each hop."""
    try:
        await route.check_before_asking(url)
        async with session.get(url, proxy=route.proxy, allow_redirects=False) as response:
            if response.status in _REDIRECTS:
                raise MovedError(response.headers.get("Location", ""))
            _check_headers(response)
            media_type = response.content_type if "Content-Type" in response.headers else None
            return Payload(await _read_body(response), media_type, response.charset, str(url))
    except RefusedError:
        raise
    except (aiohttp.ClientError, HttpProcessingError, OSError, ValueError) as error:
        if isinstance(error, aiohttp.ClientProxyConnectionError | aiohttp.ClientHttpProxyError):
            _log.warning("The proxy is down or refused a connection; check SARANGSHO_PROXY.")
        # Not chained: aiohttp's errors quote the address, and tracebacks end up in logs.
        raise refusal(_cause_of(error)) from None


def _check_headers(response: aiohttp.ClientResponse) -> None:
    if "cf-mitigated" in response.headers:  # Cloudflare's mark on a challenge, whatever the status
        raise refusal(Cause.BLOCKED)
    if response.status >= HTTPStatus.MULTIPLE_CHOICES:
        raise refusal(_STATUS_CAUSES.get(response.status, Cause.UNREACHABLE))
    if "Content-Type" in response.headers and not find_format(response.content_type):
        kind = response.content_type.partition("/")[0]
        raise refusal(_MEDIA_CAUSES.get(kind, Cause.NOT_A_PAGE))
    if (response.content_length or 0) > limits.MAX_PAGE_BYTES:
        raise refusal(Cause.PAGE_TOO_LARGE)


async def _read_body(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_any():  # aiohttp unpacks a bounded piece at a time
        body += chunk
        if len(body) > limits.MAX_PAGE_BYTES:
            raise refusal(Cause.PAGE_TOO_LARGE)
    return bytes(body)


def _cause_of(error: Exception) -> Cause:
    if isinstance(error.__cause__, ForbiddenAddressError):
        return Cause.PRIVATE_ADDRESS
    if isinstance(error, ValueError):
        return Cause.BAD_LINK
    return Cause.TIMEOUT if isinstance(error, TimeoutError) else Cause.UNREACHABLE
