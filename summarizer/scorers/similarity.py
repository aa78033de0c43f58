"""The paper's similarity scorer: the sum of a sentence's cosines with every other one."""

import numpy as np

from summarizer.analysis.document import Document, Values
from summarizer.analysis.lexicon import Kind


def score(document: Document) -> Values:
    tokens = document.tokens
    vectors = document.vectors.astype(np.float32)
    vectors[tokens.kinds < Kind.NUMBER] = 0
    sums = tokens.sum_rows(vectors)[: document.size]
    lengths = np.sqrt(np.vecdot(sums, sums))
    sums /= np.maximum(lengths, 1e-9)[:, None]
    # A sum of dot products is the dot product with the sum, so no pairs are needed.
    cosines: Values = (sums @ np.add.reduce(sums) - (lengths > 0)).astype(np.float64)
    return cosines
