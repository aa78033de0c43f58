"""Which words are short forms, so that a dot or a visarga after them is no punctuation."""

from functools import cache

from summarizer.text.words import word_list

_LEAST_CLIPPED = 2  # characters


def is_abbreviation(word: str) -> bool:
    return word.lower() in _abbreviations() or (len(word) == 1 and not word.isdigit())


@cache
def _abbreviations() -> frozenset[str]:
    clipped = {
        word[:length]
        for word in word_list("clipped_words")
        for length in range(1, len(word) - _LEAST_CLIPPED + 1)
    }
    listed = word_list("abbreviations") | word_list("titles")
    return listed | clipped - word_list("unclipped_words")
