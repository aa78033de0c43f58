"""Fits scorer weights. Human extracts and readers' feedback both come through here."""

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import Ridge

Array = NDArray[np.float64]


def fit_weights(rows: Array, targets: Array, importance: Array, penalty: float) -> Array:
    """Ridge regression of centred `targets` on `rows`, which have a column for each scorer."""
    model = Ridge(penalty, fit_intercept=False, solver="cholesky")
    return np.asarray(model.fit(rows, targets, sample_weight=importance).coef_, np.float64)


def pick_rows(values: Array, picks: Array) -> tuple[Array, Array]:
    """An article's sentence x scorer values and its picks, as evidence about that article alone."""
    return values - values.mean(axis=0), picks - picks.mean()
