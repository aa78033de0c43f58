"""Fits the default model on human extracts: the style, two learned scorers, and the weights."""

import hashlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import standardised
from summarizer.analysis.toolkit import Toolkit
from summarizer.errors import SetupError
from summarizer.evaluation.examples import Example, assign_folds
from summarizer.fitting.human_extracts import HumanExtract, write_human_extracts
from summarizer.fitting.ridge import Array, fit_weights, pick_rows
from summarizer.model.models import DefaultModel
from summarizer.model_files import ModelFiles
from summarizer.scorers import FIXED_SCORERS
from summarizer.training.learners import fit_cue, fit_salience, fit_style

LEAST_ARTICLES = 20
_INNER_FOLDS = 8
_PENALTY = 300.0


class Fit:
    """`values` has each article's sentence x scorer values, from learners that never saw it."""

    def __init__(self, examples: Sequence[Example], toolkit: Toolkit, seed: int) -> None:
        if len({example.group for example in examples}) < LEAST_ARTICLES:
            raise SetupError(f"Fitting needs at least {LEAST_ARTICLES} articles with extracts.")
        sizes = [example.document.size for example in examples]
        folds = assign_folds(examples, _INNER_FOLDS, seed).repeat(sizes)
        picks = np.concatenate([example.picks for example in examples])
        importance = sentence_importance(examples)

        style, styles = fit_style(examples, toolkit.lexicon)
        salience, saliences = fit_salience(examples, style, styles, picks, importance, folds, seed)
        cue, cues = fit_cue(examples, toolkit.lexicon, picks - saliences, importance, folds)
        learned = np.split(np.array([cues, saliences]), np.cumsum(sizes)[:-1], axis=1)
        self.values = [
            standardised(np.vstack([*map(example.document.once, FIXED_SCORERS.values()), own])).T
            for example, own in zip(examples, learned, strict=True)
        ]
        weights = weights_from_extracts(examples, self.values)
        names = [*FIXED_SCORERS, "cue", "salience"]
        by_name = dict(zip(names, (weights / np.abs(weights).sum()).round(4).tolist(), strict=True))
        self.model = DefaultModel.of("fitted", toolkit, by_name, cue, salience)


def sentence_importance(examples: Sequence[Example]) -> Array:
    """A mistake costs more on a long sentence, and less in a long article."""
    importance = np.concatenate([np.sqrt(e.document.words / e.document.size) for e in examples])
    return np.asarray(importance / importance.mean())


def weights_from_extracts(examples: Sequence[Example], values: Sequence[Array]) -> Array:
    rows, targets = zip(*map(pick_rows, values, (e.picks for e in examples)), strict=True)
    importance = sentence_importance(examples)
    return fit_weights(np.vstack(rows), np.concatenate(targets), importance, _PENALTY)


def cross_validate(
    examples: Sequence[Example], toolkit: Toolkit, folds: int, seed: int
) -> list[DefaultModel]:
    """For each example, a model fitted without it or any of its group."""
    fold_of = assign_folds(examples, folds, seed)
    models = {
        fold: Fit(
            [e for e, own in zip(examples, fold_of, strict=True) if own != fold], toolkit, seed
        )
        for fold in np.unique(fold_of)
    }
    return [models[fold].model for fold in fold_of]


def as_numbers(fit: Fit, examples: Sequence[Example]) -> list[HumanExtract]:
    return [
        HumanExtract(values, example.picks, fit.model.candidates(example.document))
        for example, values in zip(examples, fit.values, strict=True)
    ]


def save_fit(files: ModelFiles, fit: Fit, examples: Sequence[Example]) -> None:
    model = fit.model
    arrays: dict[str, NDArray[np.floating]] = {
        "cue": model.cue.by_word,
        "salience_hidden": model.salience.hidden,
        "salience_output": model.salience.output,
        "style_by_word": model.salience.style.by_word,
        "style_by_shape": model.salience.style.by_shape,
    }
    build = hashlib.sha256()
    for name, array in arrays.items():
        files.write_array(name, array)
        build.update(array.tobytes())
    write_human_extracts(files, as_numbers(fit, examples))
    files.write_lines("fitted_articles", sorted({example.digest for example in examples}))
    files.write_json("model", {"build": build.hexdigest()[:10], "weights": dict(model.weights)})
