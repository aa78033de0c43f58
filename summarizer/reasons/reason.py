"""One reason, and its words from phrases.toml."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_SECTIONS: dict[str, dict[str, dict[str, str]]] = tomllib.loads(
    Path(__file__).with_name("phrases.toml").read_text("utf-8")
)
REASON_PHRASES = _SECTIONS["checkable"] | _SECTIONS["vague"]
_RANKS = {kind: rank for rank, kind in enumerate(REASON_PHRASES)}


class Reason(NamedTuple):
    kind: str
    other: int | None = None  # the index of the sentence that this one serves
    words: str = ""  # the sentence's own, as typed, that bear the reason out

    def rank(self) -> int:
        return _RANKS[self.kind]

    def worded(self, language: str, digits: Callable[[int], str] = str) -> str:
        number = "" if self.other is None else digits(self.other + 1)
        phrase = REASON_PHRASES[self.kind][language].format(number=number)
        return f"{phrase} (“{self.words}”)" if self.words else phrase
