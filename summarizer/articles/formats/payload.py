"""What a reader is given, whether it came from a link or from a file."""

from dataclasses import dataclass

from charset_normalizer import from_bytes

from summarizer.articles.bijoy import holds_bijoy
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

# The last two count only with a byte-order mark.
_UNICODE = ["utf-8", "utf-16", "utf-32"]
# These formats can be pure ASCII, and so decode without an error.
_DOCUMENT_SIGNATURES = ("%PDF-", "{\\rtf", "PK\x03\x04")
# Browsers read these as Windows-1252, and so pages that declare them have its quotation marks.
_READ_AS = dict.fromkeys(("iso-8859-1", "latin1", "latin_1", "us-ascii", "ascii"), "cp1252")
_STRAY_NULS = 0.01  # of a text's characters; a file with more is binary


@dataclass(frozen=True)
class Payload:
    data: bytes
    media_type: str | None = None
    charset: str | None = None
    url: str | None = None

    def text(self, errors: str = "strict") -> str:
        """The bytes as text, however odd it looks, with Unix line ends and no byte-order mark."""
        encodings = _UNICODE + ([_READ_AS.get(self.charset, self.charset)] if self.charset else [])
        found = from_bytes(
            self.data, cp_isolation=encodings, threshold=float("inf"), preemptive_behaviour=False
        ).best()
        encoding = found.encoding if found else "utf-8"
        if not found and self._is_ansi_bijoy():
            encoding, errors = "cp1252", "ignore"
        try:
            text = self.data.decode(encoding, errors)
        except UnicodeDecodeError:
            raise refusal(Cause.NOT_TEXT) from None
        is_binary = text.rstrip("\0").count("\0") > 1 + _STRAY_NULS * len(text)
        if is_binary or text.startswith(_DOCUMENT_SIGNATURES):
            raise refusal(Cause.NOT_TEXT)
        text = text.removeprefix("\ufeff").replace("\0", "")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def _is_ansi_bijoy(self) -> bool:
        """Bijoy is older than Unicode, and its files often still are."""
        as_utf8 = self.data.decode("utf-8", "replace")
        beyond_ascii = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
        is_not_utf8 = as_utf8.count("\ufffd") * 2 > beyond_ascii
        return is_not_utf8 and holds_bijoy(self.data.decode("cp1252", "ignore"))
