"""One spelling for analysis. Readers always get slices of what they sent instead."""

import re
import unicodedata
from bisect import bisect_right
from itertools import accumulate

Span = tuple[int, int]

# Joiners, direction marks, soft hyphens, variation selectors and byte-order marks.
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff"
_ZERO_WIDTH_SPACES = "\u200b\ufeff"
# NFC takes quadratic time over a run of accents, so it is given this many characters at once.
_LONGEST_NFC = 256

# Applied in this order.
_RESPELLINGS = (
    ("\u09a4\u09cd\u200d", "\u09ce"),  # ৎ, as it was written before Unicode had it
    *((character, "") for character in INVISIBLE),
    # Everything that NFC does to Bangla, at a fiftieth of its cost.
    ("\u09c7\u09be", "\u09cb"),
    ("\u09c7\u09d7", "\u09cc"),
    ("\u09dc", "\u09a1\u09bc"),
    ("\u09dd", "\u09a2\u09bc"),
    ("\u09df", "\u09af\u09bc"),
    # Keyboards and font converters that build one letter out of two.
    ("\u0985\u09be", "\u0986"),
    # A currency sign that looks like the danda, and is widely typed for it.
    ("\u09f7", "।"),
)
_UNUSUAL = re.compile("[^\u0985-\u09cd ।,\u09dc-\u09ef\u0981\u0982]")
_RARE = re.compile(f"[{INVISIBLE}\u09d7\u09f7]")
_COMMON_RESPELLINGS = tuple(pair for pair in _RESPELLINGS if not _RARE.search(pair[0]))


class Respelling:
    """A text with one spelling for each Bangla word, and the way back to the text as typed."""

    def __init__(self, typed: str) -> None:
        self.typed = text = typed
        # All but the commonest characters of Bangla prose. The text is searched for these once,
        # and each rule for a rare mark then looks among them and not through the text.
        self.unusual = "".join(_UNUSUAL.findall(typed))
        respellings = _RESPELLINGS if _RARE.search(self.unusual) else _COMMON_RESPELLINGS
        # For each variant found: where its replacements end, and how much longer each is.
        self._shifts: list[tuple[list[int], int]] = []
        for variant, standard in respellings:
            # Looking for one character is several times faster than looking for two.
            if variant[-1] in text and len(pieces := text.split(variant)) > 1:
                text, size = standard.join(pieces), len(standard)
                ends = accumulate([len(piece) + size for piece in pieces[:-1]])
                self._shifts.append((list(ends), size - len(variant)))
        self.plain = text

    def as_typed(self, spans: list[Span]) -> list[Span]:
        """Spans of the plain text, as spans of the typed one."""
        for ends, growth in reversed(self._shifts):
            spans = [
                (start - growth * bisect_right(ends, start), end - growth * bisect_right(ends, end))
                for start, end in spans
            ]
        # A joiner belongs to the letter or emoji before it, but a space of any width does not.
        if "\u200b" in self.unusual or "\ufeff" in self.unusual:
            return [(a, a + len(self.typed[a:b].rstrip(_ZERO_WIDTH_SPACES))) for a, b in spans]
        return spans


def normalise(text: str) -> str:
    return Respelling(text).plain


def pattern(source: str) -> re.Pattern[str]:
    """For normalised text, in any letter case."""
    return re.compile(normalise(source), re.IGNORECASE)


def fold(word: str) -> str:
    """Finish a normalised word that may be in another script: lower case, NFC."""
    if len(word) > _LONGEST_NFC:
        starts = range(0, len(word), _LONGEST_NFC)
        return "".join([fold(word[start : start + _LONGEST_NFC]) for start in starts])
    return unicodedata.normalize("NFC", word.lower())


def precomposed(word: str) -> str:
    """ড়, ঢ় and য় as one character each, which is how most published models spell them."""
    return (
        word.replace("\u09a1\u09bc", "\u09dc")
        .replace("\u09a2\u09bc", "\u09dd")
        .replace("\u09af\u09bc", "\u09df")
    )
