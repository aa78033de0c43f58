"""How many articles use each term, in each category and in all."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.categories import CATEGORIES, Category
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.terms import Terms
from summarizer.model_files import ModelFiles

_GENERAL = len(CATEGORIES)


class Idf:
    """The table has the lexicon's rows, then one for each stem in `later_stems`.

    No term uses the lexicon's blank row, so that row counts the articles themselves.
    """

    def __init__(
        self, counts: NDArray[np.uint32], later_stems: list[str], digests: NDArray[np.uint64]
    ) -> None:
        self._counts = counts
        self._digests = digests  # of the articles counted, so that none counts twice
        self._blank_row = len(counts) - len(later_stems) - 1
        self._later_rows = {stem: row for row, stem in enumerate(later_stems, self._blank_row + 1)}

    @classmethod
    def load(cls, files: ModelFiles) -> Self:
        return cls(
            files.array("idf_counts"), files.lines("idf_later_stems"), files.array("idf_articles")
        )

    @classmethod
    def empty(cls, lexicon: Lexicon) -> Self:
        return cls(
            np.zeros((lexicon.blank_row + 1, _GENERAL + 1), np.uint32), [], np.empty(0, np.uint64)
        )

    def save(self, files: ModelFiles) -> None:
        files.write_array("idf_counts", self._counts.astype(np.min_scalar_type(self.articles)))
        files.write_lines("idf_later_stems", self._later_rows)
        files.write_array("idf_articles", self._digests)

    @property
    def articles(self) -> int:
        return int(self._counts[self._blank_row, _GENERAL])

    def of(self, terms: Terms, category: Category) -> NDArray[np.float64]:
        """log(N/df) for each term, among all articles if the category is unsure."""
        column = CATEGORIES.index(category.name) if category.is_sure else _GENERAL
        rows = self._rows(terms)
        counts = self._counts[:, column][rows] * (rows >= 0)
        articles = max(self._counts.item(self._blank_row, column), 1)
        return np.asarray(np.log(articles / np.maximum(counts, 1)))

    def add(self, articles: Iterable[tuple[int, Terms, Category]]) -> None:
        """Count more articles, each given with a digest, and their new stems."""
        cells = [np.empty(0, np.intp)]
        width = _GENERAL + 1
        digests = set(self._digests.tolist())
        for digest, terms, category in articles:
            if digest in digests:
                continue
            digests.add(digest)
            for stem in terms.new_stems:
                self._later_rows.setdefault(stem, self._blank_row + 1 + len(self._later_rows))
            row_starts = np.append(self._rows(terms), self._blank_row) * width
            cells.append(row_starts + _GENERAL)
            if category.is_sure:
                cells.append(row_starts + CATEGORIES.index(category.name))
        height = self._blank_row + 1 + len(self._later_rows)
        counts = np.bincount(np.concatenate(cells), minlength=height * width).reshape(-1, width)
        counts[: len(self._counts)] += self._counts
        self._counts = counts.astype(np.uint32)
        self._digests = np.array(sorted(digests), np.uint64)

    def drop_lone_stems(self) -> None:
        """A stem that one article uses has the same IDF as one that none does."""
        keep = (self._counts[:, _GENERAL] > 1) | (np.arange(len(self._counts)) <= self._blank_row)
        kept = [stem for stem, row in self._later_rows.items() if keep[row]]
        self._counts = self._counts[keep]
        self._later_rows = {stem: row for row, stem in enumerate(kept, self._blank_row + 1)}

    def _rows(self, terms: Terms) -> NDArray[np.intp]:
        rows = terms.rows
        if terms.new_stems:
            rows = rows.copy()
            later = np.array([self._later_rows.get(stem, -1) for stem in terms.new_stems])
            is_new = rows > self._blank_row
            rows[is_new] = later[rows[is_new] - self._blank_row - 1]
        return rows
