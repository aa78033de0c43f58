"""Measures each system's extracts of labelled articles, as a reader would judge them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from statistics import fmean

from summarizer.analysis.document import Document
from summarizer.evaluation.baselines import BASELINES
from summarizer.evaluation.labels import LabelledArticle
from summarizer.evaluation.reader_measures import (
    breaks_a_link,
    facts_kept,
    is_padded,
    strips_a_claim,
)
from summarizer.evaluation.rouge import rouge_words
from summarizer.length import Length
from summarizer.model import Model, load_model
from summarizer.pipeline import analyse, compose, rank, select
from summarizer.selection import Candidates
from summarizer.text.normalise import Span

Findings = Iterator[tuple[str, float]]  # a measure, and its value for one extract

_LONGEST_SHARE = 0.6  # faults are counted at every length up to this share of the sentences


def measure_readers(
    articles: Iterable[LabelledArticle], model: Model, weights: Mapping[str, float] | None
) -> dict[str, dict[str, float]]:
    """By system, the mean of each measure."""
    models = [(model, weights)]
    if model.is_tunable:
        models.append((load_model("paper"), None))
    found: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for article in articles:
        systems = {}
        for each, own_weights in models:
            document = analyse(article.text, article.title, each)
            systems[each.name] = _judge_model(article, document, each, own_weights)
        systems |= _judge_baselines(article, document.outline.spans)
        for system, findings in systems.items():
            for measure, value in findings:
                found[system][measure].append(value)
    return {
        system: {measure: round(fmean(values), 4) for measure, values in measures.items()}
        for system, measures in found.items()
    }


def _judge_model(
    article: LabelledArticle, document: Document, model: Model, weights: Mapping[str, float] | None
) -> Findings:
    ranking, body = rank(document, model, weights), document.outline.body

    def extract(length: Length) -> list[int]:
        return select(ranking.scores, ranking.candidates, length)

    spans = document.outline.spans
    yield from _judge(article, spans, lambda length: [body[index] for index in extract(length)])
    yield "padded", is_padded(compose(ranking, extract(Length()), Length()))


def _judge_baselines(article: LabelledArticle, spans: list[Span]) -> dict[str, Findings]:
    sentences = [rouge_words(article.text[start:end]) for start, end in spans]
    every = Candidates.untied(sentences)
    return {
        name: _judge(article, spans, partial(select, score(sentences), every))
        for name, score in BASELINES.items()
    }


def _judge(
    article: LabelledArticle, spans: list[Span], extract: Callable[[Length], list[int]]
) -> Findings:
    labels, places = article.labels, article.labels.places_in(spans)
    words = [len(rouge_words(article.text[start:end])) for start, end in spans]

    def shown(chosen: list[int]) -> set[int]:
        return {labelled for index in chosen for labelled in places[index]}

    usual = extract(Length())
    yield "facts_kept", facts_kept(labels, shown(usual))
    yield "words_kept", sum(words[index] for index in usual) / max(sum(words), 1)
    yield "runs_over", len(usual) > Length().sentences_of(len(spans))
    yield "facts_in_three", facts_kept(labels, shown(extract(Length(sentences=3))))
    if labels.answers:
        yield "drops_an_answer", breaks_a_link(labels.answers, shown(usual))
    for count in range(1, int(_LONGEST_SHARE * len(spans)) + 1):
        seen = shown(extract(Length(sentences=count)))
        yield "strips_a_claim", strips_a_claim(labels, seen)
        yield "orphans_a_reference", breaks_a_link(labels.references, seen)
