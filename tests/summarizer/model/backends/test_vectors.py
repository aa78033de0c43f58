import numpy as np
import pytest

from summarizer import SetupError, summarize
from summarizer.text.normalise import precomposed
from summarizer.text.words import tokenize_typed
from tests.extras import skip_if_held_back
from tests.summarizer.model.backends.helpers import SENTENCES, STORY, tokens_of

skip_if_held_back("vectors")

from gensim.models import FastText, Word2Vec  # noqa: E402
from gensim.models.fasttext import save_facebook_model  # noqa: E402

TEXT = [tokenize_typed(sentence) for sentence in SENTENCES]
SMALL = {"vector_size": 8, "min_count": 1, "workers": 1}
WRITERS = {
    "bn.vec": lambda model, path: model.wv.save_word2vec_format(path),
    "bn.vec.gz": lambda model, path: model.wv.save_word2vec_format(path),
    "bn.bin": lambda model, path: model.wv.save_word2vec_format(path, binary=True),
    "bn.bin.gz": lambda model, path: model.wv.save_word2vec_format(path, binary=True),
    "glove.txt": lambda model, path: model.wv.save_word2vec_format(path, write_header=False),
    "bn.model": lambda model, path: model.save(path),
    "bn.kv": lambda model, path: model.wv.save(path),
}


def spelt(spelling):
    return [[spelling(word) for word in sentence] for sentence in TEXT]


@pytest.mark.parametrize("name", WRITERS)
def test_every_word2vec_format_gives_the_centred_unit_vectors(choose, tmp_path, name):
    model = Word2Vec(spelt(precomposed), **SMALL)
    WRITERS[name](model, str(tmp_path / name))
    house, unknown = choose(vectors=tmp_path / name).vectors.of(tokens_of("বাড়ি আকাশ"))

    expected = model.wv.get_vector("বা\u09dcি", norm=True) - model.wv.get_normed_vectors().mean(0)
    assert house == pytest.approx(expected / np.linalg.norm(expected), abs=1e-5)
    assert not unknown.any()


@pytest.mark.parametrize("spelling", [str, precomposed])
@pytest.mark.parametrize("save", [save_facebook_model, FastText.save])
def test_fasttext_builds_a_new_word_from_its_pieces(choose, tmp_path, save, spelling):
    model = FastText(spelt(spelling), bucket=500, **SMALL)
    save(model, str(tmp_path / "cc.bn.bin"))
    tokens = tokens_of("বাড়িতে")
    [found] = choose(vectors=tmp_path / "cc.bn.bin").vectors.of(tokens)

    pieces = model.wv[spelling(tokens.texts[0])]
    expected = pieces / np.linalg.norm(pieces) - model.wv.get_normed_vectors().mean(axis=0)
    assert found == pytest.approx(expected / np.linalg.norm(expected), abs=1e-5)


def test_the_similarity_scorer_reads_the_chosen_vectors(choose, tmp_path):
    def similarities():
        return [s.scores["similarity"] for s in summarize(STORY, model="paper").sentences]

    built_in = similarities()
    Word2Vec([tokenize_typed(STORY)], **SMALL).wv.save_word2vec_format(tmp_path / "own.vec")
    assert choose(vectors=tmp_path / "own.vec").variant == "vectors=own.vec"
    assert np.isfinite(similarities()).all()
    assert similarities() != built_in


@pytest.mark.parametrize(
    "content", [None, b"", b"not vectors at all\n", b"\x80\x04junk", b"1 2\nhouse 0.1 0.2\n"]
)
def test_a_wrong_file_is_one_line(choose, tmp_path, content):
    if content is not None:
        (tmp_path / "bn.vec").write_bytes(content)
    with pytest.raises(SetupError, match=r"^Could not load .*bn\.vec.*SARANGSHO_VECTORS.*$"):
        choose(vectors=tmp_path / "bn.vec")
