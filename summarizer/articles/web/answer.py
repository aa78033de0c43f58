"""A site's answer as it came. Reading it needs no HTTP library, so a lean process can."""

from dataclasses import replace
from typing import NamedTuple

from summarizer.articles import Article
from summarizer.articles.formats.parts import Parts
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.table import (
    HTML,
    TEXT,
    InputFormat,
    find_format,
    format_by_signature,
)
from summarizer.articles.refusals import refusal
from summarizer.articles.web.feed_roots import opens_as_a_feed
from summarizer.articles.web.unpacking import unpack
from summarizer.errors import Cause, RefusedError


class Download(NamedTuple):
    packed: Payload
    packing: str  # its Content-Encoding
    cause_if_empty: Cause | None  # what the status means, should the page have no story

    @property
    def kind(self) -> InputFormat:
        return self._kind_of(self.packed.data)

    def _kind_of(self, data: bytes) -> InputFormat:
        """The bytes decide, for servers send a PDF as a page, and an error page as a PDF."""
        is_text = not self.cause_if_empty and find_format(self.packed.media_type) is TEXT
        return format_by_signature(data) or (TEXT if is_text else HTML)

    def read(self) -> Article | Parts:
        payload = replace(self.packed, data=unpack(self.packed.data, self.packing))
        if opens_as_a_feed(payload.data):  # some are served as HTML or as text
            raise refusal(Cause.LISTING)
        try:
            return self._kind_of(payload.data).read(payload)
        except RefusedError as error:
            if self.cause_if_empty and error.cause in (Cause.NO_ARTICLE, Cause.SCRIPT_ONLY):
                raise refusal(self.cause_if_empty) from None
            raise


class Reply(NamedTuple):
    """An answer that need not be a page, such as a feed or robots.txt."""

    packed: Payload  # its `url` is where the redirects ended
    packing: str
    status: int
    headers: dict[str, str]  # by their names in lower case
    failure: Cause | None  # what the status means, unless it means success

    def unpacked(self) -> Payload:
        return replace(self.packed, data=unpack(self.packed.data, self.packing))
