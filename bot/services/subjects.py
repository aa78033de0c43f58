"""Whether two texts tell of one subject, by the words that they share. It needs no model."""

from collections import Counter
from math import hypot, sqrt

from summarizer.text.words import can_end_sentence, tokenize_typed, word_list

MOST_CHARACTERS_READ = 4_096
STEM_CHARACTERS = 5
SHORTEST_TELLING_WORD = 4
# Two parts of one article seldom score less, and two articles seldom more.
LEAST_LIKENESS = 0.15


def share_a_subject(one: str, other: str) -> bool:
    return likeness(one, other) >= LEAST_LIKENESS


def likeness(one: str, other: str) -> float:
    """The cosine of the two texts' stems, from 0 to 1."""
    first, second = _stems(one), _stems(other)
    shared = sum(weight * second.get(stem, 0) for stem, weight in first.items())
    return shared and shared / (hypot(*first.values()) * hypot(*second.values()))


def _stems(text: str) -> dict[str, float]:
    common = word_list("leaning_openers") | word_list("common_words")
    counts = Counter(
        word[:STEM_CHARACTERS]
        for word in tokenize_typed(text[:MOST_CHARACTERS_READ])
        if len(word) >= SHORTEST_TELLING_WORD and word not in common and not can_end_sentence(word)
    )
    return {stem: sqrt(count) for stem, count in counts.items()}
