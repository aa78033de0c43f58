"""Takes off what a feed puts around a lead, and tells a whole sentence from one cut short."""

from summarizer.stories import Report
from summarizer.text.feed_marks import SECTION_LABEL, without_tail
from summarizer.text.normalise import normalise
from summarizer.text.words import can_end_sentence, is_word, tokenize_typed, words_of

_LAST_CHARACTERS = 40


def own_text(report: Report) -> str:
    """A slice of its text, or nothing if that only repeats the title."""
    text = without_tail(SECTION_LABEL.sub("", report.text).strip())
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
