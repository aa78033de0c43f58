"""The paper's position scorer: sqrt(n) / i², with i from 1."""

import numpy as np

from summarizer.analysis.document import Document, Values


def score(document: Document) -> Values:
    places = np.arange(1.0, document.size + 1)
    values: Values = document.size**0.5 / (places * places)
    return values
