from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.length import Length
from summarizer.selection import Candidates, select
from summarizer.selection.search import LONGEST_SEARCH


def tied(*needs, words=10):
    """Candidates whose sentences surely need these others."""
    return Candidates([words] * len(needs), [dict.fromkeys(own, 1.0) for own in needs])


def test_highest_scores_in_article_order():
    assert select([1, 5, 2, 9, 0], tied(*[()] * 5), Length()) == [1, 3]


def test_a_sentence_brings_what_it_needs_or_gives_way():
    candidates = tied((), (0,), (), ())
    assert select([0, 9, 3, 2], candidates, Length(sentences=2)) == [0, 1]
    assert select([0, 9, 3, 2], candidates, Length(sentences=1)) == [2]


@pytest.mark.parametrize(("rival", "chosen"), [(8.5, [0, 3]), (2, [0, 2])])
def test_a_small_risk_is_run_only_for_a_clear_gain(rival, chosen):
    candidates = Candidates([10] * 4, [{}, {}, {1: 0.2}, {}])
    assert select([20, 0, 9, rival], candidates, Length(sentences=2)) == chosen


def test_an_extract_does_not_open_on_a_sentence_that_may_refer_back():
    candidates = Candidates([10] * 3, [{}, {0: 0.2}, {}])
    assert select([0, 9, 6], candidates, Length(sentences=1)) == [2]


def test_a_short_poor_sentence_does_not_fill_the_last_place():
    candidates = Candidates([20, 20, 20, 4, 20], [{}] * 5, shuns_padding=True)
    assert select([9, 5, 4, 1.1, 1], candidates, Length(sentences=4)) == [0, 1, 2, 4]
    assert select([9, 5, 4, 6, 1], candidates, Length(sentences=2)) == [0, 3]


def test_a_single_does_not_crowd_out_a_better_pair():
    assert select([5, 0, 9, 1], tied((), (), (1,), ()), Length(sentences=2)) == [1, 2]


def test_a_need_beyond_the_next_sentence_shown_is_met():
    assert select([9, 8, 0, -5], tied((3,), (), (), ()), Length(sentences=3)) == [0, 1, 3]


def test_with_no_true_extract_of_that_length_it_runs_over_by_the_fewest():
    candidates = tied((1,), (2,), (0,), (4,), (3,))
    assert select([9, 9, 9, 0, 0], candidates, Length(sentences=1)) == [3, 4]


def test_word_budget():
    candidates = Candidates([10, 30, 8], [{}] * 3)
    assert select([3, 2, 1], candidates, Length(words=20)) == [0, 2]
    assert select([3, 2, 1], candidates, Length(words=2)) == [0]
    assert select([1, 2], tied((1,), (0,)), Length(words=2)) == [0, 1]


@pytest.mark.parametrize(
    "options",
    [
        {"ratio": 0},
        {"ratio": 40},
        {"ratio": float("nan")},
        {"words": 0},
        {"sentences": 2, "words": 9},
    ],
)
def test_impossible_lengths(options):
    with pytest.raises(ValueError, match=r"must be|not both"):
        Length(**options)


@given(
    st.lists(st.tuples(st.floats(-3, 3), st.booleans()), min_size=1, max_size=40),
    st.sampled_from([1, LONGEST_SEARCH // 10]),
    st.integers(1, 200),
)
def test_chains_of_openers_are_never_cut(sentences, repeats, count):
    sentences *= repeats
    needs = [(at - 1,) if leans and at else () for at, (_, leans) in enumerate(sentences)]
    chosen = select([score for score, _ in sentences], tied(*needs), Length(sentences=count))
    assert chosen == sorted(set(chosen))
    assert len(chosen) == min(count, len(needs))
    assert all(other in chosen for index in chosen for other in needs[index])


@given(st.lists(st.sets(st.integers(0, 6), max_size=2), min_size=7, max_size=7), st.integers(1, 7))
def test_any_needs_are_met_by_the_fewest_sentences_that_will_do(needs, count):
    needs = [own - {index} for index, own in enumerate(needs)]

    def is_true(chosen):
        return all(needs[index] <= set(chosen) for index in chosen)

    chosen = select([3, 1, 4, 1.5, 9, 2, 6], tied(*needs), Length(sentences=count))
    assert is_true(chosen)
    sizes = (size for size in range(count, 8) if any(map(is_true, combinations(range(7), size))))
    assert len(chosen) == next(sizes)
