import json

import pytest

from benchmarks.digest import counts, f1, traps_of
from summarizer import digest, load_model
from summarizer.cli.train import train_and_report
from summarizer.digests.grouping import group
from summarizer.digests.pair_model import PairModel
from summarizer.errors import SetupError
from summarizer.model_files import ModelFiles, shipped_folder
from summarizer.training.days import day_files, fit_pair_model, read_day
from tests.summarizer.digests.reports import DAY, STORIES, ids

SHIPPED = ModelFiles(shipped_folder())


def write_day(corpus, rows):
    (corpus / "days").mkdir(parents=True)
    (corpus / "days" / "one.jsonl").write_text("\n".join(map(json.dumps, rows)))


def test_a_folder_without_a_pair_model_uses_the_shipped_one(tmp_path, monkeypatch):
    for path in shipped_folder().iterdir():
        if path.name != "pairs.json":
            (tmp_path / path.name).symlink_to(path)
    monkeypatch.setenv("SARANGSHO_MODELS_DIR", str(tmp_path))
    assert ids(digest(DAY)) == STORIES


@pytest.mark.parametrize(("copies", "is_refitted"), [(1, False), (8, True)])
def test_train_refits_given_enough_pairs(tmp_path, copies, is_refitted):
    story = {name: min(own) for own in STORIES for name in own}
    rows = [{"title": each.title, "text": each.text, "story": story[each.id]} for each in DAY]
    write_day(tmp_path / "corpus", rows * copies)
    train_and_report(tmp_path / "corpus", tmp_path / "out", "pairs", 0)
    fitted = PairModel.load(ModelFiles(tmp_path / "out"))
    assert (fitted != PairModel.load(SHIPPED)) == is_refitted
    assert len(set(group(DAY, pair_model=fitted).group)) == len(STORIES)


def test_a_report_without_its_story_is_named(tmp_path):
    write_day(tmp_path, [{"title": "খবর"}])
    with pytest.raises(SetupError, match=r'one\.jsonl:1: "story"'):
        train_and_report(tmp_path, tmp_path / "out", "pairs", 0)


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
