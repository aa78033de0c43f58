"""Patterns for a page's text, which is matched as it is spelled, without normalising."""

import re
import unicodedata

from summarizer.text.normalise import normalise


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that takes য়, ড় and ো in either of their Unicode forms."""
    source = normalise(source)
    for letter in "\u09dc\u09dd\u09df\u09cb\u09cc":
        decomposed = unicodedata.normalize("NFD", letter)
        source = source.replace(normalise(letter), f"(?:{letter}|{decomposed})")
    return re.compile(source, re.IGNORECASE)
