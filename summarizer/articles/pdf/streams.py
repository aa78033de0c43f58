"""How much a page unpacks to, found before any library unpacks it without a limit."""

import zlib

from pdfminer.ascii85 import ascii85decode, asciihexdecode
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdftypes import (
    LITERALS_ASCII85_DECODE,
    LITERALS_ASCIIHEX_DECODE,
    LITERALS_FLATE_DECODE,
    PDFStream,
    int_value,
)
from pdfminer.psparser import LIT

from summarizer import limits
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

_IMAGE = LIT("Image")
_ZLIB_HEADER = 2  # bytes


def check_streams(document: PDFDocument) -> None:
    room = limits.MAX_UNPACKED_BYTES
    for number in {number for table in document.xrefs for number in table.get_objids()}:
        stream = document.getobj(number)
        if not isinstance(stream, PDFStream):
            continue
        if stream.get("Subtype") is not _IMAGE:
            room -= _unpacked_size(stream, room)
        elif int_value(stream.get("Width")) * int_value(stream.get("Height")) > limits.MAX_PIXELS:
            raise refusal(Cause.TOO_MANY_PIXELS)


def _unpacked_size(stream: PDFStream, room: int) -> int:
    data = stream.get_rawdata() or b""
    for name, _ in stream.get_filters():
        if name in LITERALS_ASCII85_DECODE:
            data = ascii85decode(data)
        elif name in LITERALS_ASCIIHEX_DECODE:
            data = asciihexdecode(data)
        elif name in LITERALS_FLATE_DECODE:
            try:  # without the checksum, which some producers get wrong
                data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data[_ZLIB_HEADER:], room + 1)
            except zlib.error:
                raise refusal(Cause.DAMAGED_FILE) from None
        if len(data) > room:
            raise refusal(Cause.UNPACKS_TOO_LARGE)
    return len(data)
