"""The chance that two reports tell one event: a logistic model on the features of their pair."""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from summarizer.digests.sparse import Floats
from summarizer.model_files import ModelFiles, shipped_folder

_FILE = "pairs"


class PairModel(NamedTuple):
    intercept: float
    weights: dict[str, float]

    def __call__(self, features: Mapping[str, Floats]) -> Floats:
        logits = self.intercept + sum(self.weights[name] * own for name, own in features.items())
        return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))

    @classmethod
    def load(cls, files: ModelFiles) -> Self:
        """The shipped one serves a folder that has none, as its features suit any vocabulary."""
        has_own = (files.folder / f"{_FILE}.json").is_file()
        return cls(**(files if has_own else ModelFiles(shipped_folder())).json(_FILE))

    def save(self, files: ModelFiles) -> None:
        files.write_json(_FILE, self._asdict())
