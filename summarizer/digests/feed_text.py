"""Takes off what a feed puts around a lead, and tells a whole sentence from one cut short."""

import re

from summarizer.stories import Report
from summarizer.text.normalise import normalise
from summarizer.text.words import can_end_sentence, is_word, tokenize_typed, words_of

_SECTION = re.compile(r"\A\s*\[[^\[\]\n]{1,30}\]\s*")
_LONGEST_TAIL = 60
# Dots, a link to the rest, or both.
_TAIL = re.compile(
    r"(?:(?:\.{3,}|…+)\]?|(?<=[।?!’”]))\s*"
    r"(?:(?:বিস্তারিত|আর[ওো] প\S{1,2}ুন|read more)(?: প\S{1,2}ুন)?\W{0,4})?\Z",
    re.IGNORECASE,
)
_LAST_CHARACTERS = 40


def own_text(report: Report) -> str:
    """A slice of its text, or nothing if that only repeats the title."""
    text = _SECTION.sub("", report.text).strip()
    if tail := _TAIL.search(text, max(len(text) - _LONGEST_TAIL, 0)):
        text = text[: tail.start()].rstrip(" [")
    title = report.title or ""
    is_title = len(text) < 2 * len(title) and words_of(normalise(text)) == words_of(
        normalise(title)
    )
    return "" if is_title else text


def is_whole(sentence: str) -> bool:
    """Whether it ends as a statement does. A dot may only be that of an abbreviation."""
    if sentence.endswith("।"):
        return True
    tokens = tokenize_typed(sentence[-_LAST_CHARACTERS:])
    last = max((at for at, token in enumerate(tokens) if is_word(token)), default=None)
    if last is None:
        return False
    marks = "".join(tokens[last + 1 :])
    if ".." in marks or "…" in marks or "?" in marks:
        return False
    is_stopped = any(mark in marks for mark in ".!|’”\"'")
    return "।" in marks or (is_stopped and can_end_sentence(tokens[last]))
