"""Writes the lexicon: words, stems, stop words, vectors and clusters."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.lexicon import Kind, kind_by_spelling
from summarizer.model.backends.bnlp_taggers import bnlp_stop_words
from summarizer.model_files import ModelFiles
from summarizer.text.endings import UNMISTAKABLE, splits
from summarizer.text.normalise import normalise

# bnlp lists these, but in news they carry the fact.
_NOT_STOP_WORDS = frozenset(normalise("না নেই নাই নয় কোটি লক্ষ হাজার").split())
_LEAST_COSINE = 0.35
_BENEFIT_OF_DOUBT = 0.15
# A stem may be this many times rarer than its inflected form.
_RARITY = 25
# A word is a base itself if it is at most this many times commoner than its own genitive.
_GENITIVE_RARITY = 100


def write_lexicon(
    files: ModelFiles,
    sentences: Sequence[list[str]],
    words: list[str],
    vectors: NDArray[np.float32],
    clusters: NDArray[np.int16],
) -> None:
    stop_words = set(map(normalise, bnlp_stop_words())) - _NOT_STOP_WORDS
    kinds = [Kind.STOP_WORD if word in stop_words else kind_by_spelling(word) for word in words]
    stems = learn_stems(words, Counter(chain.from_iterable(sentences)), vectors)
    # Cosines survive rounding to bytes, and the table is a quarter of the size.
    small = (vectors * (np.iinfo(np.int8).max / np.abs(vectors).max())).round().astype(np.int8)
    files.write_lines("words", words)
    files.write_array("stems", np.append(stems, len(words)).astype(np.int32))
    files.write_array("kinds", np.array([*kinds, Kind.CONTENT], np.uint8))
    files.write_array("vectors", np.pad(small, ((0, 1), (0, 0))))
    files.write_array("clusters", np.append(clusters, -1).astype(np.int16))


def learn_stems(
    words: list[str], counts: Mapping[str, int], vectors: NDArray[np.float32]
) -> NDArray[np.int32]:
    """The row of each word's stem. An ending comes off only if the corpus shows that it is one."""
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
    return inflected * _GENITIVE_RARITY > counts[word]
