"""The openings of many reports, as tables of their terms."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain

import numpy as np

from summarizer.analysis.categories import CATEGORIES, Category
from summarizer.analysis.terms import Terms
from summarizer.analysis.tokens import Tokens
from summarizer.analysis.toolkit import Toolkit
from summarizer.digests import headlines
from summarizer.digests.openings import Opening
from summarizer.digests.sparse import (
    Floats,
    Indexes,
    Table,
    present,
    table_of,
    unit,
    weighted,
    with_values,
)
from summarizer.digests.spelling import sound_of
from summarizer.digests.word_classes import word_classes
from summarizer.model_files import ModelFiles

_HEAD_WEIGHT = 1.5
_FADING = 40  # terms into the text, where one counts half
_PRIOR_REPORTS = 300  # the pool's own IDF leans on the shipped one as if on this many reports
_HIGHEST_IDF = 9.0
_HIGHEST_SHARE = 0.15  # or a pool that is all one story would lose that story's words


class Pool:
    """Tables are report x term. A term is a stem, in any of its spellings."""

    def __init__(self, openings: Sequence[Opening], toolkit: Toolkit, files: ModelFiles) -> None:
        self.openings, self.size = openings, len(openings)
        self._read_vocabulary(toolkit)
        heads = self._count(lambda each: each.head)
        texts = self._count(lambda each: chain(*each.sentences), _FADING)
        counts = _HEAD_WEIGHT * heads + texts
        counts = with_values(counts, np.minimum(counts.data, 1 + np.log(counts.data.clip(1))))
        self.uses, self.heads, self.texts = present(counts), present(heads), present(texts)
        self.speakers = present(self._count(lambda each: each.speakers))
        self.head_speakers = present(self._count(lambda each: headlines.speaker(each.title)))

        users = np.bincount(self.uses.indices, minlength=len(self._idf)).clip(1)
        shares = (users + _PRIOR_REPORTS * np.exp(-self._idf)) / (self.size + _PRIOR_REPORTS + 1)
        # A word that is rare in the news but all over this day tells little of the event.
        own_idf = -np.log(shares.clip(max=_HIGHEST_SHARE))
        self.weights: Floats = np.sqrt(own_idf * self._idf.clip(0, _HIGHEST_IDF))
        self.terms = unit(weighted(counts, self.weights))

        lexicon = toolkit.lexicon
        is_new = (self.rows == lexicon.blank_row) & [not key[:1].isdigit() for key in self.keys]
        self.is_name = (files.array("usual_entity")[self.rows] > 0) | is_new
        self.categories = self._category_chances(counts, lexicon.stems[self.rows], files)

    def districts(self, words: Iterable[str]) -> set[str]:
        return {self._districts[word] for word in self._districts.keys() & words}

    def _read_vocabulary(self, toolkit: Toolkit) -> None:
        lexicon, districts = toolkit.lexicon, word_classes("districts")
        words = sorted({"0", *chain.from_iterable(each.tokens for each in self.openings)})
        tokens = Tokens([words], lexicon)
        terms = Terms(tokens, lexicon)
        idf = toolkit.idf.of(terms, Category(CATEGORIES[0], is_sure=False))[terms.uses]
        rows = np.where(terms.rows < lexicon.blank_row, terms.rows, -1)[terms.uses]
        rows = np.where(rows < 0, tokens.rows[terms.places], rows)
        order = idf.argsort(kind="stable")  # the commonest spelling stands for the rest
        keys: dict[str, int] = {}
        self._columns: dict[str, int] = {}
        self._districts: dict[str, str] = {}
        for place in terms.places[order].tolist():
            word, stem = words[place], lexicon.stem(words[place])
            self._columns[word] = keys.setdefault(sound_of(stem), len(keys))
            if district := districts.get(word) or districts.get(stem):
                self._districts[word] = district
        firsts = order[np.unique([*self._columns.values()], return_index=True)[1]]
        self.keys, self._idf, self.rows = list(keys), idf[firsts], rows[firsts]

    def _count(self, words: Callable[[Opening], Iterable[str]], fading: float = np.inf) -> Table:
        columns = self._columns
        rows = [[columns[w] for w in words(each) if w in columns] for each in self.openings]
        return table_of(rows, len(self.keys), fading)

    @staticmethod
    def _category_chances(counts: Table, rows: Indexes, files: ModelFiles) -> Floats:
        """The classifier's, for all the reports at once."""
        values = unit(weighted(counts, files.array("category_idf")[rows]))
        weights = files.array("category_weights")[rows].astype(np.float32)
        odds: Floats = np.exp(values @ weights + files.array("category_intercepts"))
        odds /= odds.sum(1, keepdims=True)
        return odds
