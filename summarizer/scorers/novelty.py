"""New information: the terms that a sentence brings in and the article then keeps using."""

import numpy as np

from summarizer.analysis.document import Document, Values


def score(document: Document) -> Values:
    terms = document.terms
    first_sentence = np.empty(len(terms.counts), np.intp)
    first_sentence.fill(document.size)
    np.minimum.at(first_sentence, terms.uses, document.sentence_of_use)
    worth = np.log(terms.counts) * document.idf
    return np.bincount(first_sentence, worth, document.size)[: document.size].astype(np.float64)
