"""A model is a set of scorers, their weights, and a way to choose sentences by the sum."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document, standardised
from summarizer.analysis.ties import Ties
from summarizer.analysis.toolkit import Toolkit
from summarizer.scorers import FIXED_SCORERS, PAPER_SCORERS, Scorer
from summarizer.scorers.cue import Cue
from summarizer.scorers.facts import Facts
from summarizer.scorers.salience import Salience
from summarizer.selection import Candidates

PAPER_WEIGHTS = MappingProxyType(
    {"keyword": 2.0, "entity": 1.0, "pos": 6.0, "similarity": 1.0, "position": 7.0}
)


@dataclass(frozen=True)
class Model:
    """As it stands, the paper's method: raw scorer values, and the highest sums win."""

    is_tunable: ClassVar[bool] = False  # whether readers' feedback may re-fit its weights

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
        return Candidates(document.words.astype(np.intp).tolist(), [{}] * document.size, others)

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

    is_tunable: ClassVar[bool] = True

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
        learned: dict[str, Scorer] = {
            "cue": cue,
            "salience": salience,
            "facts": Facts(salience.reader),
        }
        return cls(
            name="default",
            version=version,
            toolkit=toolkit,
            scorers=FIXED_SCORERS | learned,
            weights=MappingProxyType(dict(weights)),
            cue=cue,
            salience=salience,
        )

    def values(self, document: Document) -> NDArray[np.float64]:
        return standardised(super().values(document))

    def candidates(self, document: Document) -> Candidates:
        reader = self.salience.reader
        ties = Ties(document, document.once(reader), document.once(reader.people))
        return super().candidates(document)._replace(risks=ties.risks, shuns_padding=True)
