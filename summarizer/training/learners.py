"""The parts of the default model that learn from human extracts.

Each returns the part, and its estimates for the training articles as made without them. What is
fitted on top of those estimates then trusts them only as far as they hold for new articles.
"""

import warnings
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler

from summarizer.analysis.document import Document, standardised
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.style import Style, shape, wording
from summarizer.evaluation.examples import Example
from summarizer.fitting.ridge import Array
from summarizer.scorers.cue import Cue
from summarizer.scorers.salience import Salience, signals

_STYLE_PENALTY = 0.7
_SHAPE_FREEDOM = np.array([100, 0.5, 2, 0.5])  # the constant, first, is hardly penalised
_HIDDEN_UNITS = 16
_PASSES = 12
_COPIES = 3  # of a sentence of average importance
_CUE_PENALTY = 200.0


def fit_style(examples: Sequence[Example], lexicon: Lexicon) -> tuple[Style, Array]:
    """Ridge regression in its dual form, which gives leave-one-out estimates for free."""
    documents = [example.document for example in examples]
    rows = [document.tokens.rows for document in documents]
    words = sparse.csr_matrix(
        (
            np.concatenate([*map(wording, documents)]),
            np.concatenate(rows),
            np.cumsum([0, *map(len, rows)]),
        ),
        (len(documents), lexicon.blank_row + 1),
    )
    words.sum_duplicates()
    shapes = np.array([*map(shape, documents)])
    traits = np.array([*map(_traits, examples)])
    likeness = (words @ words.T).toarray() + shapes * _SHAPE_FREEDOM @ shapes.T
    inverse = np.linalg.inv(likeness + _STYLE_PENALTY * np.eye(len(documents)))
    dual = inverse @ traits
    style = Style((words.T @ dual).astype(np.float32), (shapes * _SHAPE_FREEDOM).T @ dual)
    return style, np.hstack([traits - dual / inverse.diagonal()[:, None], shapes[:, 1:]])


def _traits(example: Example) -> list[float]:
    words, picks = example.document.words, standardised(example.picks)
    earliness = 1 / np.sqrt(np.arange(1, len(words) + 1))
    traits = (
        words @ example.picks / words.sum(),
        standardised(words)[1:] @ picks[1:] / len(words),
        standardised(earliness) @ picks / len(words),
    )
    return [*map(float, traits)]


def fit_salience(
    examples: Sequence[Example],
    style: Style,
    styles: Array,
    picks: Array,
    importance: Array,
    folds: NDArray[np.intp],
    seed: int,
) -> tuple[Salience, Array]:
    """A small network for each fold. Side by side, they are one wide network that averages them."""
    own = [example.document.once(signals) for example in examples]
    inputs = np.hstack([np.vstack(own), styles.repeat([*map(len, own)], axis=0)])
    scaler = StandardScaler().fit(inputs)
    inputs = scaler.transform(inputs)
    estimates = np.zeros(len(picks))
    hidden, output = [], []
    for fold in np.unique(folds):
        seen = folds != fold
        # Copies stand in for sample weights, which the scikit-learn that bnltk pins lacks here.
        rows = np.flatnonzero(seen).repeat(np.rint(_COPIES * importance[seen]).astype(np.intp))
        network = MLPRegressor(
            hidden_layer_sizes=(_HIDDEN_UNITS,),
            alpha=1,
            learning_rate_init=0.003,
            batch_size=min(200, len(rows)),
            max_iter=_PASSES,
            random_state=seed + int(fold),
        )
        # Stopping early is part of the regularisation.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            network.fit(inputs[rows], picks[rows])
        estimates[~seen] = network.predict(inputs[~seen])
        unscaled = network.coefs_[0] / scaler.scale_[:, None]
        hidden.append(np.vstack([unscaled, network.intercepts_[0] - scaler.mean_ @ unscaled]))
        output.append(network.coefs_[1][:, 0])
    return Salience(style, np.hstack(hidden), np.concatenate(output) / len(output)), estimates


def fit_cue(
    examples: Sequence[Example],
    lexicon: Lexicon,
    unexplained: Array,
    importance: Array,
    folds: NDArray[np.intp],
) -> tuple[Cue, Array]:
    """Fitted on word vectors, so that a word also learns from the words that are used like it."""
    vectors = lexicon.vectors.astype(np.float32)
    vectors /= np.linalg.norm(vectors[0])
    inputs = np.vstack([_sentence_vectors(example.document, vectors) for example in examples])
    estimates = np.zeros(len(inputs))
    directions = []
    for fold in np.unique(folds):
        seen = folds != fold
        model = Ridge(_CUE_PENALTY).fit(inputs[seen], unexplained[seen], importance[seen])
        estimates[~seen] = inputs[~seen] @ model.coef_
        directions.append(model.coef_)
    return Cue((vectors @ np.mean(directions, axis=0)).astype(np.float32)), estimates


def _sentence_vectors(document: Document, vectors: NDArray[np.float32]) -> Array:
    tokens = document.tokens
    sums = np.add.reduceat(vectors[tokens.rows[tokens.order]], tokens.starts)
    return np.asarray(sums / np.sqrt(tokens.lengths)[:, None])[: document.size]
