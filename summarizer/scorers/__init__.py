"""Each scorer turns a document into one number a sentence."""

from collections.abc import Callable

from summarizer.analysis.document import Document, Values
from summarizer.scorers import entity, keyword, novelty, pos, position, similarity, title

Scorer = Callable[[Document], Values]

PAPER_SCORERS: dict[str, Scorer] = {
    "keyword": keyword.score,
    "entity": entity.score,
    "pos": pos.score,
    "similarity": similarity.score,
    "position": position.score,
}
# The default model has these, and two that it learns from human extracts: cue and salience.
FIXED_SCORERS: dict[str, Scorer] = {
    **PAPER_SCORERS,
    "title": title.score,
    "novelty": novelty.score,
}
READ_BY_READER = (keyword.score, similarity.score, title.score, novelty.score)
