"""Three made-up scorers. The shipped weights trust `a`; the simulated readers also like `b`."""

from dataclasses import replace

import numpy as np
import pytest

from summarizer.analysis.document import standardised
from summarizer.fitting.evidence import CAP, CORRECTION_WORTH, Collector, Rater, Sentences
from summarizer.fitting.human_extracts import HumanExtract
from summarizer.fitting.proposal import Gain, Verdict, propose
from summarizer.model import Model
from summarizer.selection import Candidates

MODEL = Model("default", "test", None, dict.fromkeys("abc"), {"a": 1.0, "b": 0.0, "c": 0.0})
SHIPPED, TASTE, SIZE = MODEL.weight_vector(), np.array([0.7, 0.7, 0.0]), 20
WORDS = np.full(SIZE, 10)


def best(scores, count=8):
    return scores >= np.sort(scores)[-count]


class World:
    def __init__(self, seed=0, *, is_trusted=False):
        self.random = np.random.default_rng(seed)
        self.collector = Collector(is_trusted=is_trusted)

    def article(self):
        return standardised(self.random.normal(size=(3, SIZE))).T

    def picks(self, values, taste):
        return best(values @ taste + self.random.normal(0, 0.7, SIZE))

    def people(self, count, group=None):
        return [Rater(self.random.bytes(8), group) for _ in range(count)]

    def rate(self, people, each, judge=lambda mean, count: 2.5 + 1.5 * mean @ TASTE, counts=(8,)):
        for person in people * each:
            values, count = self.article(), self.random.choice(counts)
            kept = best(values @ SHIPPED, count)
            stars = round(judge(values[kept].mean(axis=0), count) + self.random.normal(0, 0.6))
            self.collector.add_rating(person, Sentences(values, WORDS, kept), np.clip(stars, 1, 5))
        return self

    def fix(self, people, each, taste=TASTE):
        for person in people * each:
            values = self.article()
            self.collector.add_correction(
                person, Sentences(values, WORDS, self.picks(values, taste))
            )
        return self

    def propose(self, in_use=MODEL.weights, people_like=TASTE):
        other, candidates = World(99), Candidates(WORDS.tolist(), [{}] * SIZE)
        articles = [other.article() for _ in range(40)]
        extracts = [HumanExtract(v, other.picks(v, people_like), candidates) for v in articles]
        return propose(self.collector.evidence(), MODEL, in_use, extracts)


def likeness(proposal, weights):
    own = MODEL.weight_vector(proposal.weights)
    return own @ weights / np.linalg.norm(own) / np.linalg.norm(weights)


@pytest.fixture
def world():
    return World()


def test_ratings_teach_the_readers_taste(world):
    proposal = world.rate(world.people(200), 10).propose()
    assert proposal.verdict is Verdict.BETTER
    assert likeness(proposal, TASTE) > 0.85  # the shipped weights have 0.71
    assert proposal.gain.low < proposal.gain.mean < proposal.gain.high


