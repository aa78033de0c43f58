from dataclasses import replace

import numpy as np
import pytest

from summarizer import load_model
from summarizer.errors import SetupError
from summarizer.fitting.human_extracts import (
    HumanExtract,
    agreement,
    read_human_extracts,
    write_human_extracts,
)
from summarizer.model_files import ModelFiles, shipped_folder
from summarizer.selection import Candidates


def test_they_come_back_as_written(tmp_path):
    model, files = load_model("default"), ModelFiles(tmp_path)
    values = np.arange(5.0 * len(model.scorers)).reshape(5, -1)
    risks = [{}, {0: 1.0}, {0: 0.25, 1: 0.5}]
    written = [
        HumanExtract(values[:2], np.array([1, 0.5]), Candidates([7, 9], [{}, {}], 0, True)),
        HumanExtract(values[2:], np.zeros(3), Candidates([4, 5, 6], risks, 2, True)),
    ]
    write_human_extracts(files, written)
    np.testing.assert_equal(read_human_extracts(files, model), written)
    with pytest.raises(SetupError, match="another model"):
        read_human_extracts(files, replace(model, scorers={"one": None}))


def test_the_shipped_weights_agree_with_the_shipped_extracts():
    model = load_model("default")
    extracts, weights = (
        read_human_extracts(ModelFiles(shipped_folder()), model),
        model.weight_vector(),
    )
    assert agreement(extracts, weights) > 0.45 > agreement(extracts, -weights)
