import socket
from ipaddress import ip_network

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from summarizer.articles.fetcher import Fetcher
from tests.summarizer.articles.sample import PAGE


class Site:
    """Serves the sample story at every path that has no handler, and records the requests."""

    def __init__(self):
        self.handlers = {}
        self.requests = []
        self.server = RawTestServer(self._answer, host="127.0.0.1")

    def url(self, path="/story", host="127.0.0.1"):
        return f"http://{host}:{self.server.port}{path}"

    def serve(self, path, **response):
        async def handler(_):
            return web.Response(**{"content_type": "text/html", **response})

        self.handlers[path] = handler
        return self.url(path)

    def redirect(self, path, location):
        return self.serve(path, status=302, headers={"Location": location})

    async def _answer(self, request):
        self.requests.append(request)
        if request.method == "CONNECT":
            return web.Response(status=502)
        if request.path in self.handlers:
            return await self.handlers[request.path](request)
        return web.Response(text=PAGE, content_type="text/html")


@pytest.fixture
async def news():
    site = Site()
    async with site.server:
        yield site


@pytest.fixture
async def fetcher():
    async with Fetcher([ip_network("127.0.0.1/32")]) as opened:
        yield opened


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """Stands in for DNS, so that no test looks up a real name."""
    known = {"127.0.0.1": ["127.0.0.1"], "news.test": ["127.0.0.1"]}

    def look_up(host, port, *_, **__):
        if host not in known:
            raise socket.gaierror(socket.EAI_NONAME, "unknown name")
        found = known[host]() if callable(known[host]) else known[host]
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (ip, port)) for ip in found]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return known
