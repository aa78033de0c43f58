"""`sarangsho train`."""

import tempfile
from pathlib import Path

from threadpoolctl import threadpool_limits

from summarizer.cli.folders import fill_from_installed, output_folder
from summarizer.cli.progress import progress_bars
from summarizer.errors import SetupError
from summarizer.model_files import ModelFiles
from summarizer.training.build import Build, Report


def train_and_report(corpus: Path, output: Path | None, start: str | None, seed: int) -> None:
    """Run every stage from `start` on, in a draft folder: a failure leaves `output` as it was."""
    files = output_folder(output)
    report: Report = {}
    with (
        tempfile.TemporaryDirectory(dir=files.folder, prefix=".draft-") as draft,
        progress_bars(always=True) as progress,
        threadpool_limits(1),  # sums in another order would give other models for one seed
    ):
        build = Build(corpus, ModelFiles(Path(draft)), seed, progress)
        stages = list(build.stages)
        if start and start not in stages:
            raise SetupError(f'There is no stage "{start}". Choose one of {", ".join(stages)}.')
        stages = stages[stages.index(start or stages[0]) :]
        build.check_corpus(stages)
        if len(stages) < len(build.stages):
            fill_from_installed(ModelFiles(Path(draft)), preferring=files)
        for stage in stages:
            report |= build.stages[stage]()
        for path in Path(draft).iterdir():
            path.replace(files.folder / path.name)
    for name, value in report.items():
        shown = (
            ", ".join(f"{k} {v}" for k, v in value.items()) if isinstance(value, dict) else value
        )
        print(f"{name}: {shown}")
    print(
        f"Written to {files.folder}. To use it, set SARANGSHO_MODELS_DIR={files.folder.resolve()}"
    )
