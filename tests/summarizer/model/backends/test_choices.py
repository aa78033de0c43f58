import sys

import pytest

from summarizer import SetupError
from summarizer.environment import Environment
from summarizer.model.backends.choices import variant
from tests.summarizer.model.backends.helpers import run_offline


def test_the_built_in_parts_have_no_variant(choose):
    assert choose(pos_tagger="", vectors="").variant == ""


def test_the_variant_names_the_choices_but_no_folder(tmp_path):
    settings = Environment(
        models_dir=str(tmp_path),
        pos_tagger="bnlp",
        entity_tagger="bert",
        entity_model="/srv/my-ner/",
        stemmer="bnltk",
        vectors="~/data/bn.vec",
    )
    assert variant(settings) == "pos=bnlp,entity=bert:my-ner,stemmer=bnltk,vectors=bn.vec"


def test_the_default_imports_no_optional_library():
    code = (
        "from summarizer import load_model; load_model()\n"
        "print({'bnlp', 'bnltk', 'gensim', 'nltk', 'tensorflow', 'torch'} & sys.modules.keys())"
    )
    assert run_offline(code) == "set()\n"


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [
        ("pos_tagger", "bert", "SARANGSHO_POS_TAGGER is 'bert'. Set it to bnlp or bnltk"),
        ("entity_tagger", "bnltk", "SARANGSHO_ENTITY_TAGGER is 'bnltk'. Set it to bnlp or bert"),
        ("stemmer", "bnlp", "SARANGSHO_STEMMER is 'bnlp'. Set it to bnltk"),
        ("pos_model", "pos.pkl", "SARANGSHO_POS_TAGGER does not say"),
        ("entity_model", "my-ner", "SARANGSHO_ENTITY_TAGGER does not say"),
    ],
)
def test_a_bad_setting_is_named(choose, setting, value, message):
    with pytest.raises(SetupError, match=message):
        choose(**{setting: value})


@pytest.mark.parametrize(
    ("setting", "value", "module", "library", "extra"),
    [
        ("pos_tagger", "bnlp", "bnlp_taggers", "nltk", "bnlp"),
        ("entity_tagger", "bnlp", "bnlp_taggers", "nltk", "bnlp"),
        ("pos_tagger", "bnltk", "bnltk_tagger", "bnltk.pos_tagger.bn_pos_tagger", "bnltk"),
        ("stemmer", "bnltk", "bnltk_stemmer", "bnltk.stemmer", "bnltk"),
        ("entity_tagger", "bert", "bert", "torch", "bert"),
        ("vectors", "bn.vec", "gensim_vectors", "gensim", "vectors"),
    ],
)
def test_a_missing_extra_gives_the_command(
    choose, monkeypatch, setting, value, module, library, extra
):
    monkeypatch.delitem(sys.modules, f"summarizer.model.backends.{module}", raising=False)
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(SetupError, match=rf'pip install ".\[{extra}\]"'):
        choose(**{setting: value})
