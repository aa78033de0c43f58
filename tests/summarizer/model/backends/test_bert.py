import pytest
from typer.testing import CliRunner

from bot.cli import app
from summarizer import SetupError
from summarizer.analysis.tagging.tagger import ENTITY_TAGS
from summarizer.text.normalise import normalise
from tests.summarizer.model.backends.helpers import (
    SENTENCES,
    STORY,
    agrees_across_threads,
    run_offline,
    tags_of,
    write_tagged,
)

pytestmark = pytest.mark.heavy


def save_tiny_bert(folder, labels=None):
    """Its pieces are single letters and its window is 62 of them. Given labels, the first wins."""
    import torch
    from transformers import BertConfig, BertForTokenClassification, BertModel, BertTokenizer

    letters = sorted(set(normalise("".join(SENTENCES))) - {" "})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{c}" for c in letters)]
    vocabulary = {piece: number for number, piece in enumerate(pieces)}
    BertTokenizer(vocabulary, do_lower_case=False).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(pieces),
        hidden_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=256,
        max_position_embeddings=64,
        hidden_dropout_prob=0.0,
        initializer_range=0.1,  # random frozen layers must still tell words apart
    )
    if labels:
        config.id2label = dict(enumerate(labels))
        model = BertForTokenClassification(config)
        model.classifier.bias.data[0] = 100
    else:
        model = BertModel(config)
    model.save_pretrained(folder)
    return folder


def train(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    write_tagged(folder / "ner" / "tiny.train.conll", column=2, repeats=600)
    (folder / "ner" / "tiny.test.conll").write_text("reading-this-would-fail\n")
    result = train(folder, "--bert", save_tiny_bert(folder / "base"), "--output", folder / "tuned")
    assert f"SARANGSHO_ENTITY_MODEL={folder / 'tuned'}" in result.stdout
    return folder / "tuned"


def test_a_fine_tuned_model_finds_its_entities(choose, tuned):
    tagger = choose(entity_tagger="bert", entity_model=tuned).entity_tagger
    assert tags_of(tagger, ENTITY_TAGS, SENTENCES[2], SENTENCES[0]) == (
        "B-ORG I-ORG E-ORG O O O O B-PER E-PER S-LOC O O O O"
    )
    assert agrees_across_threads(tagger)


def test_a_seed_gives_the_same_weights_and_a_tagger_can_be_the_base(tmp_path):
    write_tagged(tmp_path / "ner" / "tiny.train.conll", column=2)
    base = save_tiny_bert(tmp_path / "base", ["O", "B-MISC", "I-MISC"])
    for name in ("one", "two"):
        train(tmp_path, "--bert", base, "--output", tmp_path / name)
    one, two = ((tmp_path / name / "model.safetensors").read_bytes() for name in ("one", "two"))
    assert one == two


def test_every_word_of_a_sentence_longer_than_the_window_is_read(choose, tmp_path):
    model = save_tiny_bert(tmp_path, ["U-GPE", "O"])
    tagger = choose(entity_tagger="bert", entity_model=model).entity_tagger
    sentence = "খুলনা " * 200 + "ক" * 90 + " খুলনা"
    assert tags_of(tagger, ENTITY_TAGS, sentence, "খুলনা").split() == ["S-LOC"] * 203


def test_a_word_that_the_tokenizer_drops_shifts_no_tag(choose, tmp_path):
    model = save_tiny_bert(tmp_path, ["B-PERSON", "O"])
    tagger = choose(entity_tagger="bert", entity_model=model).entity_tagger
    assert tags_of(tagger, ENTITY_TAGS, "রহিম \ufffd করিম", "\ufffd") == "S-PER O S-PER O"


def test_summarizing_from_a_folder_stays_offline_and_prints_nothing(tuned):
    code = f"from summarizer import summarize; assert summarize({STORY!r}).text"
    settings = {"SARANGSHO_ENTITY_TAGGER": "bert", "SARANGSHO_ENTITY_MODEL": tuned}
    assert run_offline(code, HF_HUB_OFFLINE=0, **settings) == ""


def test_a_wrong_model_is_one_line(choose, tmp_path):
    reasons = {
        "": "needs a model",
        tmp_path / "missing": "no such folder",
        tmp_path: "Could not load",
        "nobody/not-in-the-cache": "Could not load",
        save_tiny_bert(tmp_path / "base"): "none of its labels",
    }
    for model, reason in reasons.items():
        with pytest.raises(SetupError, match=f"^.*{reason}.*SARANGSHO_ENTITY_MODEL.*$"):
            choose(entity_tagger="bert", entity_model=model)


def test_training_needs_an_output_and_tagged_text(tmp_path):
    assert "--bert needs --output" in train(tmp_path, "--bert", tmp_path).stderr
    with pytest.raises(SetupError, match="no tagged text"):
        train(tmp_path, "--bert", tmp_path, "--output", tmp_path / "tuned")
