"""Fits the default model on human extracts: the style, two learned scorers, and the weights."""

import hashlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import standardised
from summarizer.analysis.judging.reader import Reader
from summarizer.analysis.repeats import newness
from summarizer.analysis.toolkit import Toolkit
from summarizer.errors import SetupError
from summarizer.evaluation.examples import Example, assign_folds
from summarizer.fitting.human_extracts import HumanExtract, write_human_extracts
from summarizer.fitting.ridge import Array, fit_weights, pick_rows
from summarizer.model.models import DefaultModel
from summarizer.model_files import ModelFiles
from summarizer.scorers import FIXED_SCORERS
from summarizer.scorers.facts import Facts
from summarizer.scorers.salience import Salience, salience_inputs, words_gained
from summarizer.training.learners import fit_cue, fit_salience, fit_style

LEAST_ARTICLES = 20
_INNER_FOLDS = 8
_PENALTY = 300.0
# Of the weights. People's extracts favour a kind of sentence, and say little of the facts kept.
_FACTS_SHARE = 0.54
# Extracts that correlate with facts less than this have another aim, which is then followed.
_SOME_AGREEMENT = 0.2
# The other scorers partly repeat facts, so at their full fitted weights they would count twice.
_TRUST_IN_OTHERS = 0.3


class Fit:
    """`values` has each article's sentence x scorer values, from learners that never saw it."""

    def __init__(
        self, examples: Sequence[Example], toolkit: Toolkit, reader: Reader, seed: int
    ) -> None:
        if len({example.group for example in examples}) < LEAST_ARTICLES:
            raise SetupError(f"Fitting needs at least {LEAST_ARTICLES} articles with extracts.")
        sizes = [example.document.size for example in examples]
        folds = assign_folds(examples, _INNER_FOLDS, seed).repeat(sizes)
        picks = np.concatenate([example.picks for example in examples])
        importance = sentence_importance(examples)

        style, styles = fit_style(examples, toolkit.lexicon)
        documents = [example.document for example in examples]
        inputs = np.hstack(
            [
                salience_inputs(each, reader, own)
                for each, own in zip(documents, styles, strict=True)
            ]
        )
        network, saliences = fit_salience(inputs.T, picks, importance, folds, seed)
        cue, cues = fit_cue(examples, toolkit.lexicon, picks - saliences, importance, folds)
        words = np.concatenate([document.words for document in documents])
        saliences *= np.concatenate([*map(newness, documents)])
        facts = np.concatenate([*map(Facts(reader), documents)])
        learned = np.split(
            np.array([cues * words, words_gained(saliences, words), facts]),
            np.cumsum(sizes)[:-1],
            axis=1,
        )
        self.values = [
            standardised(np.vstack([*map(example.document.once, FIXED_SCORERS.values()), own])).T
            for example, own in zip(examples, learned, strict=True)
        ]
        by_name = _default_weights(examples, self.values)
        salience = Salience(reader, style, network)
        self.model = DefaultModel.of("fitted", toolkit, by_name, cue, salience)


def _default_weights(examples: Sequence[Example], values: Sequence[Array]) -> dict[str, float]:
    """Facts have a set share. The rest starts from salience, which was fitted to these picks."""
    names = [*FIXED_SCORERS, "cue", "salience", "facts"]
    wanted = [standardised(words_gained(e.picks, e.document.words)) for e in examples]

    def column(name: str) -> list[Array]:
        return [own[:, [names.index(name)]] for own in values]

    salience = column("salience")
    [share] = weights_from_extracts(examples, salience, wanted)
    unexplained = [own - share * each[:, 0] for own, each in zip(wanted, salience, strict=True)]
    weights = _TRUST_IN_OTHERS * weights_from_extracts(examples, values, unexplained)
    weights[names.index("salience")] += share
    [agreement] = weights_from_extracts(examples, column("facts"), wanted)
    facts_share = _FACTS_SHARE * np.clip(agreement / _SOME_AGREEMENT, 0, 1)
    weights *= (1 - facts_share) / np.abs(weights).sum()
    weights[names.index("facts")] += facts_share
    return dict(zip(names, weights.round(4).tolist(), strict=True))


def sentence_importance(examples: Sequence[Example]) -> Array:
    """A mistake costs more on a long sentence, and less in a long article."""
    importance = np.concatenate([np.sqrt(e.document.words / e.document.size) for e in examples])
    return np.asarray(importance / importance.mean())


def weights_from_extracts(
    examples: Sequence[Example], values: Sequence[Array], wanted: Sequence[Array] = ()
) -> Array:
    """`wanted` has what each article's scores should follow. By default that is its picks."""
    rows, targets = zip(*map(pick_rows, values, wanted or [e.picks for e in examples]), strict=True)
    importance = sentence_importance(examples)
    return fit_weights(np.vstack(rows), np.concatenate(targets), importance, _PENALTY)


def cross_validate(
    examples: Sequence[Example], model: DefaultModel, folds: int, seed: int
) -> list[DefaultModel]:
    """For each example, a model fitted without it or any of its group."""
    fold_of = assign_folds(examples, folds, seed)
    models = {
        fold: Fit(
            [e for e, own in zip(examples, fold_of, strict=True) if own != fold],
            model.toolkit,
            model.salience.reader,
            seed,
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
        "salience_hidden": model.salience.network.hidden,
        "salience_output": model.salience.network.output,
        "style_by_word": model.salience.style.by_word,
        "style_by_shape": model.salience.style.by_shape,
    }
    build = hashlib.sha256(model.salience.reader.network.hidden.tobytes())
    for name, array in arrays.items():
        files.write_array(name, array)
        build.update(array.tobytes())
    write_human_extracts(files, as_numbers(fit, examples))
    files.write_lines("fitted_articles", sorted({example.digest for example in examples}))
    files.write_json("model", {"build": build.hexdigest()[:10], "weights": dict(model.weights)})
