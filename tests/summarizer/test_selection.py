import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.length import Length
from summarizer.selection import Candidates, select


def test_highest_scores_in_article_order():
    assert select([1, 5, 2, 9, 0], Candidates([5] * 5, [()] * 5), Length()) == [1, 3]


def test_a_sentence_brings_what_it_needs_or_gives_way():
    candidates = Candidates([5] * 4, [(), (0,), (), ()])
    assert select([0, 9, 3, 2], candidates, Length(sentences=2)) == [0, 1]
    assert select([0, 9, 3, 2], candidates, Length(sentences=1)) == [2]


def test_below_par_the_shorter_sentence_wins():
    assert select(
        [2, -0.5, -0.6], Candidates([9, 30, 5], [()] * 3, par=0), Length(sentences=2)
    ) == [0, 2]


def test_a_single_does_not_crowd_out_the_only_pair():
    candidates = Candidates([5] * 3, [(), (2,), (1,)])
    assert select([9, 1, 1], candidates, Length(sentences=2)) == [1, 2]


def test_a_single_does_not_crowd_out_a_better_pair():
    candidates = Candidates([5] * 4, [(), (), (1,), ()])
    assert select([5, 0, 9, 1], candidates, Length(sentences=2)) == [1, 2]


def test_word_budget():
    candidates = Candidates([10, 30, 8], [()] * 3)
    assert select([3, 2, 1], candidates, Length(words=20)) == [0, 2]
    assert select([3, 2, 1], candidates, Length(words=2)) == [0]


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
    st.lists(st.tuples(st.floats(-3, 3), st.booleans()), min_size=1, max_size=60),
    st.integers(1, 60),
)
def test_chains_of_openers_are_never_cut(sentences, count):
    needs = [(at - 1,) if leans and at else () for at, (_, leans) in enumerate(sentences)]
    candidates = Candidates([7] * len(needs), needs, par=0.1)
    chosen = select([score for score, _ in sentences], candidates, Length(sentences=count))
    assert chosen == sorted(set(chosen))
    assert len(chosen) == min(count, len(needs))
    assert all(other in chosen for index in chosen for other in needs[index])
