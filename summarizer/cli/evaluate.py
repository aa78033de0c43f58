"""`sarangsho evaluate`."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from summarizer.cli.progress import progress_bars
from summarizer.environment import Environment
from summarizer.errors import SetupError
from summarizer.evaluation.baselines import HAS_SUMY
from summarizer.evaluation.examples import Example, read_examples
from summarizer.evaluation.labels import PROJECT_LABELS, read_labelled
from summarizer.evaluation.readers import measure_readers
from summarizer.evaluation.report import Figures, build_report
from summarizer.evaluation.systems import all_extracts
from summarizer.evaluation.tables import as_tables
from summarizer.length import Length
from summarizer.model import Model
from summarizer.model.models import DefaultModel
from summarizer.model_files import ModelFiles
from summarizer.training.news import news_files

_FOLDS = 5


def measure_rouge(
    files: list[Path],
    length: Length,
    model: Model,
    weights: Mapping[str, float] | None,
    folds: int | None,
) -> Figures:
    with progress_bars() as progress:
        examples = list(progress.track(read_examples(files, model.toolkit), description="Reading"))
        task = progress.add_task("Measuring", total=len(examples))
        models, method = _models_to_test(examples, model, folds)
        pairs = progress.track(zip(examples, models, strict=True), len(examples), task_id=task)
        report = build_report(examples, (all_extracts(*pair, weights, length) for pair in pairs))
    if weights is not None:
        method += " Its weights are those given."
    return {"method": method, "length": _described(length), **report}


def measure_labelled(
    news: Path, labels: Path | None, model: Model, weights: Mapping[str, float] | None
) -> Figures:
    labels = labels or PROJECT_LABELS / "test.jsonl"
    if not labels.is_file():
        raise SetupError(f"There is no {labels}. Give --labels a file such as labels/test.jsonl.")
    articles = list(read_labelled(labels, news_files(news)))
    if not articles:
        raise SetupError(f"{news} holds none of the articles that {labels} labels.")
    with progress_bars() as progress:
        systems = measure_readers(progress.track(articles, description="Judging"), model, weights)
    return {"readers": {"articles": len(articles), "systems": systems}}


def print_report(report: Figures, *, as_json: bool) -> None:
    print(json.dumps(report, ensure_ascii=False, indent=1) if as_json else as_tables(report))
    if not HAS_SUMY:
        print('For sumy\'s baselines too, run: pip install ".[evaluate]"', file=sys.stderr)


def _models_to_test(
    examples: list[Example], model: Model, folds: int | None
) -> tuple[Sequence[Model], str]:
    """A model for each example. Unless told otherwise, none has been fitted on its example."""
    if not isinstance(model, DefaultModel):
        return [model] * len(examples), "The paper's model, which is fitted on no extracts."
    fitted = set(ModelFiles.in_use(Environment.read()).lines("fitted_articles"))
    seen = sum(example.digest in fitted for example in examples)
    if folds or (seen and folds is None):
        from summarizer.training.extracts import LEAST_ARTICLES, cross_validate

        if folds == 1:
            raise SetupError("Cross-validation needs at least 2 folds.")
        if folds or len({example.group for example in examples}) >= 2 * LEAST_ARTICLES:
            models = cross_validate(examples, model, folds or _FOLDS, seed=0)
            return models, f"Cross-validated on these files, in {folds or _FOLDS} folds by group."
    caveat = (
        f"{seen} of these articles, so its figures are too high"
        if seen
        else "none of these articles"
    )
    return [model] * len(examples), f"The model as installed. It was fitted on {caveat}."


def _described(length: Length) -> str:
    if length.word_share:
        return f"{length.word_share:.0%} of the words"
    return (
        f"{length.sentences} sentences"
        if length.sentences
        else f"{length.ratio:.0%} of the sentences"
    )
