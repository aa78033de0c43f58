"""Text that was pasted from print, into a Word file or a page, with a paragraph for each line."""

from collections.abc import Sequence

from summarizer.text.words import is_word

_WORDS_OF_A_PRINTED_LINE = range(8, 25)


def may_be_cut(text: str) -> bool:
    """Whether a paragraph could be a printed line that breaks off in mid-sentence."""
    return (
        bool(text)
        and (is_word(text[-1]) or text[-1] == ",")
        and len(text.split()) in _WORDS_OF_A_PRINTED_LINE
    )


def join_paragraphs(texts: Sequence[str], are_cut: Sequence[bool]) -> str:
    """Cut ones get a bare line end, which the sentence splitter weighs as in any pasted text."""
    cut_end = "\n" if sum(are_cut) > 1 else "\n\n"  # one alone is a headline
    ended = zip(texts, are_cut, strict=True)
    return "".join(
        text + (cut_end if is_cut else "\n\n") for text, is_cut in ended if text
    ).rstrip()
