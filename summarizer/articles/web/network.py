"""Connections that keep to the address rule, made directly or through a proxy."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import certifi
from aiohttp.abc import AbstractResolver, ResolveResult
from yarl import URL

from summarizer.articles.refusals import refusal
from summarizer.articles.web.addresses import Network, is_allowed
from summarizer.articles.web.heads import TidyingConnector
from summarizer.errors import Cause

# Threads start on demand, so this many exist only while as many names are slow to resolve.
_LOOKUP_THREADS = 256


class ForbiddenAddressError(OSError):
    """An OSError, so that aiohttp goes on to the host's next address."""


class Route:
    """The way out to the web. Make it inside the event loop that will use it."""

    def __init__(self, allow_networks: Sequence[Network], proxy: URL | None) -> None:
        self.proxy = proxy
        self._allow_networks = allow_networks
        self._resolver = _Resolver()
        self.connector = TidyingConnector(
            resolver=self._resolver,
            # With a proxy the only socket is the one to the proxy, wherever the operator put it.
            socket_factory=None if proxy else self._open_checked_socket,
            ssl=_tls_context(),
            limit=0,  # in a capped pool, slow sites would hold every place
        )

    async def check_before_asking(self, url: URL) -> None:
        """A proxy hides the address connected to, so every address of the host has to pass."""
        if self.proxy is None:
            return
        for found in await self._resolver.resolve(url.raw_host or "", url.port or 0):
            if not is_allowed(found["host"], found["port"], self._allow_networks):
                raise refusal(Cause.PRIVATE_ADDRESS)

    async def close(self) -> None:
        await self.connector.close()
        await self._resolver.close()

    def _open_checked_socket(self, info: aiohttp.AddrInfoType) -> socket.socket:
        family, kind, protocol, _, address = info
        if not is_allowed(address[0], address[1], self._allow_networks):
            raise ForbiddenAddressError(errno.EACCES, "the address is not public")
        return socket.socket(family, kind, protocol)


def _tls_context() -> ssl.SSLContext:
    """Verifies certificates as curl does, which is less strict about their form than Python."""
    context = ssl.create_default_context()
    if not context.cert_store_stats()["x509_ca"]:  # as in a slim image, or python.org's on macOS
        context.load_verify_locations(certifi.where())
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    context.set_ciphers("DEFAULT")
    context.set_alpn_protocols(["http/1.1"])
    return context


class _Resolver(AbstractResolver):
    """Has its own threads: aiohttp's uses the loop's few, which slow names would take from all."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_LOOKUP_THREADS, thread_name_prefix="lookup")

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_UNSPEC
    ) -> list[ResolveResult]:
        found = await asyncio.get_running_loop().run_in_executor(
            self._threads, socket.getaddrinfo, host, port, family, socket.SOCK_STREAM
        )
        return [
            ResolveResult(
                hostname=host,
                host=str(address[0]),
                port=port,
                family=found_family,
                proto=protocol,
                flags=socket.AI_NUMERICHOST | socket.AI_NUMERICSERV,
            )
            for found_family, _, protocol, _, address in found
        ]

    async def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
