"""How much of the headline a sentence repeats, rare words counting most."""

from summarizer.analysis.document import Document, Values


def score(document: Document) -> Values:
    return document.sum_uses((document.is_in_title * document.idf).take(document.terms.uses))
