"""bnltk's part-of-speech tagger, a small Transformer."""

from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from bnltk.pos_tagger.bn_pos_tagger import MAX_SEQ_LEN, PosTagger, pad_sequences, tf
from numpy.typing import NDArray

from summarizer.analysis.tagging.tagger import pos_numbers, require_pos_labels
from summarizer.analysis.tokens import Tokens
from summarizer.extras import loading
from summarizer.text.normalise import precomposed

WEIGHTS_FILE = "pos_tagger.weights.h5"
CORPUS_FILE = "bn_tagged_mod.txt"  # bnltk rebuilds its vocabulary and tags from this at each start
_WINDOWS_A_BATCH = 8
_REMEDY = (
    f"Set SARANGSHO_POS_MODEL to a folder with {WEIGHTS_FILE} and {CORPUS_FILE}, or download "
    'them: python -c "from bnltk.bnltk_downloads import DataFiles; DataFiles.download()"'
)


def load_pos_tagger(folder: Path) -> Any:  # noqa: ANN401
    """PosTagger() takes no path: it sets two attributes, then reads the files that they name."""

    def fixed(name: str) -> property:
        return property(lambda _: str(folder / name), lambda _, __: None)

    paths = {"saved_weight_path": fixed(WEIGHTS_FILE), "corpus_data_path": fixed(CORPUS_FILE)}
    return type("PosTaggerInFolder", (PosTagger,), paths)()


def rewired(model: Any, *, dropout: bool) -> Any:  # noqa: ANN401
    """The same layers and weights, for any length. bnltk pads to 250 and always drops out."""
    layers = {type(layer).__name__: layer for layer in model.layers}
    words = tf.keras.Input((None,))
    mask = layers["MaskingLayer"](words)
    states = layers["PositionalEncoding"](layers["Embedding"](words))
    for layer in model.layers:
        if type(layer).__name__ == "TransformerEncoderLayer":
            states = layer(states, training=dropout, mask=mask)
    return tf.keras.Model(words, layers["Dense"](states))


class BnltkTagger:
    def __init__(self, folder: str) -> None:
        with loading(folder or "bnltk's published model", _REMEDY):
            tagger = load_pos_tagger(Path(folder).expanduser()) if folder else PosTagger()
            self._labels = tagger.tag_encoder.classes_
            require_pos_labels(self._labels)
        self._vocabulary = tagger.word_tokenizer
        self._predict = tf.function(
            rewired(tagger.model, dropout=False), input_signature=[tf.TensorSpec((None, None))]
        )
        self._lock = Lock()  # the first call builds the graph

    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        words = [[precomposed(token) for token in sentence] for sentence in tokens.sentences]
        windows = [
            numbers[start : start + MAX_SEQ_LEN]
            for numbers in self._vocabulary.texts_to_sequences(words)
            for start in range(0, len(numbers), MAX_SEQ_LEN)
        ]
        labels = []
        for start in range(0, len(windows), _WINDOWS_A_BATCH):
            batch = windows[start : start + _WINDOWS_A_BATCH]
            with self._lock:
                chances = self._predict(pad_sequences(batch, padding="post", dtype="float32"))
            # The network has 33 outputs however few tags its corpus has.
            best = chances.numpy()[:, :, : len(self._labels)].argmax(axis=-1)
            labels += [self._labels[row[: len(one)]] for row, one in zip(best, batch, strict=True)]
        return pos_numbers(labels)
