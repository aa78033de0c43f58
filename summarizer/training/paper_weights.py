"""Weights for the paper's five scorers, by its own search and by regression."""

from collections.abc import Callable, Sequence

import numpy as np

from summarizer.analysis.toolkit import Toolkit
from summarizer.evaluation.examples import Example, mean_of_sets
from summarizer.fitting.ridge import Array
from summarizer.length import Length
from summarizer.model import Model
from summarizer.training.extracts import weights_from_extracts

_HIGHEST_WEIGHT = 30


def search(quality: Callable[[Array], float], scorers: int) -> Array:
    """All start at 1, and each in turn is raised by 1 until the score falls."""
    weights = np.ones(scorers)
    best = quality(weights)
    for step in np.eye(scorers):
        while weights @ step < _HIGHEST_WEIGHT and (raised := quality(weights + step)) >= best:
            weights, best = weights + step, raised
    return weights


def fit_paper_weights(examples: Sequence[Example], toolkit: Toolkit) -> dict[str, dict[str, float]]:
    """By method: the weights, and their ROUGE-1 on the articles that they were fitted to."""
    model = Model.paper(toolkit)
    values = [model.values(example.document).T for example in examples]

    def rouge1(weights: Array) -> float:
        by_name = dict(zip(model.scorers, weights.tolist(), strict=True))
        figures = [e.rouge(e.extract(model, by_name, Length()))[0, 2] for e in examples]
        return float(mean_of_sets(examples, np.array(figures)))

    regressed = weights_from_extracts(examples, values)
    found = {
        "the paper's weights": model.weight_vector(),
        "the paper's search": search(rouge1, len(model.scorers)),
        "regression": regressed * model.weight_vector().sum() / np.abs(regressed).sum(),
    }
    return {
        method: dict(zip(model.scorers, weights.round(2).tolist(), strict=True))
        | {"ROUGE-1 as fitted": round(rouge1(weights), 3)}
        for method, weights in found.items()
    }
