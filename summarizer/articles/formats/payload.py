"""What a reader is given, whether it came from a link or from a file."""

from dataclasses import dataclass

from charset_normalizer import from_bytes

from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

# The last two count only with a byte-order mark. Bijoy text saved as ANSI is none of them.
_UNICODE = ["utf-8", "utf-16", "utf-32"]
# These formats can be pure ASCII, and so decode without an error.
_DOCUMENT_SIGNATURES = ("%PDF-", "{\\rtf")


@dataclass(frozen=True)
class Payload:
    data: bytes
    media_type: str | None = None
    charset: str | None = None
    url: str | None = None

    def text(self, errors: str = "strict") -> str:
        """The bytes as text, however odd it looks, with Unix line ends and no byte-order mark."""
        encodings = [*_UNICODE, self.charset] if self.charset else _UNICODE
        found = from_bytes(self.data, cp_isolation=encodings, threshold=float("inf")).best()
        try:
            text = self.data.decode(found.encoding if found else "utf-8", errors)
        except UnicodeDecodeError:
            raise refusal(Cause.NOT_TEXT) from None
        if "\0" in text or text.startswith(_DOCUMENT_SIGNATURES):
            raise refusal(Cause.NOT_TEXT)
        return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
