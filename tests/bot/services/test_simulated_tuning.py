"""The feedback benchmark, on toy articles whose extracts are their last sentences."""

from collections import defaultdict
from xml.etree import ElementTree

import numpy as np

from benchmarks.feedback import Trial
from benchmarks.learning_curve import draw
from summarizer import load_model
from summarizer.evaluation.examples import read_examples
from tests.summarizer.stories import toy_extracts, write_jsonl


async def test_simulated_fixes_carry_over_to_unseen_articles(tmp_path):
    path = write_jsonl(tmp_path / "toy.jsonl", toy_extracts(50))
    trial = Trial(list(read_examples([path], load_model().toolkit)), seed=0, fold=0)
    assert {e.group for e in trial.unseen}.isdisjoint(e.group for e, _ in trial.seen)
    results = defaultdict(lambda: defaultdict(list))
    await trial.learn("toy", "paper's", results, in_full=False)
    assert np.mean(results["30 fixes"][0]) > np.mean(results["start"][0]) + 0.1


def test_the_chart_has_a_dot_for_each_seed_inside_its_frame():
    chart = ElementTree.fromstring(draw("Title", {"fixes": {10: [-0.3, 0.5], 30: [0.9, 1.2]}}))
    heights = [int(dot.get("cy")) for dot in chart.findall("{*}circle")]
    assert len(heights) == 4
    assert [290, *heights, 0] == sorted([290, *heights, 0], reverse=True)
