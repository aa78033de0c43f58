"""Each scorer turns a document into one number a sentence."""

from collections.abc import Callable

from summarizer.document import Document, Values
from summarizer.scorers import entity, keyword, pos, position, similarity

Scorer = Callable[[Document], Values]

PAPER_SCORERS: dict[str, Scorer] = {
    "keyword": keyword.score,
    "entity": entity.score,
    "pos": pos.score,
    "similarity": similarity.score,
    "position": position.score,
}
