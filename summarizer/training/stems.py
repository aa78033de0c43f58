"""Learns each word's stem: an ending comes off only if the corpus shows that it is one."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from summarizer.text.endings import UNMISTAKABLE, splits

_LEAST_COSINE = 0.35
_BENEFIT_OF_DOUBT = 0.15
# A stem may be this many times rarer than its inflected form.
_RARITY = 25


def learn_stems(
    words: list[str], counts: Mapping[str, int], vectors: NDArray[np.float32]
) -> NDArray[np.int32]:
    """For each word, the row of its stem."""
    rows = {word: row for row, word in enumerate(words)}
    stems = np.arange(len(words), dtype=np.int32)
    for word in sorted(words, key=len):  # so that a base has its own stem by now
        likeness = {
            rows[base]: float(vectors[rows[word]] @ vectors[rows[base]])
            + _BENEFIT_OF_DOUBT * (ending in UNMISTAKABLE)
            for base, ending in splits(word)
            if base in rows
            and counts[base] * _RARITY >= counts[word]
            and not _takes_endings_itself(word, ending, counts)
        }
        if likeness and max(likeness.values()) >= _LEAST_COSINE:
            stems[rows[word]] = stems[max(likeness, key=likeness.__getitem__)]
    return stems


def _takes_endings_itself(word: str, ending: str, counts: Mapping[str, int]) -> bool:
    """সরকারের and মনিরের show that the র of সরকার and মনির is no genitive."""
    if ending[-1] in "র়ই":
        inflected = counts.get(word + "ের", 0) + counts.get(word + "য়ের", 0)
    elif ending == "রা":
        inflected = counts.get(word + "র", 0)
    else:
        return False
    return inflected * 100 > counts[word]
