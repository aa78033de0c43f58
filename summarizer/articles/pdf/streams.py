"""Checks a page's streams, which the libraries unpack without limit and despite any damage."""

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
_FORM = LIT("Form")
_ZLIB_HEADER = 2  # bytes
_CHECKSUM = 4  # bytes
_FLUSHED = b"\0\0\xff\xff"


def check_streams(document: PDFDocument) -> int:
    """Gives the size of the page's instructions, as opposed to its fonts and pictures."""
    room, instructions = limits.MAX_UNPACKED_BYTES, 0
    for number in {number for table in document.xrefs for number in table.get_objids()}:
        stream = document.getobj(number)
        if not isinstance(stream, PDFStream):
            continue
        if stream.get("Subtype") is not _IMAGE:
            room -= (size := _unpacked_size(stream, room))
            is_font = "Length1" in stream or stream.get("Subtype", _FORM) is not _FORM
            instructions += 0 if is_font else size
        elif int_value(stream.get("Width")) * int_value(stream.get("Height")) > limits.MAX_PIXELS:
            raise refusal(Cause.TOO_MANY_PIXELS)
    return instructions


def _unpacked_size(stream: PDFStream, room: int) -> int:
    data = stream.get_rawdata() or b""
    for name, _ in stream.get_filters():
        try:
            if name in LITERALS_ASCII85_DECODE:
                data = ascii85decode(data)
            elif name in LITERALS_ASCIIHEX_DECODE:
                data = asciihexdecode(data)
            elif name in LITERALS_FLATE_DECODE:
                data = _inflated(data, room + 1)
        except (zlib.error, ValueError):
            raise refusal(Cause.DAMAGED_FILE) from None
        if len(data) > room:
            raise refusal(Cause.UNPACKS_TOO_LARGE)
    return len(data)


def _inflated(packed: bytes, most: int) -> bytes:
    """Some producers leave out the checksum, or the end of the stream, and lose nothing by it."""
    stream = zlib.decompressobj(-zlib.MAX_WBITS)
    data = stream.decompress(packed[_ZLIB_HEADER:], most)
    checksum = stream.unused_data.rstrip(b"\r\n")[:_CHECKSUM]
    is_whole = stream.eof or not data or packed.rstrip(b"\r\n").endswith(_FLUSHED)
    is_intact = zlib.adler32(data).to_bytes(_CHECKSUM).startswith(checksum)
    if len(data) < most and not (is_whole and is_intact):
        raise refusal(Cause.DAMAGED_FILE)
    return data
