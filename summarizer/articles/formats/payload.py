"""What a reader is given, whether it came from a link or from a file."""

from dataclasses import dataclass

from charset_normalizer import from_bytes

from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

# With no older encoding on offer, Bijoy text saved as ANSI is refused rather than guessed at.
_UNICODE = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
# These formats can be pure ASCII, and so decode without an error.
_DOCUMENT_SIGNATURES = ("%PDF-", "{\\rtf")


@dataclass(frozen=True)
class Payload:
    data: bytes
    media_type: str | None = None
    charset: str | None = None
    url: str | None = None

    def text(self, errors: str = "strict") -> str:
        """The bytes as text, without a byte-order mark and with Unix line ends."""
        encodings = [*_UNICODE, self.charset] if self.charset else _UNICODE
        found = from_bytes(self.data, cp_isolation=encodings, preemptive_behaviour=False).best()
        try:
            text = self.data.decode(found.encoding if found else "utf-8", errors)
        except UnicodeDecodeError:
            raise refusal(Cause.NOT_TEXT) from None
        if "\0" in text or text.startswith(_DOCUMENT_SIGNATURES):
            raise refusal(Cause.NOT_TEXT)
        return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
