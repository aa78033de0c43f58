"""The paper's keyword scorer: the sum of a sentence's TF-IDF."""

from summarizer.analysis.document import Document, Values


def score(document: Document) -> Values:
    terms = document.terms
    frequencies = terms.counts / max(len(terms.uses), 1)
    return document.sum_uses((frequencies * document.idf).take(terms.uses))
