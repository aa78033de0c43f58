"""A story analysed once, for every scorer to read."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from summarizer.context import find_needs
from summarizer.lexicon import Kind
from summarizer.outline import Outline
from summarizer.tagging.tagger import ENTITY_TAGS
from summarizer.terms import Terms
from summarizer.text.words import tokenize
from summarizer.tokens import Tokens
from summarizer.toolkit import Toolkit

Values = NDArray[np.float64]  # one number a sentence

_STARTS_PERSON = np.array([tag in ("B-PER", "S-PER") for tag in ENTITY_TAGS])


class Document:
    """Its sentences are the outline's body. Arrays by token also cover the title, which is last."""

    def __init__(self, outline: Outline, toolkit: Toolkit) -> None:
        self._outline = outline
        self.toolkit = toolkit
        self.sentences = [outline.tokens[index] for index in outline.body]
        self.size = len(self.sentences)
        title = tokenize(outline.title or "")
        self.tokens = Tokens([*self.sentences, title] if title else self.sentences, toolkit.lexicon)
        self.sentence_of_token = np.arange(len(self.tokens.lengths)).repeat(self.tokens.lengths)
        self.kinds = self.tokens.kinds.take(self.tokens.order)
        self.words = self.sum_tokens(self.kinds != Kind.MARK.value)

        self.terms = Terms(self.tokens, toolkit.lexicon, toolkit.stemmer)
        self.sentence_of_use = self.sentence_of_token.take(self.terms.places)
        self.category = toolkit.classifier.classify(self.terms)
        self.idf = toolkit.idf.of(self.terms, self.category)

        self.pos_tags = toolkit.pos_tagger.tag(self.tokens)
        self.entity_tags = toolkit.entity_tagger.tag(self.tokens)

    def sum_tokens(self, values: NDArray[np.generic]) -> Values:
        """Add up, for each sentence, a value given for each token."""
        return np.bincount(self.sentence_of_token, values)[: self.size]  # type: ignore[arg-type,return-value]

    def sum_uses(self, values: NDArray[np.generic]) -> Values:
        """Add up, for each sentence, a value given for each use of a term."""
        return np.bincount(self.sentence_of_use, values, self.size)[: self.size]  # type: ignore[arg-type,return-value]

    @cached_property
    def directions(self) -> NDArray[np.float32]:
        """Unit word2vec vectors of the sentences, then of the title if there is one."""
        vectors = self.toolkit.vectors.of(self.tokens).astype(np.float32)
        vectors[self.tokens.kinds < Kind.NUMBER.value] = 0
        sums = np.add.reduceat(vectors.take(self.tokens.order, axis=0), self.tokens.starts)
        lengths: NDArray[np.float32] = np.sqrt((sums * sums).sum(axis=1, keepdims=True))
        return sums / np.maximum(lengths, np.float32(1e-9))

    @cached_property
    def needs(self) -> list[set[int]]:
        """For each sentence, those without which it would mislead."""
        first_person = self.tokens.lengths.copy()
        places = _STARTS_PERSON.take(self.entity_tags).nonzero()[0]
        sentences = self.sentence_of_token.take(places)
        np.minimum.at(first_person, sentences, places - self.tokens.starts.take(sentences))
        spans = [self._outline.spans[index] for index in self._outline.body]
        return find_needs(self.sentences, spans, self._outline.quotes, first_person.tolist())
