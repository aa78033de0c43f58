"""What a tagger is given and what it returns."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.tokens import Tokens

POS_TAGS = ("other", "noun", "pronoun", "adjective", "verb")
ENTITY_TAGS = ("O", *(f"{place}-{kind}" for kind in ("PER", "LOC", "ORG") for place in "BIES"))


class Tagger(Protocol):
    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        """For every token, an index into POS_TAGS or ENTITY_TAGS."""


def coarse_pos(tag: str) -> str:
    """Our class for a tag of the IL-POST set, which bnlp and bnltk use."""
    if tag in ("PP", "PU"):
        return "other"
    return {"N": "noun", "P": "pronoun", "J": "adjective", "V": "verb"}.get(tag[:1], "other")
