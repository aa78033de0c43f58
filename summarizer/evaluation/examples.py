"""Articles with human extracts, analysed once for fitting and measuring."""

import hashlib
import random
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document, Values
from summarizer.analysis.toolkit import Toolkit
from summarizer.errors import RefusedError, SetupError
from summarizer.evaluation.rouge import Reference, rouge, rouge_words
from summarizer.evaluation.sets import name_of, read_set, sets_named
from summarizer.length import Length
from summarizer.model import Model
from summarizer.ranking import rank
from summarizer.records import Record
from summarizer.selection import select


class Example:
    def __init__(self, record: Record, source: str, toolkit: Toolkit) -> None:
        self.source = source  # the set that it comes from; no model is ever told
        self.category = record.optional_text("category")
        self.also = record.optional_text("also")
        self.references = [Reference(text) for text in record.texts("summaries")]
        text, self._title = record.text("text"), record.optional_text("title")
        self._toolkit = toolkit
        try:
            self.document = Document.of(text, self._title, toolkit)
        except RefusedError as error:
            raise SetupError(f"{record.place}: {error}") from None
        self.sentences = [
            rouge_words(text[start:end]) for start, end in self.document.outline.spans
        ]
        group = record.fields.get("group")
        self.group = self.digest if group is None else str(group)
        self._scored: dict[tuple[int, ...], NDArray[np.float64]] = {}

    def rouge(self, chosen: Iterable[int]) -> NDArray[np.float64]:
        """`chosen` are indices of the outline's sentences, in order."""
        key = tuple(chosen)
        if key not in self._scored:
            words = [*chain.from_iterable(self.sentences[index] for index in key)]
            self._scored[key] = rouge(words, self.references)
        return self._scored[key]

    @cached_property
    def picks(self) -> Values:
        """For each of the document's sentences, the share of the extracts that hold it.

        Extracts were retyped and split otherwise, so this counts the word pairs that they share.
        """
        shares = []
        for index in self.document.outline.body:
            pairs = list(pairwise(self.sentences[index]))
            found = [sum(pair in each.bigrams for pair in pairs) for each in self.references]
            shares.append(np.array(found) / max(len(pairs), 1))
        # Up to 40% in common is chance, and 80% is the same sentence.
        picks: Values = np.clip(np.array(shares) / 0.4 - 1, 0, 1).mean(axis=1)
        return picks

    @cached_property
    def digest(self) -> str:
        """Recognises an article that a model was fitted on, without keeping its text."""
        words = " ".join(chain.from_iterable(self.sentences))
        return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:12]

    def extract(
        self, model: Model, weights: Mapping[str, float] | None, length: Length
    ) -> list[int]:
        document = self.document
        if model.toolkit is not self._toolkit:
            document = Document.of(document.outline.text, self._title, model.toolkit)
        ranking = rank(document, model, weights)
        chosen = select(ranking.scores, ranking.candidates, length)
        # The two models may part a notice's or a round-up's lines differently.
        ends = [end for _, end in self.document.outline.spans]
        spans = [document.outline.spans[document.outline.body[index]] for index in chosen]
        return sorted({bisect(ends, start) for start, _ in spans})

    def in_outline(self, chosen: Iterable[int]) -> list[int]:
        return [self.document.outline.body[index] for index in chosen]


def read_examples(paths: Iterable[Path], toolkit: Toolkit) -> Iterator[Example]:
    for path in chain.from_iterable(map(sets_named, paths)):
        name = name_of(path)
        for record in read_set(path):
            yield Example(record, name, toolkit)


def assign_folds(examples: Sequence[Example], count: int, seed: int) -> NDArray[np.intp]:
    """A fold for each example, the same for all of a group."""
    groups = sorted({example.group for example in examples})
    random.Random(seed).shuffle(groups)  # noqa: S311
    folds = {group: place % count for place, group in enumerate(groups)}
    return np.array([folds[example.group] for example in examples])


def mean_of_sets(examples: Sequence[Example], figures: NDArray[np.float64]) -> NDArray[np.float64]:
    """The mean over each set's articles, then over the sets, so that a large set counts no more."""
    sources = np.array([example.source for example in examples])
    means = [figures[sources == source].mean(axis=0) for source in np.unique(sources)]
    return np.asarray(np.mean(means, axis=0))
