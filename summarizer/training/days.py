"""Fits the digest's pair model on days of reports that are labelled with their stories."""

import dataclasses
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from summarizer.analysis.toolkit import Toolkit
from summarizer.digests.inputs import as_reports
from summarizer.digests.openings import OPENING, read_openings
from summarizer.digests.pair_model import PairModel
from summarizer.digests.pairs import Pairs
from summarizer.digests.pool import Pool
from summarizer.digests.term_vectors import TermVectors
from summarizer.errors import SetupError
from summarizer.model_files import ModelFiles
from summarizer.records import read_records
from summarizer.stories import Report

LEAST_PAIRS = 100  # of one story, and of two
_INVERSE_PENALTY = 0.01
_LEAD_LENGTHS = (0, 150, 150, 200, 300, 300)  # characters, as feeds cut them
_VERSIONS = 6  # of each day
_DECIMALS = 4


class Day(NamedTuple):
    reports: list[Report]
    stories: list[str]  # for each report


def day_files(folder: Path) -> list[Path]:
    paths = (path for kind in ("*.jsonl", "*.jsonl.gz") for path in folder.glob(kind))
    return sorted(path for path in paths if ".traps." not in path.name)


def read_day(path: Path) -> Day:
    day = Day([], [])
    for record in read_records(path):
        try:
            reports = as_reports([record.fields])
        except (TypeError, ValueError) as error:
            raise SetupError(f"{record.place}: {error}") from None
        day.reports.extend(reports)
        day.stories.extend([record.text("story")] * len(reports))
    return day


def fit_pair_model(
    days: Sequence[Day], toolkit: Toolkit, files: ModelFiles, seed: int
) -> PairModel | None:
    """None if the days have too few pairs to learn from."""
    tables, answers, names = [], [np.zeros(0, np.bool_)], []
    vectors = TermVectors.load(files)
    for day in (day for day in days if day.reports):
        stories = np.array(day.stories)
        for reports in _as_they_might_come(day.reports, random.Random(seed)):  # noqa: S311
            pairs = Pairs(Pool(read_openings(reports), toolkit, files), vectors)
            features = pairs.features()
            names = list(features)
            tables.append(np.column_stack([*features.values()]))
            answers.append(stories[pairs.first] == stories[pairs.second])
    is_one_story = np.concatenate(answers)
    if np.bincount(is_one_story, minlength=2).min() < LEAST_PAIRS * _VERSIONS:
        return None
    scaler = StandardScaler()
    inputs = scaler.fit_transform(np.vstack(tables))
    learner = LogisticRegression(C=_INVERSE_PENALTY, max_iter=1000).fit(inputs, is_one_story)
    weights = learner.coef_[0] / scaler.scale_
    return PairModel(
        round(float(learner.intercept_[0] - weights @ scaler.mean_), _DECIMALS),
        dict(zip(names, weights.round(_DECIMALS).tolist(), strict=True)),
    )


def _as_they_might_come(reports: list[Report], chance: random.Random) -> Iterator[list[Report]]:
    """So that one model serves full texts, leads, titles alone, and texts with nothing else."""
    replace = dataclasses.replace
    yield reports
    for lengths in (_LEAD_LENGTHS, (*_LEAD_LENGTHS, OPENING, OPENING, OPENING), (0,)):
        yield [replace(each, text=each.text[: chance.choice(lengths)]) for each in reports]
    yield [Report(title=each.title, text=each.text) for each in reports]
    yield [Report(text=each.text) for each in reports]
