import pytest

from summarizer import load_model, split_sentences
from summarizer.analysis.tagging.crf import Crfs
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles, shipped_folder
from summarizer.records import read_records
from summarizer.text.words import tokenize_typed
from summarizer.training import crf
from summarizer.training.tagged import entity_f1, pos_accuracy, read_tagged
from tests.summarizer.stories import BRIDGE, CRICKET, FIRE


def assert_tags_equal_crfsuites(text):
    files, lexicon = ModelFiles(shipped_folder()), load_model().toolkit.lexicon
    sentences = [tokenize_typed(sentence) for sentence in split_sentences(text)]
    ours = Crfs(files).states(Tokens(sentences, lexicon))
    source = crf.CrfsuiteInput(files, lexicon)
    for states, recipe in zip(ours.T, (crf.POS, crf.ENTITY), strict=True):
        tagger = crf.open_crf(files, recipe)
        chains = (items for each in sentences for _, items in source.chains(each, recipe))
        theirs = [state for items in chains for state in tagger.tag(items)]
        assert [recipe.states[state] for state in states] == theirs
        assert len(set(theirs)) > 3


def test_arrays_give_crfsuites_tags():
    odd = " ঝিঙেফুলপুরের Zork ঘ্যাঁচাংফুঁ ৯৯৯৯৯৭ টলমলিয়েছিলেন, , হ্যাঁ। "
    assert_tags_equal_crfsuites((BRIDGE + FIRE + odd + CRICKET) * 9)


def test_arrays_give_crfsuites_tags_on_real_news(corpus):
    records = list(read_records(corpus / "extracts" / "abid.jsonl"))[:40]
    assert_tags_equal_crfsuites("\n\n".join(record.text("text") for record in records))


@pytest.mark.parametrize(
    ("tagger", "measure", "test_file", "floor"),
    [
        ("pos_tagger", pos_accuracy, "pos/nltr.test.conll", 0.94),
        ("entity_tagger", entity_f1, "ner/rifat.test.conll", 0.73),
    ],
)
def test_shipped_taggers_hold_their_floor(corpus, tagger, measure, test_file, floor):
    toolkit = load_model().toolkit
    assert (
        measure(getattr(toolkit, tagger), toolkit.lexicon, read_tagged(corpus / test_file)) >= floor
    )
