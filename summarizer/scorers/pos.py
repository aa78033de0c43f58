"""The paper's part-of-speech scorer: the count of nouns, pronouns, adjectives and verbs."""

from summarizer.analysis.document import Document, Values
from summarizer.analysis.tagging.tagger import POS_TAGS


def score(document: Document) -> Values:
    return document.sum_tokens(document.pos_tags != POS_TAGS.index("other"))
