"""Writes the lexicon: words, stems, stop words, vectors and clusters."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.lexicon import Kind, Lexicon, kind_by_spelling
from summarizer.model.backends.bnlp_taggers import bnlp_stop_words
from summarizer.model_files import ModelFiles
from summarizer.text.normalise import normalise
from summarizer.training.stems import learn_stems

# bnlp lists these, but in news they carry the fact.
_NOT_STOP_WORDS = frozenset(normalise("না নেই নাই নয় কোটি লক্ষ হাজার").split())


def write_lexicon(
    files: ModelFiles,
    sentences: Sequence[list[str]],
    words: list[str],
    vectors: NDArray[np.float32],
    clusters: NDArray[np.int16],
) -> Lexicon:
    stop_words = set(map(normalise, bnlp_stop_words())) - _NOT_STOP_WORDS
    kinds = [Kind.STOP_WORD if word in stop_words else kind_by_spelling(word) for word in words]
    stems = learn_stems(words, Counter(chain.from_iterable(sentences)), vectors)
    # Cosines survive rounding to bytes, and the table is a quarter of the size.
    small = (vectors * (127 / np.abs(vectors).max())).round().astype(np.int8)
    files.write_lines("words", words)
    files.write_array("stems", np.append(stems, len(words)).astype(np.int32))
    files.write_array("kinds", np.array([*kinds, Kind.CONTENT], np.uint8))
    files.write_array("vectors", np.pad(small, ((0, 1), (0, 0))))
    files.write_array("clusters", np.append(clusters, -1).astype(np.int16))
    return Lexicon(files)
