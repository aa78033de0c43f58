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
    candidates = _undoubted(document, model) if document.doubtful else model.candidates(document)
    return Ranking(document, model, vector, values, vector @ values, candidates)


def _undoubted(document: Document, model: Model) -> Candidates:
    body = document.outline.body
    doubtful = [at for at, index in enumerate(body) if index in document.doubtful]
    barred = model.candidates(document.requiring([])).barring(doubtful).barred
    if len(barred) == document.size:
        raise refusal(Cause.POOR_READ)
    # A notice that cannot show its deadline still has something to say.
    lost = {body[at] for at in barred}
    required = [index for index in document.form.required if index not in lost]
    return model.candidates(document.requiring(required)).barring(doubtful)
