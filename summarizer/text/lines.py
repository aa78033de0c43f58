"""Tells a line break that ends a heading or list item from one that wraps a sentence."""

import re
from typing import NamedTuple

from summarizer.text.abbreviations import is_abbreviation
from summarizer.text.boilerplate import LIST_MARKER, is_dateline, is_label
from summarizer.text.ornaments import EMOJI, FOOTNOTE, without_ornaments
from summarizer.text.words import can_end_sentence, word_before, word_list, words_of

_CLOSED = re.compile(rf"[।?!](?:[\s’”\"')\]»*_]|{FOOTNOTE}){{0,7}}$")
# A Markdown heading, a row of hashtags, or a line all in bold.
_SET_APART = re.compile(r"#|([*_]{1,2})[^*_]+\1$")
_ENDS_IN_MARK = re.compile(f"[|{EMOJI}]")
_UNSPACED_LINE_END = re.compile(r"\S[\r\n]")
_FIRST_ITEMS = re.compile(r"[^\d(]|[১-৫1-5]\D|\([১1ক-ঞa-h]\)")
_CONJUNCTIONS = frozenset({"ও", "এবং", "যে", "বা", "কিন্তু", "অথবা", "আর"})
_LONGEST_HEADING = 90
_NARROWEST_COLUMN = 18
# Proportional fonts fit differing numbers of letters on a full line.
_FULL_SHARE = 0.75
_NEARLY_FULL_SHARE = 0.6
_WIDEST_QUANTILE = 0.9  # a link or a table row may be wider than the column
_LEAST_BROKEN_SHARE = 1 / 6  # of a wrapped text's lines, those that stop mid-sentence
_LONGEST_SPACED_HEADING = 60  # wrapping leaves a space at a line's end more often than typing does
_LONGEST_ITEM_NUMBER = len("(১২)")
_LONGEST_LEAD = 300
_STEM = 4  # characters
_ENOUGH_EVIDENCE = 6


class _OpenLine(NamedTuple):
    """A line with no closing mark."""

    text: str
    number: int  # among the lines that have text
    end: int
    following: str  # the start of the next such line
    reach: int  # its width, were the next line's first word on it
    ends_on_verb: bool
    ends_in_space: bool
    before_blank: bool


class _Column(NamedTuple):
    """The reach of a hard-wrapped text's full lines."""

    usual: float
    least: float


def hard_breaks(text: str) -> list[int]:
    """Where lines of a normalised text close a sentence, heading or item with no closing mark."""
    lines, every = _unclosed_lines(text)
    column = _find_column(lines, every) if len(lines) > 1 else None
    breaks = []
    carried, carried_to = "", None
    for line in lines:
        so_far = f"{carried} {line.text}" if carried_to == line.number else line.text
        if _runs_on(line, so_far, column):
            has_stopped = line.text[-1] == "." and not is_abbreviation(
                word_before(so_far, len(so_far) - 1)
            )
            carried = "" if has_stopped else so_far[-_LONGEST_HEADING:]
            carried_to = line.number + 1
        else:
            breaks.append(line.end)
    return breaks


def _unclosed_lines(text: str) -> tuple[list[_OpenLine], list[str]]:
    """Those lines, and all that have text."""
    lines: list[_OpenLine] = []
    every: list[str] = []
    start, pending_end, pending = 0, 0, ""
    for raw in text.splitlines(keepends=True):
        if line := raw.strip():
            if pending:
                lines.append(_describe(pending, len(every) - 1, pending_end, line, start))
            is_closed = line[-1] == "।" or _CLOSED.search(line)
            pending, pending_end = "" if is_closed else raw, start + len(raw)
            every.append(line)
        start += len(raw)
    # A space that follows every line, the closed ones too, is no sign of wrapping.
    if 0 < len(lines) < len(every) - 1 and not _UNSPACED_LINE_END.search(text):
        lines = [line._replace(ends_in_space=False) for line in lines]
    return lines, every


def _describe(raw: str, number: int, end: int, following: str, following_start: int) -> _OpenLine:
    spaced = raw.rstrip("\r\n")
    text, following = spaced.strip(), following[:_LONGEST_LEAD]
    return _OpenLine(
        text,
        number,
        end,
        following,
        reach=len(text) + 1 + len(following.split(maxsplit=1)[0]),
        ends_on_verb=can_end_sentence(word_before(text, len(text))),
        ends_in_space=spaced[-1].isspace(),
        before_blank=following_start > end,
    )


