"""bnlp_toolkit's two CRF taggers, and its stop words."""

import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

import nltk
import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.tagging import tagger
from summarizer.analysis.tokens import Tokens
from summarizer.extras import loading
from summarizer.text.normalise import precomposed

# Importing bnlp silences all warnings, and downloads NLTK's tokenizer unless its folder exists.
# We bring our own tokens, so an empty folder will do.
with TemporaryDirectory() as _folder, warnings.catch_warnings():
    Path(_folder, "tokenizers", "punkt").mkdir(parents=True)
    nltk.data.path.append(_folder)
    try:
        import bnlp
    finally:
        nltk.data.path.remove(_folder)


def bnlp_stop_words() -> list[str]:
    return list(bnlp.BengaliCorpus.stopwords)


class _Crf:
    def __init__(
        self,
        tagger_class: Callable[..., Any],
        path: str,
        setting: str,
        check_labels: Callable[[list[str]], None],
    ) -> None:
        with loading(path or "bnlp's published model", f"Set {setting} to a bnlp .pkl file."):
            # Given no path, bnlp uses ~/bnlp/models, and downloads to it the first time.
            self._tagger = tagger_class(path and str(Path(path).expanduser()), tokenizer=list)
            check_labels(self._tagger.model.classes_)
        self._lock = Lock()  # a CRFsuite tagger holds the sentence that it is working on

    def label(self, tokens: Tokens) -> Iterator[list[str]]:
        for sentence in tokens.sentences:
            words = [precomposed(token) for token in sentence]
            with self._lock:
                tagged = self._tagger.tag(words)[::-1]
            # The entity tagger leaves out punctuation.
            yield [tagged.pop()[1] if tagged and tagged[-1][0] == word else "O" for word in words]


class BnlpPosTagger(_Crf):
    def __init__(self, path: str) -> None:
        super().__init__(bnlp.BengaliPOS, path, "SARANGSHO_POS_MODEL", tagger.require_pos_labels)

    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        return tagger.pos_numbers(self.label(tokens))


class BnlpEntityTagger(_Crf):
    def __init__(self, path: str) -> None:
        super().__init__(
            bnlp.BengaliNER, path, "SARANGSHO_ENTITY_MODEL", tagger.require_entity_labels
        )

    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        return tagger.entity_numbers(self.label(tokens))
