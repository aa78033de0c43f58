"""The eight-way category classifier."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.terms import Terms
from summarizer.model_files import ModelFiles

CATEGORIES = (
    "accident",
    "bangladesh",
    "crime",
    "economics",
    "entertainment",
    "international",
    "politics",
    "sports",
)
_SURE = 0.6


class Category(NamedTuple):
    name: str
    is_sure: bool


class Classifier:
    """Logistic regression on TF-IDF, trained by scikit-learn and run from its arrays."""

    def __init__(self, files: ModelFiles) -> None:
        self._idf = files.array("category_idf")  # zero for the terms that it ignores
        self._weights = files.array("category_weights")
        self._intercepts = files.array("category_intercepts")

    def classify(self, terms: Terms) -> Category:
        values = term_weights(terms, self._idf)
        logits = values @ self._weights.take(terms.rows, axis=0, mode="clip") + self._intercepts
        best = logits.argmax()
        return Category(CATEGORIES[best], bool(np.exp(logits - logits[best]).sum() < 1 / _SURE))


def term_weights(terms: Terms, idf: NDArray[np.float32]) -> NDArray[np.float64]:
    """Sublinear TF-IDF of unit length. Clipping sends new stems to the blank row."""
    values: NDArray[np.float64] = (1 + np.log(terms.counts)) * idf.take(terms.rows, mode="clip")
    return values / (float(values @ values) ** 0.5 or 1)
