"""The trained parts that analyse a text."""

from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.categories import Classifier
from summarizer.analysis.idf import Idf
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.terms import Stemmer
from summarizer.analysis.tokens import Tokens
from summarizer.backends import choices
from summarizer.model_files import ModelFiles
from summarizer.settings import Settings
from summarizer.tagging.crf import Crfs
from summarizer.tagging.tagger import Tagger


class WordVectors(Protocol):
    def of(self, tokens: Tokens) -> NDArray[np.int8] | NDArray[np.float32]:
        """A row for each distinct token, all of about one length; zeros for an unknown word."""


class BuiltInVectors:
    def __init__(self, lexicon: Lexicon) -> None:
        self._vectors = lexicon.vectors

    def of(self, tokens: Tokens) -> NDArray[np.int8]:
        return self._vectors.take(tokens.rows, axis=0)


@dataclass(frozen=True)
class Toolkit:
    lexicon: Lexicon
    classifier: Classifier
    idf: Idf
    pos_tagger: Tagger
    entity_tagger: Tagger
    vectors: WordVectors
    stemmer: Stemmer | None = None  # in place of the lexicon's stems
    variant: str = ""  # names the parts that are not the built-in ones

    @classmethod
    def load(cls, settings: Settings) -> Self:
        files = ModelFiles(settings.models_dir)
        lexicon = Lexicon(files)
        crfs = Crfs(files)
        return cls(
            lexicon=lexicon,
            classifier=Classifier(files),
            idf=Idf.load(files),
            pos_tagger=choices.pos_tagger(settings) or crfs.pos,
            entity_tagger=choices.entity_tagger(settings) or crfs.entities,
            vectors=choices.vectors(settings) or BuiltInVectors(lexicon),
            stemmer=choices.stemmer(settings),
            variant=choices.variant(settings),
        )
