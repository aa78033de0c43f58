"""Trains weights in bnlp's and bnltk's own formats, for the tests and benchmarks/taggers.py."""

import io
import string
from collections import Counter
from contextlib import redirect_stdout

import numpy as np

from summarizer.text.normalise import precomposed


def _pairs(sentence, tags):
    return list(zip(map(precomposed, sentence.tokens), tags, strict=True))


def _train_bnlp(examples, path):
    from summarizer.model.backends.bnlp_taggers import bnlp

    with redirect_stdout(io.StringIO()):
        bnlp.CRFTaggerTrainer().train(str(path), examples, test_data=examples[:1])


def train_bnlp_pos(sentences, path):
    _train_bnlp([_pairs(sentence, sentence.fine_tags()) for sentence in sentences], path)


def train_bnlp_entities(sentences, path):
    """In BIOES, as its published model is, and without the marks that its tagger leaves out."""
    marks = string.punctuation + "।"
    examples = [
        [pair for pair in _pairs(sentence, sentence.entity_tags()) if pair[0] not in marks]
        for sentence in sentences
    ]
    _train_bnlp([example for example in examples if example], path)


def train_bnltk(sentences, folder, epochs):
    """bnltk has no training code: this writes its two files untrained, loads them, and fits."""
    from bnltk.pos_tagger import bn_pos_tagger as library
    from tensorflow import keras

    from summarizer.model.backends.bnltk_tagger import (
        CORPUS_FILE,
        WEIGHTS_FILE,
        load_pos_tagger,
        rewired,
    )

    keras.utils.set_random_seed(0)
    folder.mkdir(parents=True, exist_ok=True)
    lines = (
        " ".join(f"{word}\\{tag}" for word, tag in _pairs(sentence, sentence.fine_tags()))
        for sentence in sentences
    )
    (folder / CORPUS_FILE).write_text("\n".join(lines), "utf-8")
    sizes = ("VOCAB_SIZE", "MAX_SEQ_LEN", "NUM_TAGS", "D_MODEL", "NUM_HEADS", "DFF", "NUM_LAYERS")
    untrained = library.PosTagger._build_pos_tagger(None, *(getattr(library, s) for s in sizes))
    untrained.save_weights(folder / WEIGHTS_FILE)

    tagger = load_pos_tagger(folder)
    model = rewired(tagger.model, dropout=True)
    model.compile(
        keras.optimizers.Adam(3e-4, global_clipnorm=1.0), "sparse_categorical_crossentropy"
    )
    # Keras starts word vectors so small that the position encoding would drown them.
    embedding = next(layer for layer in model.layers if isinstance(layer, keras.layers.Embedding))
    embedding.set_weights([embedding.get_weights()[0] * 15])
    model.fit(_batches(tagger, epochs, library), verbose=0, shuffle=False)
    tagger.model.save_weights(folder / WEIGHTS_FILE)


def _batches(tagger, epochs, library):
    chance = np.random.default_rng(0)
    words = tagger.word_tokenizer.texts_to_sequences(tagger.sentences)
    tags = [tagger.tag_encoder.transform(tags) for tags in tagger.tags]
    rare = [word for word, count in Counter(np.concatenate(words)).items() if count == 1]
    unknown = tagger.word_tokenizer.word_index["<OOV>"]
    by_length = np.argsort([len(sentence) for sentence in words], kind="stable")
    groups = np.array_split(by_length, len(words) // 16 + 1)
    for _ in range(epochs):
        for group in chance.permutation(len(groups)):
            inputs, targets = (
                library.pad_sequences([rows[at] for at in groups[group]], padding="post")
                for rows in (words, tags)
            )
            # Hiding some rare words teaches it what to do with one that it has never seen.
            inputs[np.isin(inputs, rare) & (chance.random(inputs.shape) < 0.5)] = unknown
            yield inputs, targets, (inputs != 0).astype(np.float32)
