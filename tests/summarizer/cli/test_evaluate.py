import json
import subprocess
import sys

import pytest

from summarizer import split_sentences
from summarizer.evaluation.examples import assign_folds, read_examples
from summarizer.model import load_model
from tests.summarizer.stories import CRICKET, FIRE, toy_extracts, write_jsonl


@pytest.fixture
def sets(tmp_path):
    first = {
        "text": FIRE,
        "summaries": [" ".join(split_sentences(FIRE)[:5])],
        "category": "accident",
    }
    other = {"text": CRICKET, "summaries": ["কিছুই মেলে না"], "category": "crime", "also": "politics"}
    return write_jsonl(tmp_path / "a.jsonl", [first] * 3), write_jsonl(
        tmp_path / "b.jsonl", [other]
    )


def test_the_headline_figure_is_the_mean_of_the_sets(sarangsho, sets):
    report = json.loads(sarangsho("evaluate", *sets, "--json").stdout)
    first = report["baselines"]["first sentences"]
    assert [first["sets"][name]["rouge2"]["f"] for name in "ab"] == [1, 0]
    assert first["mean"]["rougeL"]["f"] == 0.5
    assert first["categories"]["accident"]["rouge1"]["f_interval"] == [1, 1]
    assert report["category_accuracy"] == 0.75
    assert report["alone"].keys() == report["left_out"].keys() == load_model().weights.keys()
    assert "none of these articles" in report["method"]


def test_tables_name_every_system(sarangsho, sets):
    output = sarangsho("evaluate", *sets, "--word-share", 0.4).stdout
    for name in (
        "default",
        "paper",
        "longest sentences",
        "random",
        "sumy TextRank",
        "sumy LexRank",
    ):
        assert f"\n{name} " in output


def test_without_the_extra_only_sumy_is_left_out(sets):
    script = "import sys; sys.modules['sumy'] = None; from bot.cli import main; main()"
    command = [sys.executable, "-c", script, "evaluate", *sets, "--json"]
    result = subprocess.run(command, capture_output=True, check=True)
    assert [*json.loads(result.stdout)["baselines"]] == [
        "first sentences",
        "longest sentences",
        "random",
    ]
    assert b".[evaluate]" in result.stderr


def test_cross_validation_learns_from_the_other_folds(sarangsho, tmp_path):
    path = write_jsonl(tmp_path / "toy.jsonl", toy_extracts(90))
    shipped, fitted = (
        json.loads(sarangsho("evaluate", path, "--json", "--folds", folds).stdout)["models"][
            "default"
        ]
        for folds in (0, 2)
    )
    assert fitted["mean"]["rouge2"]["f"] > shipped["mean"]["rouge2"]["f"] + 0.2


def test_a_group_stays_in_one_fold(tmp_path):
    records = [record | {"group": record["id"] % 6} for record in toy_extracts(18)]
    examples = list(
        read_examples([write_jsonl(tmp_path / "toy.jsonl", records)], load_model().toolkit)
    )
    folds = assign_folds(examples, 3, seed=0).tolist()
    assert folds == folds[:6] * 3
    assert set(folds) == {0, 1, 2}


def test_a_bad_line_is_named(sarangsho, tmp_path):
    path = write_jsonl(tmp_path / "a.jsonl", [{"text": FIRE, "summaries": [FIRE]}, {"text": FIRE}])
    assert 'a.jsonl:2: "summaries"' in str(sarangsho("evaluate", path).exception)
