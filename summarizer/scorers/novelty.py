"""New information: the terms that a sentence brings in and the article then keeps using."""

import numpy as np

from summarizer.analysis.document import Document, Values


def score(document: Document) -> Values:
    worth = np.log(document.terms.counts) * document.idf
    totals = np.bincount(document.first_sentence_of_term, worth, document.size)
    return totals[: document.size].astype(np.float64, copy=False)