def _find_column(unclosed: list[_OpenLine], every: list[str]) -> _Column | None:
    widest = sorted(map(len, every))[int(len(every) * _WIDEST_QUANTILE)]
    full = [
        line
        for line in unclosed
        if line.reach >= _NEARLY_FULL_SHARE * widest and not line.before_blank
    ]
    broken = sum(not line.ends_on_verb for line in full)
    listed = sum(LIST_MARKER.match(line.following) is not None for line in full)
    # One long unclosed line may be a headline, and lines that end on verbs are sentences.
    if broken < max(2, len(full) / 2, len(every) * _LEAST_BROKEN_SHARE) or listed > len(full) / 2:
        return None
    reaches = sorted(line.reach for line in full)
    usual, low = reaches[len(reaches) // 2], reaches[len(reaches) // 4]
    spread = usual - low + 1
    # A line more than two spreads under the lower quartile is an outlier, and so not full.
    return _Column(usual, low - 2 * spread) if widest >= _NARROWEST_COLUMN else None


def _runs_on(line: _OpenLine, so_far: str, column: _Column | None) -> bool:
    """`so_far` is the line with those that wrap into it."""
    if _SET_APART.match(line.text) or _SET_APART.match(line.following):
        return False
    if _ENDS_IN_MARK.match(line.text[-1]):
        return False
    is_full = column is not None and not line.before_blank and _is_full(line, column)
    if LIST_MARKER.match(line.following):
        # In wrapped text, an age or a sentence's last number can start a line: (৩২), ৪০।
        return is_full and not _FIRST_ITEMS.match(line.following)
    if not is_full and _is_label(line.following):
        return False
    if is_label(line.text) and not (is_full and is_dateline(line.text)):
        is_brimful = is_full and column is not None and line.reach >= column.usual
        return is_brimful and not _is_label(line.following)
    if is_full or line.text[-1] in ",;" or line.text.rpartition(" ")[2] in _CONJUNCTIONS:
        return True
    if line.before_blank or line.ends_on_verb or line.text.endswith(("..", "…")):
        return False
    # A heading is short, has no full stop, and does not follow a sentence on its line.
    longest = _LONGEST_SPACED_HEADING if line.ends_in_space else _LONGEST_HEADING
    if len(so_far) > longest or line.text.endswith(".") or "।" in so_far[_LONGEST_ITEM_NUMBER:]:
        return True
    return "।" in line.following and _is_cut_short(line)


def _is_cut_short(line: _OpenLine) -> bool:
    """Whether a line that could be a heading reads on into the sentence under it.

    The points are those of a logistic regression, rounded, that told real headlines from real
    leads cut at a random word.
    """
    words, rest = words_of(line.text), words_of(line.following.partition("।")[0])
    if len(words) < 2 or not rest or not without_ornaments(line.text).endswith(words[-1]):
        return False
    prose = word_list("prose_words")
    points = (
        3 * (words[-1] in word_list("never_last"))
        + words[-1].endswith(("ের", "ার", "ির", "ীর", "কে"))
        + 3 * (rest[0] in word_list("never_first") or can_end_sentence(rest[0]))
        + 2 * (not prose.isdisjoint(words))
        - (rest[0] in prose)
        - any(map(can_end_sentence, words))
        - 2 * (len(words) < 4)
        + (len(rest) < 8 and not line.number)  # too short for a lead
        + (len(rest) < 6)
        + (len(words) > 4 and "," not in line.text and ":" not in line.text)
    )
    if line.number:
        return points + 1 >= _ENOUGH_EVIDENCE
    # A lead repeats its headline's words, while the halves of one sentence share few.
    shared = {word[:_STEM] for word in words if len(word) > 2} & {word[:_STEM] for word in rest}
    return points + max(0, 4 - 2 * len(shared)) >= _ENOUGH_EVIDENCE


def _is_label(following: str) -> bool:
    return is_label(following[:_LONGEST_HEADING])


def _is_full(line: _OpenLine, column: _Column) -> bool:
    # A first line is so often a headline that it gets no benefit of the doubt.
    return line.reach >= max(_FULL_SHARE * column.usual, 0 if line.number else column.least)
