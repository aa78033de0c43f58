"""Lays a report out as plain tables."""

from collections.abc import Iterable, Iterator, Mapping

from summarizer.evaluation.report import Figures
from summarizer.evaluation.rouge import METRICS
from summarizer.evaluation.systems import Section

_HEADER = (
    "".join(f"  {f'ROUGE-{name} P':>9}    R    F (95% interval)" for name in "12L")
    + "  words  quotes"
)
_READER_MEASURES = {
    "facts_kept": "Key facts kept at 40%",
    "words_kept": "  in this share of the words",
    "facts_in_three": "Key facts kept in three sentences",
    "strips_a_claim": "Strips a claim of its source",
    "orphans_a_reference": "Orphans a reference",
    "drops_an_answer": "Drops an answer or denial, at 40%",
    "padded": "Padded, at 40%",
    "runs_over": "Runs over, at 40%",
}


def as_tables(report: Figures) -> str:
    rouge = _lines(report) if Section.MODEL in report else ()
    readers = _reader_lines(report["readers"]) if "readers" in report else ()
    return "\n".join([*rouge, *readers]).lstrip()


def _reader_lines(report: Figures) -> Iterator[str]:
    yield f"\nWhat a reader gets, on {report['articles']} labelled articles"
    widths = {system: max(len(system), len("100.0%")) + 2 for system in report["systems"]}
    yield f"{'':34}" + "".join(system.rjust(width) for system, width in widths.items())
    for measure, meaning in _READER_MEASURES.items():
        shares = (report["systems"][system].get(measure) for system in widths)
        cells = ("-" if share is None else f"{share:.1%}" for share in shares)
        yield f"{meaning:34}" + "".join(map(str.rjust, cells, widths.values()))


def _lines(report: Figures) -> Iterator[str]:
    systems = report[Section.MODEL] | report[Section.BASELINE]
    model = next(iter(systems))
    yield f"{report['method']} Length: {report['length']}."
    yield "words: share kept. quotes: extracts with a cut quotation."
    yield from _table("Mean of the sets", _means(systems))
    for name, size in report["articles"].items():
        rows = ((system, result["sets"][name]) for system, result in systems.items())
        yield from _table(f"{name} ({size})", rows)
    by_category = systems[model]["categories"].items()
    yield from _table(
        f"{model}, by category", ((f"{c} ({f['articles']})", f) for c, f in by_category)
    )
    yield from _table("Each scorer alone", _means(report[Section.ALONE]))
    yield from _table("Each scorer left out", _means(report[Section.LEFT_OUT]))
    if report["category_accuracy"] is not None:
        yield f"\nCategory matches the label: {report['category_accuracy']:.1%}"


def _means(systems: Mapping[str, Figures]) -> Iterator[tuple[str, Figures]]:
    return ((name, result["mean"]) for name, result in systems.items())


def _table(title: str, rows: Iterable[tuple[str, Figures]]) -> Iterator[str]:
    yield f"\n{title:22}{_HEADER}"
    for name, figures in rows:
        cells = "".join(_cell(figures[metric]) for metric in METRICS)
        shares = "{words_kept:7.0%}{broken_quotes:8.1%}".format(**figures)
        yield f"{name:22}{cells}{shares}"


def _cell(metric: Figures) -> str:
    precision, recall, f, low, high = (
        f"{value:.3f}".removeprefix("0")
        for value in (metric["precision"], metric["recall"], metric["f"], *metric["f_interval"])
    )
    return f"{precision:>11}{recall:>5}{f:>5}{f'({low} to {high})':>15}"
