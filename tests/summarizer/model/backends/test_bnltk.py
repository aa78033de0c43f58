import pytest

from summarizer import SetupError, summarize
from summarizer.analysis.tagging.tagger import POS_TAGS, coarse_pos
from summarizer.text.normalise import normalise, precomposed
from tests.summarizer.model.backends.helpers import (
    SENTENCES,
    STORY,
    agrees_across_threads,
    run_offline,
    tags_of,
)
from tests.summarizer.model.backends.weights import train_bnltk

pytestmark = pytest.mark.heavy

# Words that the network has not seen, where it is unsure and dropout would change its mind.
UNSURE = "আকাশে মেঘ তারা জমেছে খবর তাই বৃষ্টি নামতে বড় পারে , নদীর ও পানি নতুন বাড়ছে যান ।"


@pytest.fixture(scope="module")
def folder(tmp_path_factory, pos_sentences):
    folder = tmp_path_factory.mktemp("bnltk")
    train_bnltk(pos_sentences, folder, epochs=15)
    return folder


@pytest.fixture
def tagger(choose, folder):
    return choose(pos_tagger="bnltk", pos_model=folder).pos_tagger


def test_parts_of_speech(tagger):
    assert tags_of(tagger, POS_TAGS, SENTENCES[0]) == "noun noun noun adjective noun verb other"
    assert agrees_across_threads(tagger)


def test_the_tags_are_bnltks_own_without_dropout(tagger, folder, monkeypatch):
    from summarizer.model.backends.bnltk_tagger import load_pos_tagger

    monkeypatch.setattr("bnltk.pos_tagger.bn_pos_tagger.DROPOUT_RATE", 0.0)
    own = load_pos_tagger(folder).tagger
    expected = [
        coarse_pos(tag) for text in (UNSURE, *SENTENCES) for _, tag in own(precomposed(text))
    ]
    for _ in range(10):
        assert tags_of(tagger, POS_TAGS, UNSURE, *SENTENCES).split() == expected


def test_a_sentence_longer_than_the_network_is_tagged_to_its_end(tagger):
    tags = tags_of(tagger, POS_TAGS, "নতুন শাখা " * 300 + "খুলেছে").split()
    assert len(tags) == 601
    assert tags[-3:] == ["adjective", "noun", "verb"]


def test_summarizing_stays_offline_and_prints_nothing(folder):
    code = f"from summarizer import summarize; assert summarize({STORY!r}).text"
    settings = {"SARANGSHO_POS_TAGGER": "bnltk", "SARANGSHO_STEMMER": "bnltk"}
    assert run_offline(code, SARANGSHO_POS_MODEL=folder, **settings) == ""


def test_missing_weights_say_how_to_get_them(choose, tmp_path, monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "nobody-has-this-name")
    for folder in ("", tmp_path):
        with pytest.raises(SetupError, match=r"^Could not load .*DataFiles\.download\(\)\"$"):
            choose(pos_tagger="bnltk", pos_model=folder)


@pytest.mark.parametrize(
    ("word", "stem"),
    [("বইগুলো", "বই"), ("ঢাকায়", "ঢাকা"), ("বাড়িটি", "বাড়ি"), ("টা", "টা"), ("ক" * 10**5,) * 2],
    ids=["plural", "two-part letter", "our spelling", "only an ending", "endless"],
)
def test_stems(choose, word, stem):
    assert choose(stemmer="bnltk").stemmer.stem(normalise(word)) == normalise(stem)


def test_the_keyword_scorer_uses_the_chosen_stemmer(choose):
    def keywords():
        return [s.scores["keyword"] for s in summarize(STORY, model="paper").sentences]

    built_in = keywords()
    choose(stemmer="bnltk")
    assert keywords() != built_in
