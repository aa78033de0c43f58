"""Tells a sentence that says something new from one that says an earlier thing in other words."""

import numpy as np

from summarizer.analysis.document import Document, Values

# The share of a sentence's IDF that is in terms which the story has not used yet. A rewording
# brings a new verb or two.
_REPEAT, _NEW = 0.12, 0.3
_LONGEST_STORY = 40  # sentences. Further on, even a new thing is said in words already used.


def newness(document: Document) -> Values:
    """From 0 for a repeat to 1."""
    total = document.sum_uses(document.idf.take(document.terms.uses))
    new = np.bincount(document.first_sentence_of_term, document.idf, document.size)[: document.size]
    values: Values = np.interp(new / (total + 1e-9), (_REPEAT, _NEW), (0, 1))
    values[_LONGEST_STORY:] = 1
    return values
