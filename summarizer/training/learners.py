"""The parts of the default model that learn from human extracts.

Each returns the part, and its estimates for the training articles as made without them. What is
fitted on top of those estimates then trusts them only as far as they hold for new articles.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor

from summarizer.analysis.document import Document, standardised
from summarizer.analysis.judging.reader import Network
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.style import Style, shape, wording
from summarizer.evaluation.examples import Example
from summarizer.fitting.ridge import Array
from summarizer.scorers.cue import Cue
from summarizer.training.networks import averaged, fit_network

_STYLE_PENALTY = 0.7
_SHAPE_FREEDOM = np.array([100, 0.5, 2, 0.5])  # the constant, first, is hardly penalised
_HIDDEN_UNITS = 16
_PASSES = 20
_COPIES = 3  # of a sentence of average importance
_CUE_PENALTY = 200.0


def fit_style(examples: Sequence[Example], lexicon: Lexicon) -> tuple[Style, Array]:
    """Ridge regression in its dual form, which gives leave-one-out estimates for free."""
    documents = [example.document for example in examples]
    rows = [np.minimum(document.terms.rows, lexicon.blank_row) for document in documents]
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
    inputs: Array, picks: Array, importance: Array, folds: NDArray[np.intp], seed: int
) -> tuple[Network, Array]:
    """`inputs` is sentence x input. A small network is fitted for each fold."""
    estimates, networks = np.zeros(len(picks)), []
    for fold in np.unique(folds):
        seen = folds != fold
        # Copies stand in for sample weights, which the scikit-learn that bnltk pins lacks here.
        rows = np.flatnonzero(seen).repeat(np.rint(_COPIES * importance[seen]).astype(np.intp))
        learner = MLPRegressor(
            hidden_layer_sizes=(_HIDDEN_UNITS,),
            alpha=1,
            learning_rate_init=0.003,
            max_iter=_PASSES,
            random_state=seed + int(fold),
        )
        networks.append(fit_network(learner, inputs[rows], picks[rows]))
        estimates[~seen] = networks[-1](inputs[~seen].T)[0]
    return averaged(networks), estimates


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
    sums = tokens.sum_rows(vectors[tokens.rows])
    return np.asarray(sums / np.sqrt(tokens.lengths)[:, None])[: document.size]
