"""Gathers every system's figures into one report, ready for JSON."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.categories import CATEGORIES
from summarizer.evaluation.examples import Example
from summarizer.evaluation.rouge import MEASURES, METRICS
from summarizer.evaluation.systems import Section, System

Figures = dict[str, Any]
_Array = NDArray[np.float64]

_RESAMPLES = 1000
_SHARES = ("words_kept", "broken_quotes")


def build_report(
    examples: Sequence[Example], extracts: Iterable[dict[System, list[int]]]
) -> Figures:
    """`extracts` has an entry for each example. Intervals hold 95% of resamples of the articles."""
    rows: dict[System, list[list[float]]] = defaultdict(list)
    for example, by_system in zip(examples, extracts, strict=True):
        for system, chosen in by_system.items():
            rows[system].append(_measure(example, chosen))

    sets = _Groups([example.source for example in examples])
    categories = _Groups([e.category or e.document.category.name for e in examples])
    report: Figures = {"articles": sets.sizes, "category_accuracy": _category_accuracy(examples)}
    for (role, name), figures in rows.items():
        entry = sets.describe(np.array(figures))
        result: Figures = {"mean": entry.pop(None), "sets": entry}
        if role in (Section.MODEL, Section.BASELINE):
            result["categories"] = categories.describe(np.array(figures))
            del result["categories"][None]
        report.setdefault(role.value, {})[name] = result
    return report


def _measure(example: Example, chosen: list[int]) -> list[float]:
    kept = sum(len(example.sentences[index]) for index in chosen)
    return [
        *example.rouge(chosen).flat,
        kept / max(sum(map(len, example.sentences)), 1),
        _has_broken_quote(example, set(chosen)),
    ]


def _has_broken_quote(example: Example, kept: set[int]) -> bool:
    """Part of a quotation is there without both of its marks."""
    return any(
        kept.intersection(range(first, last + 1)) and not {first, last} <= kept
        for first, last, _ in example.document.outline.quotations
    )


def _category_accuracy(examples: Sequence[Example]) -> float | None:
    hits = [
        example.document.category.name in (example.category, example.also)
        for example in examples
        if example.category in CATEGORIES
    ]
    return round(sum(hits) / len(hits), 4) if hits else None


class _Groups:
    """Every system is measured on the same resamples."""

    def __init__(self, labels: list[str]) -> None:
        generator = np.random.default_rng(0)
        self._members = {
            name: np.flatnonzero(np.array(labels) == name) for name in sorted({*labels})
        }
        self.sizes = {name: len(members) for name, members in self._members.items()}
        self._resamples = {
            name: generator.multinomial(size, np.full(size, 1 / size), _RESAMPLES) / size
            for name, size in self.sizes.items()
        }

    def describe(self, figures: _Array) -> dict[str | None, Figures]:
        """Each group's figures; under None, the plain mean of the groups."""
        means = {name: figures[members].mean(axis=0) for name, members in self._members.items()}
        resampled = {name: self._resamples[name] @ figures[self._members[name]] for name in means}
        overall = _named(np.mean([*means.values()], axis=0), np.mean([*resampled.values()], axis=0))
        return {None: overall} | {
            name: {"articles": self.sizes[name], **_named(means[name], resampled[name])}
            for name in means
        }


def _named(means: _Array, resampled: _Array) -> Figures:
    values = iter(means.round(4).tolist())
    intervals = np.percentile(resampled, (2.5, 97.5), axis=0).T.round(4)
    figures: Figures = {}
    for place, metric in enumerate(METRICS, start=1):
        figures[metric] = {measure: next(values) for measure in MEASURES}
        figures[metric]["f_interval"] = intervals[place * len(MEASURES) - 1].tolist()
    return figures | dict(zip(_SHARES, values, strict=True))