@pytest.mark.parametrize("readers", [30, 6])
def test_thirty_corrections_teach_it_even_from_few_readers(world, readers):
    proposal = world.fix(world.people(readers), 30 // readers).propose()
    assert proposal.verdict is Verdict.BETTER
    assert likeness(proposal, TASTE) > 0.95


@pytest.mark.parametrize(
    ("readers", "each", "group"), [(0, 0, None), (7, 1, None), (3, 10, None), (30, 1, b"group")]
)
def test_too_little_evidence(world, readers, each, group):
    assert world.fix(world.people(readers, group), each).propose() is None


def test_one_busy_reader_among_a_few_idle_ones_is_too_little(world):
    assert world.fix(world.people(1), 100).rate(world.people(9), 1).propose() is None


def test_random_ratings_are_not_promoted():
    worlds = [World(seed) for seed in range(20)]
    verdicts = [w.rate(w.people(200), 10, lambda *_: 3).propose().verdict for w in worlds]
    assert verdicts.count(Verdict.BETTER) <= 1


def test_stars_that_only_tell_which_few_stories_came_out_well_are_not_promoted():
    """Readers agree with one another, so held-out readers alone would confirm any such fit."""
    verdicts = []
    for world in map(World, range(10)):
        stories = [(world.article(), world.random.integers(1, 6)) for _ in range(12)]
        for person in world.people(50):
            for values, stars in stories:
                shown = Sentences(values, WORDS, best(values @ SHIPPED))
                world.collector.add_rating(person, shown, stars)
        verdicts.append(world.propose().verdict)
    assert verdicts.count(Verdict.BETTER) <= 1


def test_stars_need_a_larger_gain_to_replace_tuned_weights(world):
    world.rate(world.people(200), 10)
    tuned = world.propose(in_use={"a": 1.0, "b": 0.01})
    slight = replace(tuned, gain=Gain(0.11, 0.05, 0.17))
    assert slight.verdict is Verdict.NO_SURE_GAIN
    assert replace(slight, bar=world.propose().bar).verdict is Verdict.BETTER


@pytest.mark.parametrize(("readers", "group"), [(1, None), (10, b"group")])
def test_one_trusted_chat_can_tune_but_needs_held_out_evidence(readers, group):
    def proposal(fixes, taste):
        world = World(is_trusted=True)
        return world.fix(world.people(readers, group), fixes // readers, taste).propose()

    assert proposal(30, TASTE).verdict is Verdict.BETTER
    assert likeness(proposal(30, TASTE), TASTE) > 0.95
    assert proposal(30, SHIPPED).verdict is Verdict.NO_SURE_GAIN
    assert proposal(7, TASTE) is None


@pytest.mark.parametrize("is_trusted", [False, True])
def test_many_fixes_of_one_story_are_too_little(is_trusted):
    world = World(is_trusted=is_trusted)
    values = world.article()
    for person in world.people(30):
        world.collector.add_correction(person, Sentences(values, WORDS, world.picks(values, TASTE)))
    assert world.propose() is None


def test_a_fix_values_a_sentence_by_its_words(world):
    words, kept = np.array([30, 5, 5, 30]), np.array([True, True, False, False])
    world.collector.add_correction(Rater(b"a"), Sentences(np.eye(4, 3), words, kept))
    targets = world.collector.evidence().targets.tolist()
    assert targets == sorted(set(targets), reverse=True)


def test_weights_that_already_fit_stay(world):
    assert world.fix(world.people(30), 2, SHIPPED).propose().verdict is Verdict.NO_SURE_GAIN


def test_the_same_feedback_is_not_learned_twice(world):
    first = world.fix(world.people(15), 2).propose()
    again = world.propose(in_use=first.weights)
    assert (again.weights, again.verdict) == (first.weights, Verdict.NO_SURE_GAIN)


@pytest.mark.parametrize(("accounts", "group"), [(1, None), (100, b"group")])
def test_neither_a_person_nor_a_group_can_steer(world, accounts, group):
    honest = world.rate(world.people(200), 10).propose()
    hostile = world.people(accounts, group)
    world.rate(hostile, 3000 // accounts, lambda mean, _: 3 - 9 * mean[1] + 9 * mean[2])
    proposal = world.fix(hostile, 200 // accounts, np.array([0, -3, 3])).propose()
    assert proposal.verdict is Verdict.BETTER
    assert likeness(proposal, MODEL.weight_vector(honest.weights)) > 0.98


def test_extreme_scores_buy_no_influence(world):
    honest, [hostile] = world.rate(world.people(200), 10).propose(), world.people(1)
    for sign, stars in [(1, 5), (-1, 1)] * 25:
        values = np.zeros((2000, 3))
        values[0, 2] = 44 * sign
        shown = Sentences(values, np.ones(2000, int), np.arange(2000) == 0)
        world.collector.add_rating(hostile, shown, stars)
    assert likeness(world.propose(), MODEL.weight_vector(honest.weights)) > 0.95


def test_a_reader_in_many_chats_is_capped_once(world):
    for group in range(10):
        world.fix([Rater(b"busy", bytes([group]))], 2)
    amount = world.fix(world.people(4), 1).collector.evidence().amount
    assert (amount.readers, amount.voices, amount.worth) == (5, 5, 4 * CORRECTION_WORTH + CAP)


def test_a_reader_who_always_gives_five_changes_nothing(world):
    before = world.rate(world.people(50), 10).propose()
    assert world.rate(world.people(20), 30, lambda *_: 99).propose() == before


@pytest.mark.parametrize("liking", [-0.2, 0.2])
def test_a_liking_for_a_length_is_no_liking_for_a_scorer(world, liking):
    world.rate(world.people(200), 10, lambda _, count: 3 + liking * (count - 8), (1, 3, 8, 14))
    evidence = world.collector.evidence()
    assert abs(np.corrcoef(evidence.rows[:, 0], evidence.targets)[0, 1]) < 0.06
    assert world.propose().verdict is Verdict.NO_SURE_GAIN


def test_keeping_every_sentence_or_none_says_nothing(world):
    for kept in (np.ones(SIZE, bool), np.zeros(SIZE, bool)):
        world.collector.add_rating(Rater(b"a"), Sentences(world.article(), WORDS, kept), 5)
        world.collector.add_correction(Rater(b"a"), Sentences(world.article(), WORDS, kept))
    assert world.collector.evidence().amount.worth == 0


def test_a_taste_far_from_the_human_extracts_is_followed_part_of_the_way(world):
    proposal = world.fix(world.people(30), 2, np.array([0, 1, 0])).propose(people_like=SHIPPED)
    assert proposal.verdict is Verdict.BETTER
    assert proposal.step < 1
    assert proposal.agreement.old > proposal.agreement.new >= proposal.agreement.floor


def test_a_crowd_against_the_human_extracts_is_refused(world):
    proposal = world.fix(world.people(30), 2, np.array([-1, 0, 1])).propose(people_like=SHIPPED)
    assert proposal.gain.low > 0
    assert proposal.verdict is Verdict.FALLS_ON_HUMAN_EXTRACTS
