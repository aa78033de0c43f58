"""Fits weights to the evidence, and judges whether they should replace those in use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from summarizer.fitting.evidence import Evidence
from summarizer.fitting.human_extracts import HumanExtract, agreement
from summarizer.fitting.ridge import Array, fit_weights
from summarizer.model import Model

LEAST_VOICES = 5
LEAST_WORTH = 400
CONFIDENCE = 0.95
LEAST_GAIN = 0.01  # with enough evidence any gain is sure, but not worth a new version
# How far agreement with the human extracts may fall below that of the shipped weights. Stars get
# less room: they can reward an article that is easy to summarize, while a fix names sentences.
FALL_ON_STARS, FALL_ON_FIXES = 0.04, 0.15

_STEPS = (1.0, 0.8, 0.6, 0.4)  # of the way to the fit: the longest that stays above the floor
_FOLDS = 10
_PENALTY = 50.0
_PRIOR_NORM = 0.05  # about half that of weights fitted on picks


class Verdict(Enum):
    BETTER = auto()
    NO_SURE_GAIN = auto()
    FALLS_ON_HUMAN_EXTRACTS = auto()


class Gain(NamedTuple):
    """How much better the scores correlate with held-out feedback, and the interval of that."""

    mean: float
    low: float
    high: float


class Agreement(NamedTuple):
    """With the human extracts."""

    old: float
    new: float
    floor: float


@dataclass(frozen=True)
class Proposal:
    weights: dict[str, float]
    step: float  # the share of the way from the shipped weights to the fit
    gain: Gain
    agreement: Agreement

    @property
    def verdict(self) -> Verdict:
        if not (self.gain.low > 0 and self.gain.mean >= LEAST_GAIN):
            return Verdict.NO_SURE_GAIN
        if self.agreement.new < self.agreement.floor:
            return Verdict.FALLS_ON_HUMAN_EXTRACTS
        return Verdict.BETTER


def propose(
    evidence: Evidence, model: Model, in_use: Mapping[str, float], extracts: Sequence[HumanExtract]
) -> Proposal | None:
    """None if there is too little evidence.

    The fit starts from the model's own weights, not from those in use. So no feedback counts
    twice, however often this runs, and feedback that is withdrawn leaves no trace in the next fit.
    """
    if evidence.amount.voices < LEAST_VOICES or evidence.amount.worth < LEAST_WORTH:
        return None
    shipped, old = _unit(model.weight_vector()), model.weight_vector(in_use)
    fall = FALL_ON_STARS + (FALL_ON_FIXES - FALL_ON_STARS) * evidence.share_of_corrections
    # Set by the shipped weights, so that many small falls cannot add up to a large one.
    floor = agreement(extracts, shipped) * (1 - fall)
    everything = np.ones(len(evidence.rows), np.bool_)
    for step in _STEPS:
        new = _fit(evidence, everything, shipped, step)
        new = (new / np.abs(new).sum()).round(4)
        if (reached := agreement(extracts, new)) >= floor:
            break
    return Proposal(
        dict(zip(model.scorers, new.tolist(), strict=True)),
        step,
        _held_out_gain(evidence, shipped, step, old),
        Agreement(agreement(extracts, old), reached, floor),
    )


def _unit(weights: Array) -> Array:
    return weights / float(np.linalg.norm(weights))


def _fit(evidence: Evidence, used: NDArray[np.bool_], shipped: Array, step: float) -> Array:
    # Fitting what the prior leaves unexplained makes the penalty pull towards it, not to zero.
    rows, prior = evidence.rows[used], _PRIOR_NORM * shipped
    unexplained = evidence.targets[used] - rows @ prior
    fitted = prior + fit_weights(rows, unexplained, evidence.importance[used], _PENALTY)
    return shipped + step * (_unit(fitted) - shipped)


def _held_out_gain(evidence: Evidence, shipped: Array, step: float, old: Array) -> Gain:
    """Each voice judges weights that were fitted without it."""
    rows, voices = evidence.rows, evidence.voices
    shares = evidence.importance / evidence.importance.sum()

    def scaled(values: Array) -> Array:
        return values / max(float(np.sqrt(shares @ values**2)), 1e-9)

    scores, folds = np.zeros(len(rows)), voices % _FOLDS
    for fold in np.unique(folds):
        held_out = folds == fold
        scores[held_out] = scaled(rows @ _fit(evidence, ~held_out, shipped, step))[held_out]
    gains = scaled(evidence.targets) * (scores - scaled(rows @ old))
    mean = float(shares @ gains)

    # One voice's feedback is not independent, so the error is taken over voices, not over rows.
    errors = np.bincount(voices, shares * (gains - mean))
    freedom = len(errors) - 1
    error = np.sqrt(errors @ errors * len(errors) / freedom)
    margin = float(stdtrit(freedom, (1 + CONFIDENCE) / 2) * error)
    return Gain(mean, mean - margin, mean + margin)
