"""A story analysed once, for every scorer to read."""

from bisect import bisect
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.doubts import find_doubts
from summarizer.analysis.forms import read_form
from summarizer.analysis.forms.form import PROSE, Form
from summarizer.analysis.lexicon import Kind
from summarizer.analysis.outline import Outline, outline
from summarizer.analysis.terms import Terms
from summarizer.analysis.tokens import Tokens
from summarizer.analysis.toolkit import Toolkit
from summarizer.text.normalise import Span
from summarizer.text.quotes import Quotation

Values = NDArray[np.float64]  # one number a sentence

# Differences below this are rounding, and must not be blown up.
_LEAST_SPREAD = 1e-4


class Document:
    """Its sentences are the outline's body. Arrays by token also cover the title, which is last."""

    def __init__(
        self,
        outline: Outline,
        toolkit: Toolkit,
        form: Form = PROSE,
        doubtful: frozenset[int] = frozenset(),
    ) -> None:
        self.outline = outline
        self.form = form
        self.doubtful = doubtful  # the outline's sentences with a number that may be misread
        self.sentences = [outline.tokens[index] for index in outline.body]
        self.size = len(self.sentences)
        title = outline.title_tokens
        self.tokens = Tokens([*self.sentences, title] if title else self.sentences, toolkit.lexicon)
        self.sentence_of_token = np.arange(len(self.tokens.lengths)).repeat(self.tokens.lengths)
        self.words: Values = np.maximum(self.sum_tokens(self.tokens.kinds != Kind.MARK), 1)

        self.terms = Terms(self.tokens, toolkit.lexicon, toolkit.stemmer)
        self.sentence_of_use = self.sentence_of_token.take(self.terms.places)
        self.first_sentence_of_term = np.full(len(self.terms.counts), self.size)
        np.minimum.at(self.first_sentence_of_term, self.terms.uses, self.sentence_of_use)
        self.is_in_title = np.zeros(len(self.terms.counts), np.bool_)
        self.is_in_title[self.terms.uses[self.sentence_of_use.searchsorted(self.size) :]] = True
        self.category = toolkit.classifier.classify(self.terms)
        self.idf = toolkit.idf.of(self.terms, self.category)

        self.pos_tags = toolkit.pos_tagger.tag(self.tokens)
        self.entity_tags = toolkit.entity_tagger.tag(self.tokens)
        self.vectors = toolkit.vectors.of(self.tokens)
        self._results: dict[Callable[[Document], Values], Values] = {}

    @classmethod
    def of(
        cls, text: str, title: str | None, toolkit: Toolkit, doubtful_numbers: Sequence[Span] = ()
    ) -> Self:
        shaped, form = outline(text, title), PROSE
        if toolkit.reads_forms:
            shaped, form = read_form(shaped, title, toolkit.lexicon)
        if not doubtful_numbers:
            return cls(shaped, toolkit, form)
        shaped, doubtful = find_doubts(shaped, doubtful_numbers)
        return cls(shaped, toolkit, form, doubtful)

    def requiring(self, required: list[int]) -> Self:
        """The same analysis, with other sentences that every extract must show."""
        other = copy(self)
        other.form = replace(self.form, required=required)
        return other

    def once(self, measure: Callable[["Document"], Values]) -> Values:
        """The result of `measure`, kept so that scorers can build on one another."""
        if measure not in self._results:
            self._results[measure] = measure(self)
        return self._results[measure]

    def sum_tokens(self, values: NDArray[np.bool_ | np.floating]) -> Values:
        """Add up, for each sentence, a value given for each token."""
        return _sums(self.sentence_of_token, values, self.size)

    def sum_uses(self, values: NDArray[np.bool_ | np.floating]) -> Values:
        """Add up, for each sentence, a value given for each use of a term."""
        return _sums(self.sentence_of_use, values, self.size)

    @cached_property
    def quotations(self) -> list[Quotation]:
        """The outline's, counted in the document's sentences."""
        body = self.outline.body
        return [
            Quotation(
                max(bisect(body, first) - 1, 0), bisect(body, last) - 1, bare and first in body
            )
            for first, last, bare in self.outline.quotations
        ]


def _sums(
    sentences: NDArray[np.intp], values: NDArray[np.bool_ | np.floating], size: int
) -> Values:
    return np.bincount(sentences, values, size)[:size].astype(np.float64, copy=False)


def standardised(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """Mean 0 and deviation 1 along the last axis, which runs over an article's sentences."""
    size = values.shape[-1]
    centred: NDArray[np.float64] = values - np.add.reduce(values, -1, keepdims=True) / size
    centred /= np.maximum(np.sqrt(np.vecdot(centred, centred) / size), _LEAST_SPREAD)[..., None]
    return centred
