"""Fits weights to the evidence, and judges whether they should replace those in use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from summarizer.fitting.evidence import Evidence, Ids
from summarizer.fitting.human_extracts import HumanExtract, agreement
from summarizer.fitting.ridge import Array, fit_weights
from summarizer.model import Model

LEAST_VOICES = 5  # unless the readers are trusted
LEAST_ARTICLES = 8
LEAST_WORTH = 400
CONFIDENCE = 0.8  # of the interval of the held-out gain, which must lie above zero


class Bar(NamedTuple):
    """What new weights must clear."""

    gain: float  # on held-out feedback; a smaller one, however sure, often makes no better extracts
    fall: float  # in agreement with the human extracts, from that of the shipped weights


# Stars can reward an article that is easy to summarize, while a fix names sentences.
_ON_FIXES = Bar(gain=0.08, fall=0.15)
_ON_STARS = Bar(gain=0.10, fall=0.10)
# Tuned weights have taken most of the true gain, so what stars still show is mostly that bias.
_ON_STARS_ONCE_TUNED = _ON_STARS._replace(gain=0.12)

_STEPS = (1.0, 0.8, 0.6, 0.4)  # of the way to the fit: the longest that stays above the floor
_FOLDS = 8
_PENALTY = 50.0
_PRIOR_NORM = 0.05  # about half that of fitted weights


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
    bar: Bar

    @property
    def verdict(self) -> Verdict:
        if not (self.gain.low > 0 and self.gain.mean >= self.bar.gain):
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
    amount = evidence.amount
    has_voices = evidence.is_trusted or amount.voices >= LEAST_VOICES
    if not (has_voices and amount.articles >= LEAST_ARTICLES and amount.worth >= LEAST_WORTH):
        return None
    shipped, old = _unit(model.weight_vector()), model.weight_vector(in_use)
    is_tuned = not np.allclose(_unit(old), shipped)
    bar, at_first = _bar(evidence, is_tuned=is_tuned), agreement(extracts, shipped)
    # Set by the shipped weights, so that many small falls cannot add up to a large one.
    floor = at_first * (1 - bar.fall)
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
        Agreement(agreement(extracts, old) if is_tuned else at_first, reached, floor),
        bar,
    )


def _bar(evidence: Evidence, *, is_tuned: bool) -> Bar:
    """Between that for stars and that for fixes, by their shares of the evidence."""
    stars = np.array(_ON_STARS_ONCE_TUNED if is_tuned else _ON_STARS)
    return Bar(*(stars + (np.array(_ON_FIXES) - stars) * evidence.share_of_corrections).tolist())


def _unit(weights: Array) -> Array:
    return weights / float(np.linalg.norm(weights))


def _fit(evidence: Evidence, used: NDArray[np.bool_], shipped: Array, step: float) -> Array:
    # Fitting what the prior leaves unexplained makes the penalty pull towards it, not to zero.
    rows, prior = evidence.rows[used], _PRIOR_NORM * shipped
    unexplained = evidence.targets[used] - rows @ prior
    fitted = prior + fit_weights(rows, unexplained, evidence.importance[used], _PENALTY)
    return shipped + step * (_unit(fitted) - shipped)


def _held_out_gain(evidence: Evidence, shipped: Array, step: float, old: Array) -> Gain:
    """Feedback judges weights that were fitted with neither its article nor its voice.

    Many readers rate the same story, so holding out readers alone would reward weights that had
    only learned which of those stories came out well. Trusted readers may all be one voice.
    """
    rows = evidence.rows
    owners = [evidence.articles] if evidence.is_trusted else [evidence.articles, evidence.voices]
    shares = evidence.importance / evidence.importance.sum()

    def scaled(values: Array) -> Array:
        return values / max(float(np.sqrt(shares @ values**2)), 1e-9)

    scores, folds = np.zeros(len(rows)), np.column_stack(owners) % _FOLDS
    for fold in np.unique(folds, axis=0):
        shared = folds == fold
        held_out, used = shared.all(axis=1), ~shared.any(axis=1)
        weights = _fit(evidence, used, shipped, step) if used.any() else shipped
        scores[held_out] = scaled(rows @ weights)[held_out]
    gains = scaled(evidence.targets) * (scores - scaled(rows @ old))
    mean = float(shares @ gains)
    margin = max(_margin(each, shares * (gains - mean)) for each in owners)
    return Gain(mean, mean - margin, mean + margin)


def _margin(owners: Ids, by_row: Array) -> float:
    """One voice's or article's rows are not independent, so errors are summed for each first."""
    errors = np.bincount(owners, by_row)
    freedom = len(errors) - 1
    error = np.sqrt(errors @ errors * len(errors) / freedom)
    return float(stdtrit(freedom, (1 + CONFIDENCE) / 2) * error)
