"""Reading a response's head as curl does: bounded as a whole, and forgiving of its slips."""

import asyncio
import re
from typing import Any, cast

from aiohttp import ClientPayloadError, ClientRequest, ClientTimeout, TCPConnector
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection
from aiohttp.tracing import Trace

MAX_HEAD_BYTES = 300 * 1024  # with any "100 Continue" before it

_END_OF_HEAD = re.compile(rb"\n\r?\n")
_INTERIM = re.compile(rb"\s*HTTP/\S+ 1\d\d")
_HEADER = re.compile(rb"[\w!#$%&'*+.^`|~-]+:[^\0\r]*")


class TidyingConnector(TCPConnector):
    """aiohttp bounds only each header, and refuses a page for one that is malformed."""

    async def connect(
        self,
        req: ClientRequest,
        traces: list[Trace],
        timeout: ClientTimeout,  # noqa: ASYNC109
    ) -> Connection:
        connection = await super().connect(req, traces, timeout)
        transport, reader = connection.transport, connection.protocol
        if transport is not None and reader is not None:
            transport.set_protocol(cast(asyncio.Protocol, _HeadReader(transport, reader)))
        return connection


class _HeadReader:
    """Stands between the connection and aiohttp's reader of it, until the head is complete."""

    def __init__(self, transport: asyncio.Transport, reader: ResponseHandler) -> None:
        self._transport = transport
        self._reader = reader
        self._received = bytearray()
        self._start = 0  # of the head that is arriving

    def data_received(self, data: bytes) -> None:
        searched = max(self._start, len(self._received) - 2)
        self._received += data
        for end in _END_OF_HEAD.finditer(self._received, searched, MAX_HEAD_BYTES):
            head = bytes(self._received[self._start : end.start()])
            self._start = end.end()
            if not _INTERIM.match(head):
                self._transport.set_protocol(self._reader)
                self._reader.data_received(_tidied(head))
                if body := bytes(self._received[self._start :]):
                    self._reader.data_received(body)
                return
        if len(self._received) > MAX_HEAD_BYTES:
            self._reader.set_exception(ClientPayloadError("the headers do not end"))
            self._transport.abort()

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._reader, name)


def _tidied(head: bytes) -> bytes:
    """Without malformed headers, and with one way at most to tell where the body ends."""
    status, *lines = (line.rstrip(b"\r") for line in head.lstrip().split(b"\n"))
    headers = list(filter(_HEADER.fullmatch, lines))
    lengths = [line for line in headers if line.lower().startswith(b"content-length:")]
    others = [line for line in headers if not line.lower().startswith(b"content-length:")]
    is_chunked = any(line.lower().startswith(b"transfer-encoding:") for line in others)
    length = [] if is_chunked else [line.partition(b",")[0] for line in lengths[-1:]]
    return b"\r\n".join([status, *others, *length, b"", b""])
