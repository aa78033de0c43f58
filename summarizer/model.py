"""A model is a set of scorers, their weights, and a way to choose sentences by the sum."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from summarizer.document import Document, Values
from summarizer.errors import SetupError
from summarizer.scorers import PAPER_SCORERS, Scorer
from summarizer.selection import Length, select
from summarizer.settings import Settings
from summarizer.toolkit import Toolkit

PAPER_WEIGHTS = MappingProxyType(
    {"keyword": 2.0, "entity": 1.0, "pos": 6.0, "similarity": 1.0, "position": 7.0}
)


@dataclass(frozen=True)
class Model:
    name: str
    version: str
    toolkit: Toolkit
    scorers: Mapping[str, Scorer]
    weights: Mapping[str, float]

    def values(self, document: Document) -> NDArray[np.float64]:
        return np.array([scorer(document) for scorer in self.scorers.values()]).T

    def choose(self, document: Document, scores: Values, length: Length, total: int) -> list[int]:
        return select(
            scores.tolist(), [1] * document.size, [()] * document.size, length.sentences_of(total)
        )


def load_model(name: str | None = None) -> Model:
    name = name or os.environ.get("SARANGSHO_MODEL") or "default"
    if name not in ("default", "paper"):
        raise SetupError(f'There is no model "{name}". Choose "default" or "paper".')
    return _load(name, Settings.from_environment())


@lru_cache(maxsize=4)
def _load(name: str, settings: Settings) -> Model:
    return Model(name, name, Toolkit.load(settings), PAPER_SCORERS, PAPER_WEIGHTS)
