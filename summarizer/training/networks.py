"""Fits the small neural networks, a few at a time."""

import warnings
from collections.abc import Iterable

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.preprocessing import StandardScaler

from summarizer.analysis.judging.reader import Network
from summarizer.fitting.ridge import Array


def fit_network(learner: MLPClassifier | MLPRegressor, inputs: Array, targets: Array) -> Network:
    """`inputs` is example x input. The network takes them as they are, unscaled."""
    scaler = StandardScaler().fit(inputs)
    learner.set_params(batch_size=min(200, len(inputs)))
    # Stopping early is part of the regularisation.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        learner.fit(scaler.transform(inputs), targets)
    hidden = learner.coefs_[0].T / scaler.scale_
    return Network(
        np.column_stack([hidden, learner.intercepts_[0] - hidden @ scaler.mean_]).astype(
            np.float32
        ),
        np.column_stack([learner.coefs_[1].T, learner.intercepts_[1]]).astype(np.float32),
    )


def averaged(networks: Iterable[Network]) -> Network:
    """Side by side, networks are one wide network that gives the mean of their outputs."""
    hidden, outputs = zip(*((each.hidden, each.output) for each in networks), strict=True)
    weights = [output[:, :-1] for output in outputs]
    bias = np.sum([output[:, -1:] for output in outputs], axis=0)
    return Network(np.vstack(hidden), np.hstack([*weights, bias]) / len(outputs))
