import json

import pytest

from summarizer import summarize
from tests.summarizer.stories import FIRE, write_jsonl

LAST_FIRST = {"position": -1}


@pytest.fixture(params=[LAST_FIRST, {"weights": LAST_FIRST}], ids=["bare", "as exported"])
def weights_file(tmp_path, request):
    path = tmp_path / "weights.json"
    path.write_text(json.dumps(request.param))
    return path


def test_the_papers_scorers_take_other_weights():
    summary = summarize(FIRE, model="paper", weights={"keyword": 3, "position": 0.5})
    for each in summary.sentences:
        assert each.score == pytest.approx(3 * each.scores["keyword"] + each.scores["position"] / 2)
    assert summarize(FIRE, model="paper").weights["position"] == 7


def test_a_scorer_that_the_paper_lacks_is_named():
    with pytest.raises(ValueError, match="no scorer is called facts"):
        summarize(FIRE, model="paper", weights={"facts": 1})


def test_the_commands_take_them_from_a_file(sarangsho, tmp_path, weights_file):
    options = ("--model", "paper", "--weights", weights_file, "--sentences", 1, "--json")
    last = summarize(FIRE).sentences[-1].text
    assert json.loads(sarangsho("summarize", "-", *options, input=FIRE).stdout)["summary"] == last
    extracts = write_jsonl(tmp_path / "a.jsonl", [{"text": FIRE, "summaries": [last]}])
    report = json.loads(sarangsho("evaluate", extracts, *options).stdout)
    assert report["models"]["paper"]["mean"]["rouge2"]["f"] == 1
    assert "weights are those given" in report["method"]
