import json
import random
from string import ascii_lowercase

import pytest

from benchmarks.digest import counts, f1, labelled_pools, read_news, traps_of
from summarizer import digest, load_model
from summarizer.digests.grouping import group
from summarizer.digests.pair_model import PairModel
from summarizer.errors import SetupError
from summarizer.model_files import ModelFiles, shipped_folder
from summarizer.training import events
from summarizer.training.days import day_files, fit_pair_model, read_day
from summarizer.training.news import NewsItem
from tests.extras import skip_if_held_back
from tests.summarizer.digests.reports import DAY, STORIES, ids

SHIPPED = ModelFiles(shipped_folder())


def train_pairs(corpus, output):
    skip_if_held_back("train")
    from summarizer.cli.train import train_and_report

    train_and_report(corpus, output, "pairs", 0)


def write_day(corpus, rows):
    (corpus / "days").mkdir(parents=True)
    (corpus / "days" / "one.jsonl").write_text("\n".join(map(json.dumps, rows)))


def test_a_folder_without_the_digests_files_uses_the_shipped_ones(tmp_path, monkeypatch):
    for path in shipped_folder().iterdir():
        if not path.name.startswith(("pairs.", "event_")):
            (tmp_path / path.name).symlink_to(path)
    monkeypatch.setenv("SARANGSHO_MODELS_DIR", str(tmp_path))
    assert ids(digest(DAY)) == STORIES


@pytest.mark.parametrize(("copies", "is_refitted"), [(1, False), (8, True)])
def test_train_refits_given_enough_pairs(tmp_path, copies, is_refitted):
    story = {name: min(own) for own in STORIES for name in own}
    rows = [{"title": each.title, "text": each.text, "story": story[each.id]} for each in DAY]
    write_day(tmp_path / "corpus", rows * copies)
    train_pairs(tmp_path / "corpus", tmp_path / "out")
    fitted = PairModel.load(ModelFiles(tmp_path / "out"))
    assert (fitted != PairModel.load(SHIPPED)) == is_refitted
    assert len(set(group(DAY, pair_model=fitted).group)) == len(STORIES)


def test_term_vectors_learn_which_words_of_headlines_and_leads_go_together(monkeypatch):
    in_heads, in_leads = ([f"{side}{letter}" for letter in ascii_lowercase] for side in "xy")
    chance, news = random.Random(0), []
    for _ in range(2000):
        told = chance.sample(range(len(in_heads)), 3)
        head, lead = ([words[at] for at in told] for words in (in_heads, in_leads))
        news.append(NewsItem(head, [lead], section="", is_lead=True))
    toolkit = load_model().toolkit
    assert events.train_term_vectors(news, toolkit, SHIPPED, 0) is None
    monkeypatch.setattr(events, "LEAST_HEADLINES", 1000)
    vectors = events.train_term_vectors(news, toolkit, SHIPPED, 0)
    nearest = (vectors.of(in_heads) @ vectors.of(in_leads).T).argmax(1)
    assert nearest.tolist() == [*range(len(in_heads))]
    assert not vectors.of(["unknown"]).any()


def test_a_report_without_its_story_is_named(tmp_path):
    write_day(tmp_path, [{"title": "খবর"}])
    with pytest.raises(SetupError, match=r'one\.jsonl:1: "story"'):
        train_pairs(tmp_path, tmp_path / "out")


def test_quality_floor_on_days_not_fitted_on(corpus):
    paths = day_files(corpus / "days")
    days, total = [*map(read_day, paths)], 0
    for path, day in zip(paths, days, strict=True):
        others = [each for each in days if each is not day]
        model = fit_pair_model(others, load_model().toolkit, SHIPPED, 0)
        total += counts(day, group(day.reports, pair_model=model).group, traps_of(path))
    right, found, _, look_alikes, _ = total
    assert right / found >= 0.85
    assert f1(total) >= 0.68
    assert look_alikes <= 4


def test_each_days_top_ten_are_distinct_stories(corpus):
    for day in map(read_day, day_files(corpus / "days")):
        story_of = {each.id: story for each, story in zip(day.reports, day.stories, strict=True)}
        top = digest(day.reports, stories=10)
        assert len({story_of[story.sources[0].id] for story in top}) >= 9


def test_a_famous_death_does_not_join_all_the_tributes(corpus):
    pool = labelled_pools(read_news(corpus))["2025-12-29"]
    right, found, *_ = counts(pool, group(pool.reports).group)
    assert right / found >= 0.6
