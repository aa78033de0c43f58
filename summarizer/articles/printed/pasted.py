"""Text that was pasted from print, into a Word file or a page, with a paragraph for each line."""

from collections.abc import Sequence

from summarizer.text.normalise import normalise
from summarizer.text.words import can_end_sentence, is_word, word_before

_WORDS_OF_A_WIDE_LINE = range(8, 25)
_FEWEST_WORDS = 3  # in the narrowest column
_LONGEST_LINE = 200  # characters
_FULL_SHARE = 0.6  # of the widest
_CUT_SHARE = 0.1  # of the lines, among which are those of tables


def are_printed_lines(texts: Sequence[str]) -> bool:
    """Whether many break off in mid-sentence. Subheads do too, but are short and have no danda."""
    if not any("।" in text for text in texts):
        return False
    widest = max(map(len, texts))
    cut = sum(
        _breaks_off(text)
        for text in texts[:-1]
        if "। " in text or _FULL_SHARE * widest <= len(text) <= widest <= _LONGEST_LINE
    )
    return cut > max(1, _CUT_SHARE * len(texts))


def is_open(text: str) -> bool:
    """Whether it ends with no stop."""
    last = text.rstrip(")’”")[-1:]
    return bool(last) and (is_word(last) or last in ",-")


def may_be_cut(text: str) -> bool:
    """Whether a paragraph could be a printed line, whatever those around it are."""
    return is_open(text) and len(text.split()) in _WORDS_OF_A_WIDE_LINE


def join_paragraphs(texts: Sequence[str], are_cut: Sequence[bool]) -> str:
    """Cut ones get a bare line end, which the sentence splitter weighs as in any pasted text."""
    cut_end = "\n" if sum(are_cut) > 1 else "\n\n"  # one alone is a headline
    ended = zip(texts, are_cut, strict=True)
    return "".join(
        text + (cut_end if is_cut else "\n\n") for text, is_cut in ended if text
    ).rstrip()


def _breaks_off(text: str) -> bool:
    if not is_open(text) or len(words := text.split()) < _FEWEST_WORDS:
        return False
    last = normalise(words[-1])
    return not can_end_sentence(word_before(last, len(last)))
