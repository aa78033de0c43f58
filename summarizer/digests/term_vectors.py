"""A vector for each term, learned so that two wordings of one event come out alike."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from summarizer.digests.sparse import Floats
from summarizer.model_files import ModelFiles, shipped_folder

_TERMS, _VECTORS = "event_terms", "event_vectors"


class TermVectors(NamedTuple):
    rows: dict[str, int]
    table: NDArray[np.int8]  # only directions matter, so a byte a number does

    def of(self, terms: Iterable[str]) -> Floats:
        """Zeros for a term that the corpus lacks."""
        rows = np.array([self.rows.get(term, -1) for term in terms], np.intp)
        return self.table[rows].astype(np.float32) * (rows >= 0)[:, None]

    @classmethod
    def load(cls, files: ModelFiles) -> Self:
        """The shipped ones serve a folder that has none, as they come with their own terms."""
        has_own = (files.folder / f"{_VECTORS}.npy").is_file()
        files = files if has_own else ModelFiles(shipped_folder())
        return cls(dict(zip(files.lines(_TERMS), count())), files.array(_VECTORS))

    def save(self, files: ModelFiles) -> None:
        files.write_lines(_TERMS, self.rows)
        files.write_array(_VECTORS, self.table)
