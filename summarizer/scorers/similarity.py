"""The paper's similarity scorer: the sum of a sentence's cosines with every other one."""

import numpy as np

from summarizer.document import Document, Values


def score(document: Document) -> Values:
    directions = document.directions[: document.size]
    # A sum of dot products is the dot product with the sum, so no pairs are needed.
    others = directions.sum(axis=0) - directions
    cosines: Values = np.einsum("ij,ij->i", directions, others).astype(np.float64)
    return cosines
