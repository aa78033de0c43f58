"""What each system under comparison picks from one article."""

from collections.abc import Mapping
from enum import StrEnum

import numpy as np

from summarizer.evaluation.baselines import BASELINES
from summarizer.evaluation.examples import Example
from summarizer.length import Length
from summarizer.model import Model, load_model
from summarizer.selection import Candidates, select


class Section(StrEnum):
    MODEL = "models"
    BASELINE = "baselines"
    ALONE = "alone"
    LEFT_OUT = "left_out"


System = tuple[Section, str]


def all_extracts(
    example: Example, model: Model, weights: Mapping[str, float] | None, length: Length
) -> dict[System, list[int]]:
    extracts = {(Section.MODEL, model.name): example.extract(model, weights, length)}
    if model.is_tunable:
        extracts[Section.MODEL, "paper"] = example.extract(load_model("paper"), None, length)

    every = Candidates.untied(example.sentences)
    for name, rank in BASELINES.items():
        extracts[Section.BASELINE, name] = select(rank(example.sentences), every, length)

    values, candidates = model.values(example.document), model.candidates(example.document)
    vector = model.weight_vector(weights)
    for name, only in zip(model.scorers, np.eye(len(vector)), strict=True):
        for role, changed in ((Section.ALONE, only), (Section.LEFT_OUT, vector * (1 - only))):
            extracts[role, name] = example.in_outline(select(changed @ values, candidates, length))
    return extracts
