"""The few things that readers say in words, rather than by a command or a button."""

import tomllib
from enum import StrEnum
from pathlib import Path

import regex

from summarizer.digests.subjects import GENITIVE, category_named
from summarizer.text.normalise import normalise

LONGEST = 80  # characters

_LISTS = tomllib.loads(normalise(Path(__file__).with_suffix(".toml").read_text("utf-8")))
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+(?:'s)?|[👍🙏]")


class Meaning(StrEnum):
    """Of two in one message, the earlier counts."""

    SHORTER = "shorter"
    LONGER = "longer"
    NEWS = "news"
    HELP = "help"
    THANKS = "thanks"
    SALAM = "salam"
    GREETING = "greeting"
    OKAY = "okay"


def meaning_of(text: str) -> Meaning | None:
    if len(text) > LONGEST:
        return None
    meant, others = _meanings_and_other_words(text)
    if Meaning.NEWS in meant and len(others) == 1 and _is_subject(*others):
        return Meaning.NEWS
    return meant[0] if meant and not others else None


def subject_in(text: str) -> str:
    """What a request for news is about: nothing in "আজকের খবর", and sport in "খেলার খবর"."""
    if meaning_of(text) is not Meaning.NEWS:
        return " ".join(text.split())
    subject = "".join(_meanings_and_other_words(text)[1])
    return f"{subject} খবর" if subject.endswith(GENITIVE) else subject


def _meanings_and_other_words(text: str) -> tuple[list[Meaning], set[str]]:
    said = set(_words_in(text))
    meant = [each for each in Meaning if said & _words(each, "words")]
    known = {word for each in meant for kind in ("words", "with") for word in _words(each, kind)}
    return meant, said - known - set(_LISTS["polite"].split())


def _is_subject(word: str) -> bool:
    return word.endswith(GENITIVE) or bool(category_named(word))


def _words_in(text: str) -> list[str]:
    return _WORD.findall(normalise(text).lower().replace("’", "'"))


def _words(meaning: Meaning, kind: str) -> set[str]:
    return set(_LISTS[meaning][kind].split())
