"""Floors a little under the figures in docs/quality.md."""

import json

import pytest

pytestmark = pytest.mark.parametrize("folds", [5, 0], ids=["cross-validated", "as shipped"])


def test_the_default_model_holds_its_floor(sarangsho, corpus, folds):
    files = sorted((corpus / "extracts").glob("*.jsonl"))
    report = json.loads(sarangsho("evaluate", *files, "--json", "--folds", folds).stdout)
    mean = report["models"]["default"]["mean"]
    # As shipped, the model has seen these articles, so it has to do better on them.
    rouge1, rouge2 = (0.568, 0.516) if folds else (0.58, 0.53)
    assert mean["rouge1"]["f"] >= rouge1
    assert mean["rouge2"]["f"] >= rouge2
    assert mean["words_kept"] <= 0.5
    assert mean["dangling_openers"] <= 0.01
    assert mean["broken_quotes"] <= 0.01
    assert report["category_accuracy"] >= 0.85
