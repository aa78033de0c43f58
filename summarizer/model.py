"""A model is a set of scorers, their weights, and a way to choose sentences by the sum."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType
from typing import Self

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document, Values, standardised
from summarizer.analysis.toolkit import Toolkit
from summarizer.errors import SetupError
from summarizer.model_files import ModelFiles
from summarizer.scorers import FIXED_SCORERS, PAPER_SCORERS, Scorer
from summarizer.scorers.cue import Cue
from summarizer.scorers.salience import Salience
from summarizer.scorers.style import Style
from summarizer.selection import Candidates, Length, select
from summarizer.settings import Settings

PAPER_WEIGHTS = MappingProxyType(
    {"keyword": 2.0, "entity": 1.0, "pos": 6.0, "similarity": 1.0, "position": 7.0}
)
# Par, in standard deviations, falls as the share of words that people would keep rises,
# down to the article's mean.
_PAR, _PAR_BY_SHARE = 2.28, -6.0
_LEAST_SHARE = 0.15


@dataclass(frozen=True)
class Model:
    """As it stands, the paper's method: raw scorer values, and the highest sums win."""

    name: str
    version: str
    toolkit: Toolkit
    scorers: Mapping[str, Scorer]
    weights: Mapping[str, float]

    @classmethod
    def paper(cls, toolkit: Toolkit, version: str = "paper") -> Self:
        return cls("paper", version, toolkit, PAPER_SCORERS, PAPER_WEIGHTS)

    def values(self, document: Document) -> NDArray[np.float64]:
        """Scorer x sentence."""
        return np.array([document.once(scorer) for scorer in self.scorers.values()])

    def candidates(self, document: Document) -> Candidates:
        others = len(document.outline.spans) - document.size
        return Candidates(document.words.astype(np.intp).tolist(), [()] * document.size, others)

    def weight_vector(self, weights: Mapping[str, float] | None = None) -> NDArray[np.float64]:
        """In the order of the scorers. Those that `weights` leaves out get none."""
        if weights is None:
            weights = self.weights
        elif unknown := sorted(weights.keys() - self.scorers.keys()):
            raise ValueError(
                f"no scorer is called {unknown[0]}; there are {', '.join(self.scorers)}."
            )
        elif not (all(map(math.isfinite, weights.values())) and any(weights.values())):
            raise ValueError("weights must be finite numbers, not all zero.")
        return np.array([weights.get(name, 0.0) for name in self.scorers], np.float64)


@dataclass(frozen=True)
class DefaultModel(Model):
    """Values are standardised within the article, and selection minds length and context."""

    cue: Cue
    salience: Salience

    @classmethod
    def of(
        cls,
        version: str,
        toolkit: Toolkit,
        weights: Mapping[str, float],
        cue: Cue,
        salience: Salience,
    ) -> Self:
        scorers: dict[str, Scorer] = {**FIXED_SCORERS, "cue": cue, "salience": salience}
        return cls(
            "default", version, toolkit, scorers, MappingProxyType(dict(weights)), cue, salience
        )

    def values(self, document: Document) -> NDArray[np.float64]:
        return standardised(super().values(document))

    def candidates(self, document: Document) -> Candidates:
        share = max(float(document.once(self.salience.style)[0]), _LEAST_SHARE)
        words, _, others, _ = super().candidates(document)
        return Candidates(words, document.ties.needs, others, max(_PAR + _PAR_BY_SHARE * share, 0))


def choose(scores: Values, candidates: Candidates, length: Length) -> list[int]:
    """Indices of the chosen candidates. Only the weights' proportions matter, not their scale."""
    return select(standardised(scores).tolist(), candidates, length)


def load_model(name: str | None = None) -> Model:
    """The model of that name, or the one that SARANGSHO_MODEL names. Loaded once."""
    name = name or os.environ.get("SARANGSHO_MODEL") or "default"
    if name not in ("default", "paper"):
        raise SetupError(f'There is no model "{name}". Choose "default" or "paper".')
    return _load_model(name, Settings.from_environment())


@lru_cache(maxsize=2)
def _load_toolkit(settings: Settings) -> Toolkit:
    return Toolkit.load(settings)


@lru_cache(maxsize=4)
def _load_model(name: str, settings: Settings) -> Model:
    toolkit, files = _load_toolkit(settings), ModelFiles(settings.models_dir)
    fitted = files.json("model")
    version = "-".join(filter(None, (name, fitted["build"], toolkit.variant)))
    if name == "paper":
        return Model.paper(toolkit, version)
    style = Style(files.array("style_by_word"), files.array("style_by_shape"))
    salience = Salience(style, files.array("salience_hidden"), files.array("salience_output"))
    return DefaultModel.of(version, toolkit, fitted["weights"], Cue(files.array("cue")), salience)
