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
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.learning_curve import draw
from benchmarks.readers import Crowd, gather_crowd, rouge2, show_all
from bot.services.tuning import Tuning
from bot.settings import Settings
from summarizer.analysis.document import standardised
from summarizer.evaluation.examples import Example, assign_folds, read_examples
from summarizer.fitting.proposal import Proposal
from summarizer.length import Length
from summarizer.model import Model, load_model
from summarizer.model.models import PAPER_WEIGHTS
from summarizer.scorers.salience import words_gained
from summarizer.training.extracts import Fit, as_numbers, weights_from_extracts

FOLDS, RANDOM_RUNS = 5, 100
RATINGS, FIXES, STORED = (250, 500, 1000, 2000), (12, 20, 30, 60), (20_000, 200_000)
# The paper's weights stand in as the shipped ones. "tuned" has the taste's full fit in use.
STARTS = ("paper's", "shipped", "tuned")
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
        self.fitted = fit.model
        self.seed, self.random = seed, np.random.default_rng([seed, fold])

    def model(self, start: str) -> Model:
        return replace(self.fitted, weights=PAPER_WEIGHTS) if start == "paper's" else self.fitted

    def crowd(
        self, taste: str, model: Model, tuned: dict[str, float] | None = None
    ) -> AbstractAsyncContextManager[Crowd]:
        in_use = replace(model, weights=tuned or model.weights)
        pool = show_all([pair for pair in self.seen if pair[0].source == taste], in_use)
        database = Settings.from_environment().database_path
        return gather_crowd(database, model, tuned, pool, self.random)

    def full_fit(self, taste: str) -> dict[str, float]:
        """Weights fitted on all of a set's extracts, towards the words that each sentence gains."""
        examples, numbers = zip(*(p for p in self.seen if p[0].source == taste), strict=True)
        wanted = [standardised(words_gained(e.picks, e.document.words)) for e in examples]
        weights = weights_from_extracts(examples, [each.values for each in numbers], wanted)
        return dict(zip(self.fitted.scorers, weights.tolist(), strict=True))

    async def winner(self, crowd: Crowd, model: Model, *, is_trusted: bool) -> Proposal | None:
        tuning = Tuning(crowd.storage, model)
        return (await tuning.examine(self.extracts, is_trusted=is_trusted)).winner

    async def learn(self, taste: str, start: str, results: Results, *, in_full: bool) -> None:
        model, full = self.model(start), self.full_fit(taste)
        tuned = full if start == "tuned" else None

        def record(case: str, weights: dict[str, float] | None) -> None:
            results[case][self.seed] += [
                rouge2(example, example.extract(model, weights, Length()))
                for example in self.unseen
                if example.source == taste
            ]

        async def tune(case: str, crowd: Crowd) -> None:
            for is_trusted in (False, True) if start == "shipped" else (False,):
                winner = await self.winner(crowd, model, is_trusted=is_trusted)
                record(
                    f"trusted {case}" if is_trusted else case, winner.weights if winner else tuned
                )

        record("start", tuned)
        record("full fit", full)
        async with self.crowd(taste, model, tuned) as crowd:
            for total, more in _steps(RATINGS if in_full else (2000,)):
                await crowd.rate(more)
                await tune(f"{total} ratings", crowd)
            if in_full:
                await crowd.oppose(5000)
                await tune("2000 ratings and 5000 contrary ones", crowd)
        async with self.crowd(taste, model, tuned) as crowd:
            for total, more in _steps(FIXES if in_full else (30,)):
                await crowd.fix(more)
                await tune(f"{total} fixes", crowd)

    async def promotes_noise(self, taste: str, start: str) -> list[bool]:
        """By an open bot, and by one that trusts its readers."""
        model = self.model(start)
        async with self.crowd(taste, model) as crowd:
            await crowd.rate(2000, lambda _: self.random.uniform(1, 5))
            return [bool(await self.winner(crowd, model, is_trusted=t)) for t in (False, True)]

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

    figures = {}
    print("ROUGE-2 at the start, and its change (with the least of the seeds)")
    for each, start in product(tastes, STARTS):
        results: Results = defaultdict(lambda: defaultdict(list))
        for trial in trials:
            await trial.learn(each, start, results, in_full=(each, start) == (taste, "paper's"))
        row = figures[each, start] = _by_seed(results)
        print(f"{each}, from {start}: {row['start'].mean():.3f}")
        for case in (case for case in row if case != "start"):
            change = row[case] - row["start"]
            print(f"  {case:<38}{change.mean():+.4f} ({change.min():+.4f})", flush=True)
    _print_curve(taste, figures[taste, "paper's"], chart)

    runs = [trials[run % len(trials)] for run in range(RANDOM_RUNS)]
    promoted, if_trusted = np.sum([await t.promotes_noise(taste, "paper's") for t in runs], axis=0)
    print(
        f"\nRandom ratings: promoted in {promoted} of {RANDOM_RUNS} runs ({if_trusted} if trusted)"
    )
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
            SARANGSHO_ALLOWED_IDS="",
            OMP_NUM_THREADS="1",
            OPENBLAS_NUM_THREADS="1",
        )
        examples = list(read_examples(files, load_model().toolkit))
        asyncio.run(simulate(examples, options.taste, seeds, options.chart))


if __name__ == "__main__":
    main()
