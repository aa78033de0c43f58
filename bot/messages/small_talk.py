"""The few things that readers say in words, rather than by a command or a button."""

import tomllib
from enum import StrEnum
from pathlib import Path

import regex

from summarizer.text.normalise import normalise

LONGEST = 80  # characters

_LISTS = tomllib.loads(normalise(Path(__file__).with_suffix(".toml").read_text("utf-8")))
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+(?:'s)?|[👍🙏]")


class Meaning(StrEnum):
    """Of two in one message, the earlier counts."""

    SHORTER = "shorter"
    LONGER = "longer"
    NEWS = "news"
    THANKS = "thanks"
    GREETING = "greeting"


def meaning_of(text: str) -> Meaning | None:
    if len(text) > LONGEST:
        return None
    said = set(_WORD.findall(normalise(text).lower().replace("’", "'").replace("\ufe0f", "")))
    meant = [each for each in Meaning if said & _words(each, "words")]
    known = {word for each in meant for kind in ("words", "with") for word in _words(each, kind)}
    return meant[0] if meant and said <= known | set(_LISTS["polite"].split()) else None


def _words(meaning: Meaning, kind: str) -> set[str]:
    return set(_LISTS[meaning][kind].split())
