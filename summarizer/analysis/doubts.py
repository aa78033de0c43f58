"""Which sentences hold a number that OCR may have misread."""

from bisect import bisect
from collections.abc import Sequence

from summarizer.analysis.outline import Outline
from summarizer.text.normalise import Span


def find_doubts(outline: Outline, numbers: Sequence[Span]) -> tuple[Outline, frozenset[int]]:
    """The outline, without its title if that has such a number, and the sentences that do."""
    text, title, starts = outline.text, outline.title or "", [start for start, _ in outline.spans]
    sentences = set()
    for start, end in numbers:
        index = bisect(starts, end - 1) - 1
        is_in_sentence = index >= 0 and start < outline.spans[index][1]
        if is_in_sentence:
            sentences.add(index)
        # A headline is no sentence, while a notice's subject may be part of one.
        may_be_title = not is_in_sentence or title in text[slice(*outline.spans[index])]
        if may_be_title and text[start:end] in title:
            outline = outline._replace(title=None)
    return outline, frozenset(sentences)
