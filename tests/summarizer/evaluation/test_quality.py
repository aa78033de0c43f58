"""Floors a little under the figures in docs/quality.md."""

import json

import pytest


@pytest.mark.parametrize("folds", [5, 0], ids=["cross-validated", "as shipped"])
def test_the_default_model_holds_its_floor(sarangsho, corpus, folds):
    files = sorted((corpus / "extracts").glob("*.jsonl"))
    report = json.loads(sarangsho("evaluate", *files, "--json", "--folds", folds).stdout)
    mean = report["models"]["default"]["mean"]
    # As shipped, the model has seen these articles, so it has to do better on them.
    rouge1, rouge2 = (0.563, 0.512) if folds else (0.57, 0.52)
    assert mean["rouge1"]["f"] >= rouge1
    assert mean["rouge2"]["f"] >= rouge2
    assert mean["words_kept"] <= 0.5
    assert mean["broken_quotes"] <= 0.01
    assert report["category_accuracy"] >= 0.85


def test_readers_get_the_facts_and_are_seldom_misled(sarangsho, corpus):
    report = json.loads(sarangsho("evaluate", "--news", corpus / "news", "--json").stdout)
    figures = report["readers"]["systems"]["default"]
    assert figures["facts_kept"] >= 0.705
    assert figures["words_kept"] <= 0.52
    assert figures["facts_in_three"] >= 0.46
    assert figures["strips_a_claim"] <= 0.03
    assert figures["orphans_a_reference"] <= 0.09
    assert figures["padded"] <= 0.05
    assert figures["runs_over"] <= 0.03
