import random
import shutil
from itertools import accumulate, pairwise

import numpy as np
import pytest

from summarizer import SetupError, load_model, summarize
from summarizer.training.paper_weights import search
from tests.extras import skip_if_held_back
from tests.summarizer.stories import FIRE, toy_article, write_jsonl, write_toy_corpus


@pytest.fixture(scope="module")
def trained(sarangsho, tmp_path_factory):
    skip_if_held_back("train")
    corpus = write_toy_corpus(tmp_path_factory.mktemp("corpus"))
    output = tmp_path_factory.mktemp("models")
    result = sarangsho("train", corpus, "--output", output, catch_exceptions=False)
    return corpus, output, result.stdout


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_an_own_corpus_gives_a_model_with_its_taste(trained, monkeypatch):
    _, output, printed = trained
    assert "pos accuracy: 1.0\nentity span F1: 1.0" in printed
    assert "the paper's search: keyword" in printed
    assert "regression: keyword" in printed
    shipped = load_model().version
    monkeypatch.setenv("SARANGSHO_MODELS_DIR", str(output))
    summary = summarize(" ".join(toy_article(random.Random(99), "sports")))
    assert summary.category == "sports"
    assert all(sentence.selected for sentence in summary.sentences[-3:])
    assert summary.model_version != shipped


def test_labels_in_the_corpus_teach_the_reader(sarangsho, trained, tmp_path, monkeypatch):
    monkeypatch.setenv("SARANGSHO_MODELS_DIR", str(trained[1]))
    assert "the shipped reader is kept" in trained[2]
    corpus, generator, news, labels = write_toy_corpus(tmp_path), random.Random(1), [], []
    for number in range(200):
        sentences = toy_article(generator, "sports")
        starts = [0, *accumulate(len(sentence) + 1 for sentence in sentences)]
        news.append({"id": str(number), "text": " ".join(sentences)})
        facts = [[at] for at, sentence in enumerate(sentences) if "সিলেট" in sentence] or [[0]]
        labels.append(
            {
                "file": "more",
                "id": str(number),
                "spans": [*pairwise(starts)],
                "facts": facts,
                "voices": [],
                "refers": [],
            }
        )
    write_jsonl(corpus / "news" / "more.jsonl", news)
    write_jsonl(corpus / "labels" / "train.jsonl", labels)
    result = sarangsho("train", corpus, "--output", tmp_path / "models", "--from", "readers")
    assert "labelled articles: 200" in result.stdout
    monkeypatch.setenv("SARANGSHO_MODELS_DIR", str(tmp_path / "models"))
    sentences = summarize(" ".join(toy_article(generator, "sports"))).sentences
    assert "সিলেট" in max(sentences[1:], key=lambda sentence: sentence.scores["facts"]).text


def test_a_folder_without_a_reader_is_left_alone_and_named(trained, tmp_path, monkeypatch):
    folder = shutil.copytree(
        trained[1], tmp_path / "old", ignore=shutil.ignore_patterns("reader_*", "usual_*")
    )
    before = contents(folder)
    monkeypatch.setenv("SARANGSHO_MODELS_DIR", str(folder))
    with pytest.raises(SetupError, match="sarangsho train CORPUS --output NEW"):
        summarize(FIRE)
    assert summarize(FIRE, model="paper").text
    assert contents(folder) == before


def test_one_seed_gives_the_same_files(sarangsho, trained, tmp_path):
    corpus, output, _ = trained
    sarangsho("train", corpus, "--output", tmp_path, catch_exceptions=False)
    assert contents(tmp_path) == contents(output)


def test_later_stages_can_read_another_corpus(sarangsho, trained, tmp_path, monkeypatch):
    monkeypatch.setenv("SARANGSHO_MODELS_DIR", str(trained[1]))
    corpus = write_toy_corpus(tmp_path)
    news = corpus / "news" / "toy.jsonl"
    news.write_text(news.read_text("utf-8").replace("উইকেট", "ইনিংস"), "utf-8")
    result = sarangsho("train", corpus, "--output", tmp_path / "models", "--from", "taggers")
    assert "pos accuracy: 1.0" in result.stdout
    assert contents(tmp_path / "models")["vectors.npy"] == contents(trained[1])["vectors.npy"]


def test_a_failed_training_leaves_the_folder_as_it_was(sarangsho, trained, tmp_path):
    _, output, _ = trained
    before = contents(output)
    corpus = write_toy_corpus(tmp_path)
    write_jsonl(corpus / "extracts" / "toy.jsonl", [{"text": FIRE, "summaries": [FIRE]}])
    result = sarangsho("train", corpus, "--output", output, "--from", "categories")
    assert "at least 20 articles" in str(result.exception)
    assert contents(output) == before


@pytest.mark.parametrize(("content", "reason"), [("\n", "is empty"), ("ঢাকা NP\nবড়\n", "conll:2")])
def test_a_bad_tagged_file_is_named(sarangsho, tmp_path, content, reason):
    skip_if_held_back("train")
    corpus = write_toy_corpus(tmp_path)
    (corpus / "pos" / "toy.train.conll").write_text(content, "utf-8")
    assert reason in str(sarangsho("train", corpus, "--output", tmp_path / "models").exception)


def test_new_articles_lower_a_new_words_idf_and_count_once(sarangsho, tmp_path, monkeypatch):
    text = "ঝিঙেফুলপুর আসছে। এবং কিন্তু অথবা।"
    before = summarize(text, model="paper").sentences[0].scores["keyword"]
    write_jsonl(
        tmp_path / "new" / "a.jsonl", [{"text": f"{text} {number} জন।"} for number in range(50)]
    )
    (tmp_path / "new" / "b.txt").write_text(FIRE, "utf-8")
    for added in (51, 0):
        result = sarangsho("update-idf", tmp_path / "new", "--output", tmp_path / "models")
        assert f"Added {added} new" in result.stdout
    monkeypatch.setenv("SARANGSHO_MODELS_DIR", str(tmp_path / "models"))
    assert summarize(text, model="paper").sentences[0].scores["keyword"] < before - 1


def test_the_papers_search_stops_where_the_score_falls():
    assert search(lambda weights: -np.abs(weights - [3, 1, 6]).sum(), 3).tolist() == [3, 1, 6]
