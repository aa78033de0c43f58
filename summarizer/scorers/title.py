"""How much of the headline a sentence repeats, rare words counting most."""

import numpy as np

from summarizer.analysis.document import Document, Values


def score(document: Document) -> Values:
    uses = document.terms.uses
    in_title = np.zeros(len(document.idf))
    in_title[uses[document.sentence_of_use == document.size]] = 1
    return document.sum_uses((in_title * document.idf).take(uses))
