"""The paper's entity scorer: how many persons, places and organisations a sentence names."""

import numpy as np

from summarizer.analysis.document import Document, Values
from summarizer.analysis.tagging.tagger import ENTITY_TAGS

_STARTS_ENTITY = np.array([tag[0] in "BS" for tag in ENTITY_TAGS])


def score(document: Document) -> Values:
    return document.sum_tokens(_STARTS_ENTITY.take(document.entity_tags))
