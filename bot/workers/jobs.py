"""What workers do. Only they load the model and the readers."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

import summarizer
from bot.caps import MAX_BOT_TEXT_CHARACTERS
from summarizer.articles import Article
from summarizer.articles.formats.parts import Parts
from summarizer.errors import Cause, RefusedError
from summarizer.length import Length
from summarizer.summary import Summary

if TYPE_CHECKING:
    from summarizer.analysis.document import Document
    from summarizer.reasons import Reasons

LONGEST_LABEL = 1_000  # characters of a title or an outlet's name
WARM_UP = "আজ সকালে বৃষ্টি হয়েছে। নদীর পানি বেড়েছে। মানুষ ঘরে ফিরেছেন।"

Weights = Mapping[str, float] | None  # None for the model's own


class ModelCard(NamedTuple):
    """What the bot needs to know of the workers' model."""

    version: str
    weights: Mapping[str, float]
    scorers: frozenset[str]
    is_tunable: bool
    has_other_back_ends: bool


def prepare() -> None:
    """Most of a worker's starting time, and little of its memory."""
    for module in ("pipeline", "reasons", "articles.page.extraction", "articles.web.answer"):
        import_module(f"summarizer.{module}")


def load() -> ModelCard:
    model = summarizer.load_model()
    summarize(Article(WARM_UP), Length(), None)  # libraries set up their buffers on first use
    scorers, variant = frozenset(model.scorers), bool(model.toolkit.variant)
    return ModelCard(model.version, dict(model.weights), scorers, model.is_tunable, variant)


def check_size(text: str) -> None:
    if len(text) > MAX_BOT_TEXT_CHARACTERS:
        raise RefusedError(Cause.TEXT_TOO_LONG, "The text is too long for a chat.")


def read(reader: Callable[[], Article | Parts]) -> Article | Parts:
    """What is too large for a reply never leaves the worker."""
    article = reader()
    if isinstance(article, Parts):
        return article
    check_size(article.text)
    title, outlet = (label and label[:LONGEST_LABEL] for label in (article.title, article.outlet))
    return replace(article, title=title, outlet=outlet)


def summarize(article: Article, length: Length, weights: Weights) -> Summary:
    return _summarize(article, length, weights)[0]


def explain(article: Article, length: Length, weights: Weights) -> tuple[Summary, "Reasons"]:
    from summarizer import reasons

    summary, document = _summarize(article, length, weights)
    return summary, reasons.explain(summary, document)


def _summarize(article: Article, length: Length, weights: Weights) -> tuple[Summary, "Document"]:
    from summarizer.pipeline import summary_and_document

    return summary_and_document(article, summarizer.load_model(), length, weights)
