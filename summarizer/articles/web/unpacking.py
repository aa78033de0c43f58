"""Undoing a response's compression. aiohttp's own takes a stream that was cut off for whole."""

import io
import sys
import zlib
from collections.abc import Callable

import brotli

from summarizer import limits
from summarizer.articles.formats.table import HTML, OPENING_BYTES, format_by_signature
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

GZIP_START = b"\x1f\x8b"
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_MOST_LAYERS = 3
_MOST_STREAMS = 64  # one after another, as a cache sends a page that it keeps in pieces


def unpack(body: bytes, content_encoding: str) -> bytes:
    """Names that are no compression, such as "none" or "utf-8", are passed over."""
    names = [name.strip() for name in content_encoding.lower().split(",")]
    for name in [name for name in reversed(names) if name in _UNPACKERS and body][:_MOST_LAYERS]:
        try:
            opening, _ = _UNPACKERS[name](body, OPENING_BYTES)
            most = (format_by_signature(opening) or HTML).most_bytes
            body, is_whole = _UNPACKERS[name](body, most + 1)
        except (zlib.error, brotli.error, zstd.ZstdError):
            raise refusal(Cause.BROKEN_PAGE) from None
        check_size(body, len(body))
        if not is_whole:
            raise refusal(Cause.BROKEN_PAGE)
    return body


def check_size(opening: bytes | bytearray, size: int) -> None:
    """A PDF, a Word file or a picture may be larger than a page."""
    if size > limits.MAX_PAGE_BYTES and not format_by_signature(opening):
        raise refusal(Cause.PAGE_TOO_LARGE)
    if size > limits.MAX_FILE_BYTES:
        raise refusal(Cause.FILE_TOO_LARGE)


def _gzip(packed: bytes, most: int) -> tuple[bytes, bool]:
    body = bytearray()
    for _ in range(_MOST_STREAMS):
        stream = zlib.decompressobj(_GZIP_OR_ZLIB)
        body += stream.decompress(packed, most - len(body))
        packed = stream.unused_data
        if len(body) >= most or not packed.startswith(GZIP_START):
            return bytes(body), stream.eof
    return bytes(body), False


def _deflate(packed: bytes, most: int) -> tuple[bytes, bool]:
    try:
        return _gzip(packed, most)
    except zlib.error:  # many servers leave out the header that the standard asks for
        stream = zlib.decompressobj(-zlib.MAX_WBITS)
        return stream.decompress(packed, most), stream.eof


def _brotli(packed: bytes, most: int) -> tuple[bytes, bool]:
    stream = brotli.Decompressor()
    return stream.process(packed, output_buffer_limit=most), stream.is_finished()


def _zstd(packed: bytes, most: int) -> tuple[bytes, bool]:
    try:
        with zstd.open(io.BytesIO(packed)) as stream:
            return stream.read(most), True
    except EOFError:
        return b"", False


_UNPACKERS: dict[str, Callable[[bytes, int], tuple[bytes, bool]]] = {
    "gzip": _gzip,
    "x-gzip": _gzip,
    "deflate": _deflate,
    "br": _brotli,
    "zstd": _zstd,
}
