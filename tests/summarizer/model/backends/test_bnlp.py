import shutil

import pytest

from summarizer import SetupError, summarize
from summarizer.analysis.tagging.tagger import ENTITY_TAGS, POS_TAGS
from tests.extras import skip_if_held_back
from tests.summarizer.model.backends.helpers import (
    SENTENCES,
    STORY,
    agrees_across_threads,
    run_offline,
    tags_of,
)
from tests.summarizer.model.backends.weights import train_bnlp_entities, train_bnlp_pos

skip_if_held_back("bnlp")


@pytest.fixture(scope="module")
def models(tmp_path_factory, pos_sentences, entity_sentences):
    folder = tmp_path_factory.mktemp("bnlp")
    train_bnlp_pos(pos_sentences, folder / "bn_pos.pkl")
    train_bnlp_entities(entity_sentences, folder / "bn_ner.pkl")
    return folder


def test_parts_of_speech(choose, models):
    tagger = choose(pos_tagger="bnlp", pos_model=models / "bn_pos.pkl").pos_tagger
    assert tags_of(tagger, POS_TAGS, SENTENCES[3]) == "pronoun noun other adjective noun verb other"
    assert agrees_across_threads(tagger)


def test_entities_line_up_though_bnlp_drops_punctuation(choose, models):
    tagger = choose(entity_tagger="bnlp", entity_model=models / "bn_ner.pkl").entity_tagger
    assert tags_of(tagger, ENTITY_TAGS, "! ।", SENTENCES[1]) == "O O O O S-PER O S-PER S-LOC O O"
    assert agrees_across_threads(tagger)


def test_the_paper_model_counts_the_chosen_taggers_entities(choose, models):
    choose(entity_tagger="bnlp", entity_model=models / "bn_ner.pkl")
    scores = [s.scores["entity"] for s in summarize(" ".join(SENTENCES), model="paper").sentences]
    assert scores[1] > scores[0] > scores[2] == scores[3]


def test_published_models_load_from_bnlps_folder_quietly_and_offline(models, tmp_path):
    shutil.copytree(models, tmp_path / "bnlp" / "models")
    code = (
        "import warnings; from summarizer import summarize\n"
        f"assert summarize({STORY!r}).text\n"
        "assert ('ignore', None, Warning, None, 0) not in warnings.filters"
    )
    settings = {"SARANGSHO_POS_TAGGER": "bnlp", "SARANGSHO_ENTITY_TAGGER": "bnlp"}
    assert run_offline(code, HOME=tmp_path, USERPROFILE=tmp_path, **settings) == ""


@pytest.mark.parametrize(
    ("part", "name", "reason"),
    [
        ("pos", "missing.pkl", "No such file"),
        ("pos", "page.pkl", "invalid load key"),
        ("pos", "bn_ner.pkl", "none of its labels"),
        ("entity", "bn_pos.pkl", "none of its labels"),
    ],
)
def test_a_wrong_file_is_one_line(choose, models, part, name, reason):
    (models / "page.pkl").write_text("<html>Not found</html>")
    with pytest.raises(SetupError, match=f"^Could not load .*{reason}.*{part.upper()}_MODEL.*$"):
        choose(**{f"{part}_tagger": "bnlp", f"{part}_model": models / name})
