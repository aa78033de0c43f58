"""Does feedback from simulated readers improve the weights? See docs/tuning.md.

python -m benchmarks.feedback EXTRACTS_FOLDER
"""

import argparse
import asyncio
import os
import resource
import sys
from collections import defaultdict
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.learning_curve import draw
from benchmarks.readers import Crowd, gather_crowd, rouge2, show_all
from bot.services.tuning import Tuning
from bot.settings import Settings
from summarizer.evaluation.examples import Example, assign_folds, read_examples
from summarizer.length import Length
from summarizer.model import Model, load_model
from summarizer.model.models import PAPER_WEIGHTS
from summarizer.training.extracts import Fit, as_numbers, weights_from_extracts

FOLDS, RANDOM_RUNS = 5, 100
RATINGS, FIXES, STORED = (250, 500, 1000, 2000), (12, 20, 30, 60), (20_000, 200_000)
CHART = Path(__file__).parents[1] / "docs" / "learning-curve.svg"

# Case: for each seed, the ROUGE-2 of each article that was held out.
Results = defaultdict[str, defaultdict[int, list[float]]]


class Trial:
    """One fold, whose articles are unseen by the scorers, the readers and the promotion check."""

    def __init__(self, examples: list[Example], seed: int, fold: int) -> None:
        folds = assign_folds(examples, FOLDS, seed)
        seen = [e for e, own in zip(examples, folds, strict=True) if own != fold]
        self.unseen = [e for e, own in zip(examples, folds, strict=True) if own == fold]
        fit = Fit(seen, load_model().toolkit, load_model().salience.reader, seed)
        self.extracts = as_numbers(fit, seen)
        self.seen = list(zip(seen, self.extracts, strict=True))
        self.starts = {"paper's": replace(fit.model, weights=PAPER_WEIGHTS), "shipped": fit.model}
        self.seed, self.random = seed, np.random.default_rng([seed, fold])

    def crowd(self, taste: str, model: Model) -> AbstractAsyncContextManager[Crowd]:
        pool = show_all([pair for pair in self.seen if pair[0].source == taste], model)
        return gather_crowd(Settings.from_environment().database_path, model, pool, self.random)

    async def learn(self, taste: str, start: str, results: Results, *, in_full: bool) -> None:
        model = self.starts[start]

        def record(case: str, weights: dict[str, float] | None) -> None:
            results[case][self.seed] += [
                rouge2(example, example.extract(model, weights, Length()))
                for example in self.unseen
                if example.source == taste
            ]

        async def tune(case: str, crowd: Crowd) -> None:
            winner = (await Tuning(crowd.storage, model).examine(self.extracts)).winner
            record(case, winner.weights if winner else None)

        own = [(example, each.values) for example, each in self.seen if example.source == taste]
        full = weights_from_extracts(*zip(*own, strict=True))
        record("start", None)
        record("full fit", dict(zip(model.scorers, full.tolist(), strict=True)))
        async with self.crowd(taste, model) as crowd:
            for total, more in _steps(RATINGS if in_full else (2000,)):
                await crowd.rate(more)
                await tune(f"{total} ratings", crowd)
            if in_full:
                await crowd.oppose(5000)
                await tune("2000 ratings and 5000 contrary ones", crowd)
        async with self.crowd(taste, model) as crowd:
            for total, more in _steps(FIXES if in_full else (30,)):
                await crowd.fix(more)
                await tune(f"{total} fixes", crowd)

    async def promotes_noise(self, taste: str, start: str) -> bool:
        model = self.starts[start]
        async with self.crowd(taste, model) as crowd:
            await crowd.rate(2000, lambda _: self.random.uniform(1, 5))
            return bool((await Tuning(crowd.storage, model).examine(self.extracts)).winner)

    async def time_command(self, taste: str) -> None:
        async with self.crowd(taste, load_model()) as crowd:
            for total, more in _steps(STORED):
                await crowd.rate(more, share_links=False)
                print(f"{total:,} stored ratings: {await _tune_seconds():.1f} s of CPU", flush=True)


def _steps(totals: tuple[int, ...]) -> list[tuple[int, int]]:
    return list(zip(totals, np.diff(totals, prepend=0).tolist(), strict=True))


async def _tune_seconds() -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = (sys.executable, "-c", "from bot.cli import main; main()", "tune")
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    if b"Held-out gain" not in (await process.communicate())[0]:
        sys.exit("`sarangsho tune` fitted nothing.")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def _by_seed(results: Results) -> dict[str, np.ndarray]:
    return {case: np.mean(list(seeds.values()), axis=1) for case, seeds in results.items()}


def _print_curve(taste: str, figures: dict[str, np.ndarray], chart: Path) -> None:
    gap = figures["full fit"] - figures["start"]
    closed = {case: (values - figures["start"]) / gap for case, values in figures.items()}
    print(f"\nFrom the paper's weights, {taste}: ROUGE-2, gap closed (least and most of the seeds)")
    for case, shares in closed.items():
        spread = f"{shares.mean():.0%} ({shares.min():.0%} to {shares.max():.0%})"
        print(f"{case:<38}{figures[case].mean():.3f}  {spread}")
    curves = {
        "ratings": {count: closed[f"{count} ratings"].tolist() for count in RATINGS},
        "fixes": {count: closed[f"{count} fixes"].tolist() for count in FIXES},
    }
    title = "Gap to a full fit closed on unseen articles, by simulated readers (a dot is a seed)"
    chart.write_text(draw(title, curves), "utf-8")


async def simulate(examples: list[Example], taste: str, seeds: range, chart: Path) -> None:
    tastes = sorted({example.source for example in examples})
    trials = [Trial(examples, seed, fold) for seed in seeds for fold in range(FOLDS)]

    cases, figures = ("start", "2000 ratings", "30 fixes", "full fit"), {}
    print(f"{'ROUGE-2':<16}", *(f"{case:>13}" for case in cases))
    for each, start in ((each, start) for each in tastes for start in trials[0].starts):
        results: Results = defaultdict(lambda: defaultdict(list))
        for trial in trials:
            await trial.learn(each, start, results, in_full=(each, start) == (taste, "paper's"))
        row = figures[each, start] = _by_seed(results)
        print(f"{each:<8}{start:<8}", *(f"{row[case].mean():13.3f}" for case in cases), flush=True)
    _print_curve(taste, figures[taste, "paper's"], chart)

    runs = [trials[run % len(trials)] for run in range(RANDOM_RUNS)]
    promoted = sum([await trial.promotes_noise(taste, "paper's") for trial in runs])
    print(f"\nRandom ratings: promoted in {promoted} of {RANDOM_RUNS} runs", flush=True)
    await trials[0].time_command(taste)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extracts", type=Path, help="a JSONL file for each set of human extracts")
    parser.add_argument("--taste", default="abid", help="the set for the learning curve")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--chart", type=Path, default=CHART)
    options = parser.parse_args()
    files = sorted(options.extracts.glob("*.jsonl"))
    if options.taste not in (file.stem for file in files):
        parser.error(f"{options.extracts} holds no {options.taste}.jsonl.")
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    with TemporaryDirectory() as folder, threadpool_limits(1):
        os.environ.update(
            SARANGSHO_DATA_DIR=folder,
            SARANGSHO_MODEL="default",
            OMP_NUM_THREADS="1",
            OPENBLAS_NUM_THREADS="1",
        )
        examples = list(read_examples(files, load_model().toolkit))
        asyncio.run(simulate(examples, options.taste, seeds, options.chart))


if __name__ == "__main__":
    main()
