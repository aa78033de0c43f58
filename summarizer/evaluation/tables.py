"""Lays a report out as plain tables."""

from collections.abc import Iterable, Iterator, Mapping

from summarizer.evaluation.report import Figures
from summarizer.evaluation.rouge import METRICS
from summarizer.evaluation.systems import Role

_HEADER = (
    "".join(f"  {f'ROUGE-{name} P':>9}    R    F (95% interval)" for name in "12L")
    + "  words  dangling  quotes"
)


def as_tables(report: Figures) -> str:
    return "\n".join(_lines(report))


def _lines(report: Figures) -> Iterator[str]:
    systems = report[Role.MODEL] | report[Role.BASELINE]
    model = next(iter(systems))
    yield f"{report['method']} Length: {report['length']}."
    yield "words: share kept. dangling, quotes: extracts with a stranded opener or a cut quotation."
    yield from _table("Mean of the sets", _means(systems))
    for name, size in report["articles"].items():
        rows = ((system, result["sets"][name]) for system, result in systems.items())
        yield from _table(f"{name} ({size})", rows)
    by_category = systems[model]["categories"].items()
    yield from _table(
        f"{model}, by category", ((f"{c} ({f['articles']})", f) for c, f in by_category)
    )
    yield from _table("Each scorer alone", _means(report[Role.ALONE]))
    yield from _table("Each scorer left out", _means(report[Role.LEFT_OUT]))
    if report["category_accuracy"] is not None:
        yield f"\nCategory matches the label: {report['category_accuracy']:.1%}"


def _means(systems: Mapping[str, Figures]) -> Iterator[tuple[str, Figures]]:
    return ((name, result["mean"]) for name, result in systems.items())


def _table(title: str, rows: Iterable[tuple[str, Figures]]) -> Iterator[str]:
    yield f"\n{title:22}{_HEADER}"
    for name, figures in rows:
        cells = "".join(_cell(figures[metric]) for metric in METRICS)
        shares = "{words_kept:7.0%}{dangling_openers:10.1%}{broken_quotes:8.1%}".format(**figures)
        yield f"{name:22}{cells}{shares}"


def _cell(metric: Figures) -> str:
    precision, recall, f, low, high = (
        f"{value:.3f}".removeprefix("0")
        for value in (metric["precision"], metric["recall"], metric["f"], *metric["f_interval"])
    )
    return f"{precision:>11}{recall:>5}{f:>5}{f'({low} to {high})':>15}"
