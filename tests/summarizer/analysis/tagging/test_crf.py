import shutil

import numpy as np
import pytest

from summarizer import load_model, split_sentences
from summarizer.analysis.tagging.crf import Crfs
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles, shipped_folder
from summarizer.text.words import tokenize_typed
from summarizer.training import crfsuite
from summarizer.training.tagged import entity_f1, pos_accuracy, read_tagged
from tests.summarizer.stories import BRIDGE, CRICKET, FIRE


def test_arrays_give_crfsuites_tags(tmp_path):
    lexicon, shipped = load_model().toolkit.lexicon, ModelFiles(shipped_folder())
    files = ModelFiles(shutil.copytree(shipped.folder, tmp_path / "models"))
    source, recipes = crfsuite.CrfsuiteInput(files, lexicon), (crfsuite.POS, crfsuite.ENTITY)

    def tagged(text, crfs):
        """For each CRF, each sentence with its states."""
        sentences = [tokenize_typed(sentence) for sentence in split_sentences(text)]
        tokens = Tokens(sentences, lexicon)
        by_sentence = np.split(crfs.states(tokens), tokens.starts[1:])
        return [
            [
                (sentence, [recipe.states[state] for state in states[:, which]])
                for sentence, states in zip(sentences, by_sentence, strict=True)
            ]
            for which, recipe in enumerate(recipes)
        ]

    lessons = zip(recipes, tagged(BRIDGE + FIRE, Crfs(shipped)), strict=True)
    taggers = [crfsuite.train_crf(source, recipe, examples) for recipe, examples in lessons]
    crfsuite.export_crfs(files, lexicon, source, taggers)

    odd = " ঝিঙেফুলপুরের Zork ঘ্যাঁচাংফুঁ ৯৯৯৯৯৭ টলমলিয়েছিলেন, , হ্যাঁ। "
    results = tagged((BRIDGE + FIRE + odd + CRICKET) * 9, Crfs(files))
    for recipe, tagger, ours in zip(recipes, taggers, results, strict=True):
        chains = (items for sentence, _ in ours for _, items in source.chains(sentence, recipe))
        theirs = [state for items in chains for state in tagger.tag(items)]
        assert [state for _, states in ours for state in states] == theirs
        assert len(set(theirs)) > 1


@pytest.mark.parametrize(
    ("model", "tagger", "measure", "test_file", "floor"),
    [
        ("paper", "pos_tagger", pos_accuracy, "pos/nltr.test.conll", 0.94),
        ("paper", "entity_tagger", entity_f1, "ner/rifat.test.conll", 0.73),
        ("default", "pos_tagger", pos_accuracy, "pos/nltr.test.conll", 0.91),
        ("default", "entity_tagger", entity_f1, "ner/rifat.test.conll", 0.61),
    ],
)
def test_shipped_taggers_hold_their_floor(corpus, model, tagger, measure, test_file, floor):
    toolkit, sentences = load_model(model).toolkit, read_tagged(corpus / test_file)
    assert measure(getattr(toolkit, tagger), toolkit.lexicon, sentences) >= floor
