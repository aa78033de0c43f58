"""One spelling for analysis. Readers always get slices of what they sent instead."""

import re
import unicodedata

# Joiners, direction marks, soft hyphens, variation selectors and byte-order marks.
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff"
SPACES = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\ufeff"
BLANKS = SPACES + INVISIBLE
_INVISIBLE = re.compile(f"[{INVISIBLE}]")

_RESPELLINGS = (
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


def normalise(text: str) -> str:
    """Give each Bangla word one spelling, and drop invisible characters."""
    if _INVISIBLE.search(text):
        # Before Unicode had ৎ, it was written ত + hasanta + joiner.
        text = _INVISIBLE.sub("", text.replace("\u09a4\u09cd\u200d", "\u09ce"))
    for variant, standard in _RESPELLINGS:
        text = text.replace(variant, standard)
    return text


def fold(word: str) -> str:
    """Finish a normalised word that may be in another script: lower case, NFC."""
    return unicodedata.normalize("NFC", word.lower())
