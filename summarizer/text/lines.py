"""Tells a line break that ends a heading or list item from one that wraps a sentence."""

import re
from statistics import median
from typing import NamedTuple

from summarizer.text.labels import LIST_MARKER, is_dateline, is_label
from summarizer.text.normalise import BLANKS, INVISIBLE, normalise
from summarizer.text.words import can_end_sentence, word_before

_CLOSED = re.compile(rf"[।৷॥?!|][\s’”\"')\]»{INVISIBLE}]*$")
_FIRST_ITEMS = re.compile(r"[^\d(]|[১-৫1-5]\D|\([১1ক-ঞa-h]\)")
_HAS_DANDA = re.compile("[।৷]")
_CONJUNCTIONS = frozenset({"ও", "এবং", "যে", "বা", "কিন্তু", "অথবা", "আর"})
_LONGEST_HEADING = 90
_NARROWEST_COLUMN = 18
# Proportional fonts fit differing numbers of letters on a full line.
_FULL_SHARE = 0.75


class _Line(NamedTuple):
    text: str  # normalised, so that every spelling of a line is equally long
    end: int
    ends_in_space: bool
    following: str  # the next line that has text
    before_blank: bool

    @property
    def reach(self) -> int:
        """How wide the line would be with the next line's first word on it."""
        return len(self.text) + 1 + len(self.following.split(maxsplit=1)[0])

    @property
    def last_word(self) -> str:
        return word_before(self.text, len(self.text))


def hard_breaks(text: str) -> list[int]:
    """Where lines end that close a sentence, heading or item without a closing mark."""
    lines = _unclosed_lines(text)
    if not lines:
        return []
    width = _wrap_width(text, lines)
    return [line.end for line in lines if not _runs_on(line, width)]


def _unclosed_lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    end = 0
    pending: tuple[str, int, bool] | None = None
    before_blank = False
    for raw in text.splitlines(keepends=True):
        end += len(raw)
        line = raw.strip(BLANKS)
        if not line:
            before_blank = True
            continue
        if pending and (following := normalise(line[:80]).strip()):
            lines.append(_Line(*pending, following, before_blank))
        closed = line[-1] == "।" or _CLOSED.search(line[-8:])
        pending = None if closed else (normalise(line).strip(), end, raw.rstrip("\r\n")[-1] == " ")
        before_blank = False
    return lines


def _wrap_width(text: str, unclosed: list[_Line]) -> float | None:
    """The usual reach of a full line, if the text is hard-wrapped."""
    lengths = sorted(len(line) for line in normalise(text).splitlines() if line.strip())
    widest = lengths[len(lengths) * 9 // 10]
    full = [line for line in unclosed if line.reach >= 0.6 * widest and not line.before_blank]
    broken = [line for line in full if not can_end_sentence(line.last_word)]
    listed = [line for line in full if LIST_MARKER.match(line.following)]
    # One long unclosed line may be a headline, and lines that end on verbs are sentences.
    if len(broken) < max(2, len(full) / 2, len(lengths) / 6) or len(listed) > len(full) / 2:
        return None
    return median(line.reach for line in full) if widest >= _NARROWEST_COLUMN else None


def _runs_on(line: _Line, width: float | None) -> bool:
    is_full = width is not None and line.reach >= _FULL_SHARE * width and not line.before_blank
    if LIST_MARKER.match(line.following):
        # In wrapped text, an age or a sentence's last number can start a line: (৩২), ৪০।
        return is_full and not _FIRST_ITEMS.match(line.following)
    if not is_full and is_label(line.following):
        return False
    if is_label(line.text) and not (is_full and is_dateline(line.text)):
        return is_full and line.reach >= (width or 0) and not is_label(line.following)
    if is_full or line.text[-1:] in ",;" or line.last_word in _CONJUNCTIONS:
        return True
    if line.before_blank or line.text.endswith(("..", "…")) or can_end_sentence(line.last_word):
        return False
    # A heading is short, has no full stop, and does not follow a sentence on its line.
    return (
        len(line.text) > (_LONGEST_HEADING * 2 / 3 if line.ends_in_space else _LONGEST_HEADING)
        or line.text.endswith(".")
        or _HAS_DANDA.search(line.text, 4) is not None
    )
