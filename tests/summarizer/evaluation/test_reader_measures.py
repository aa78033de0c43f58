import json

import pytest

from summarizer import split_sentences, summarize
from summarizer.evaluation.labels import Dependence, Labels, Voice
from summarizer.evaluation.reader_measures import (
    breaks_a_link,
    facts_kept,
    is_padded,
    strips_a_claim,
)
from tests.summarizer.stories import FIRE, write_jsonl

SPEAKER = Voice(frozenset({1, 5}), closing=frozenset({5}), unattributed=frozenset({2, 3}))
LABELS = Labels([], [frozenset({0}), frozenset({2, 4})], [SPEAKER], [], [])


@pytest.mark.parametrize(("shown", "kept"), [({1}, 0), ({2, 4}, 0.5), ({0, 4}, 1)])
def test_a_fact_is_kept_by_any_one_of_its_sentences(shown, kept):
    assert facts_kept(LABELS, shown) == kept


@pytest.mark.parametrize(
    ("shown", "strips"),
    [({0, 3}, True), ({1, 3}, False), ({1, 2, 3}, False), ({3, 5}, False), ({3, 4, 5}, True)],
)
def test_a_claim_needs_its_source_next_to_it(shown, strips):
    assert strips_a_claim(LABELS, shown) == strips


@pytest.mark.parametrize(("shown", "breaks"), [({4}, True), ({1, 4}, False), ({0}, False)])
def test_a_reference_needs_one_of_its_antecedents(shown, breaks):
    assert breaks_a_link([Dependence(frozenset({4}), frozenset({1, 3}))], shown) == breaks


def test_a_short_poor_sentence_pads_unless_another_needs_it():
    summary = summarize(FIRE, sentences=1)
    assert not is_padded(summary)
    worst = min(summary.sentences, key=lambda sentence: sentence.score)
    worst.selected, worst.words, worst.needs = True, 3, ()
    assert is_padded(summary)
    summary.sentences[0].needs = (summary.sentences.index(worst),)
    assert not is_padded(summary)


@pytest.fixture
def labelled(tmp_path):
    starts = [FIRE.index(sentence) for sentence in split_sentences(FIRE)]
    labels = {
        "file": "fires",
        "id": "one",
        "spans": [*zip(starts, [*starts[1:], len(FIRE)], strict=True)],
        "facts": [[0], [3], [11]],
        "voices": [],
        "refers": [{"sentence": 0, "to": [11]}],
    }
    write_jsonl(tmp_path / "news" / "fires.jsonl", [{"id": "one", "text": FIRE}])
    return "--news", tmp_path / "news", "--labels", write_jsonl(tmp_path / "l.jsonl", [labels])


def test_evaluate_judges_every_system_by_the_labels(sarangsho, labelled):
    systems = json.loads(sarangsho("evaluate", *labelled, "--json").stdout)["readers"]["systems"]
    first = systems["first sentences"]
    assert (first["facts_kept"], first["facts_in_three"]) == (0.6667, 0.3333)
    assert (first["orphans_a_reference"], first["strips_a_claim"]) == (1, 0)
    assert {"default", "paper", "sumy TextRank"} <= systems.keys()
    assert "Key facts kept at 40%" in sarangsho("evaluate", *labelled).stdout


def test_labels_without_their_articles_are_named(sarangsho, labelled, tmp_path):
    write_jsonl(tmp_path / "news" / "fires.jsonl", [{"id": "other", "text": FIRE}])
    assert "none of the articles" in str(sarangsho("evaluate", *labelled).exception)
