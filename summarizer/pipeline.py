"""An article goes through four stages: analyse, rank, select and compose.

Each can be called by itself, so that one analysis can serve several lengths or weights.
"""

import math
from collections.abc import Mapping

from summarizer.analysis.document import Document
from summarizer.articles import Article
from summarizer.articles.bijoy import in_unicode
from summarizer.composition import compose
from summarizer.length import Length
from summarizer.model import Model, load_model
from summarizer.ranking import rank
from summarizer.selection import select
from summarizer.summary import Summary

__all__ = [
    "analyse",
    "analyse_article",
    "compose",
    "rank",
    "select",
    "summarize",
    "summarize_article",
    "summarize_document",
    "summary_and_document",
]


def summarize(
    text: str,
    title: str | None = None,
    ratio: float = 0.4,
    *,
    sentences: int | None = None,
    words: int | None = None,
    model: str | None = None,
    weights: Mapping[str, float] | None = None,
) -> Summary:
    """Choose the best sentences of a Bangla text: a share of them, a number, or up to some words.

    `model` is "default" or "paper". `weights` replaces that model's own.
    Bijoy is converted first; the sentences are then slices of `summary.converted`.
    Raises RefusedError for a text that is empty, too long or not Bangla.
    """
    article = Article(text, _checked_title(text, title))
    return summarize_article(
        article, ratio, sentences=sentences, words=words, model=model, weights=weights
    )


def summarize_article(
    article: Article,
    ratio: float = 0.4,
    *,
    sentences: int | None = None,
    words: int | None = None,
    model: str | None = None,
    weights: Mapping[str, float] | None = None,
) -> Summary:
    """As `summarize`, for what a file or a link gave.

    A sentence with a number that OCR may have misread is never shown, and a photo card's
    headline is shown whole.
    """
    length, loaded = Length(ratio, sentences, words), load_model(model)
    return summary_and_document(article, loaded, length, weights)[0]


def summary_and_document(
    article: Article, model: Model, length: Length, weights: Mapping[str, float] | None = None
) -> tuple[Summary, Document]:
    """All four stages. The document is what `reasons.explain` needs."""
    document = analyse_article(article, model)
    length = Length(ratio=1) if article.is_headline_only else length
    summary = summarize_document(document, model, length, weights)
    if document.outline.text is not article.text:
        summary.converted = document.outline.text
    return summary, document


def _checked_title(text: object, title: object) -> str | None:
    if not isinstance(text, str):
        raise TypeError(f"text must be the article as a string, not {type(text).__name__}.")
    if isinstance(title, float) and math.isnan(title):  # a data frame's empty cell
        return None
    if title is None or isinstance(title, str):
        return title
    raise TypeError(
        f"title must be a string, not {type(title).__name__}. "
        "Give a length by name, as in sentences=3 or ratio=0.3."
    )


def analyse(text: str, title: str | None, model: Model) -> Document:
    return analyse_article(Article(text, title), model)


def analyse_article(article: Article, model: Model) -> Document:
    """The document knows the article's doubtful numbers, and the later stages keep them out."""
    article = in_unicode(article)
    return Document.of(article.text, article.title, model.toolkit, article.doubtful_numbers)


def summarize_document(
    document: Document, model: Model, length: Length, weights: Mapping[str, float] | None = None
) -> Summary:
    """The three stages after analysis."""
    ranking = rank(document, model, weights)
    return compose(ranking, select(ranking.scores, ranking.candidates, length), length)
