"""Gives each sentence of a document a score: the weighted sum of its scorers' values."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document, Values
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause
from summarizer.model import Model
from summarizer.selection import Candidates


class Ranking(NamedTuple):
    document: Document
    model: Model
    weights: NDArray[np.float64]  # in the order of the model's scorers
    values: NDArray[np.float64]  # scorer x sentence
    scores: Values
    candidates: Candidates


def rank(document: Document, model: Model, weights: Mapping[str, float] | None = None) -> Ranking:
    """Raises RefusedError if doubtful numbers leave no sentence that can be shown."""
    vector, values = model.weight_vector(weights), model.values(document)
    candidates = model.candidates(document)
    if document.doubtful:
        body = enumerate(document.outline.body)
        candidates = candidates.barring(at for at, index in body if index in document.doubtful)
        if len(candidates.barred) == document.size:
            raise refusal(Cause.POOR_READ)
    return Ranking(document, model, vector, values, vector @ values, candidates)
