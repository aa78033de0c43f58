"""Trains a CRF with CRFsuite, and lays its weights out as arrays."""

from collections.abc import Iterable

import numpy as np
import pycrfsuite

from summarizer.lexicon import Lexicon
from summarizer.model_files import ModelFiles
from summarizer.tagging.features import CONTEXT_FEATURES, OFFSETS, PROFILE_SCALE, word_features
from summarizer.tokens import Tokens

_NO_FEATURE = "none"  # number 0, whose weights are all zero


class CrfsuiteInput:
    """Writes a sentence's features as CRFsuite takes them."""

    def __init__(self, files: ModelFiles, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._clusters = files.array("clusters")
        self._profiles = files.array("profiles")

    def features(self, word: str, row: int) -> list[str]:
        return word_features(word, self._lexicon.stem(word), self._clusters[row])

    def items(self, sentence: list[str]) -> list[dict[str, float]]:
        tokens = Tokens([sentence], self._lexicon)
        items: list[dict[str, float]] = [{} for _ in sentence]
        for place, number in enumerate(tokens.order):
            row = tokens.rows[number]
            features = self.features(tokens.distinct[number], row)
            profile = (self._profiles[row] / PROFILE_SCALE).tolist()
            for offset in OFFSETS:
                if 0 <= place - offset < len(sentence):
                    seen = features[:CONTEXT_FEATURES] if offset else features
                    item = items[place - offset]
                    item.update({f"{offset}/{feature}": 1.0 for feature in seen})
                    item.update({f"{offset}/#{at}": value for at, value in enumerate(profile)})
        return items


def train_crf(
    files: ModelFiles,
    lexicon: Lexicon,
    name: str,
    tags: tuple[str, ...],
    examples: Iterable[tuple[list[str], list[str]]],
    regularisation: float,
) -> None:
    source = CrfsuiteInput(files, lexicon)
    trainer = pycrfsuite.Trainer(verbose=False)
    for sentence, labels in examples:
        trainer.append(source.items(sentence), labels)
    trainer.set_params(
        {
            "c1": 0.05,
            "c2": regularisation,
            "max_iterations": 200,
            "feature.possible_states": True,
            "feature.possible_transitions": True,
        }
    )
    trainer.train(str(files.folder / f"{name}.crfsuite"))
    _export(files, lexicon, source, name, tags)


def _export(
    files: ModelFiles, lexicon: Lexicon, source: CrfsuiteInput, name: str, tags: tuple[str, ...]
) -> None:
    tagger = pycrfsuite.Tagger()
    tagger.open(str(files.path(f"{name}.crfsuite")))
    model = tagger.info()
    used = {attribute.partition("/")[2] for attribute, _ in model.state_features}
    names = [_NO_FEATURE, *sorted(feature for feature in used if feature[0] != "#")]
    numbers = {feature: number for number, feature in enumerate(names)}

    by_feature = np.zeros((len(names), len(OFFSETS), len(tags)), np.float32)
    by_profile = np.zeros((files.array("profiles").shape[1], *by_feature.shape[1:]), np.float32)
    for (attribute, tag), weight in model.state_features.items():
        offset, _, feature = attribute.partition("/")
        cell = (OFFSETS.index(int(offset)), tags.index(tag))
        if feature in numbers:
            by_feature[numbers[feature], *cell] = weight
        else:
            by_profile[int(feature[1:]), *cell] = weight / PROFILE_SCALE
    # A tag that the corpus never uses must never win.
    by_feature[0, 0] = [0 if tag in model.labels else -100 for tag in tags]
    by_feature[numbers.get("any", 0), 0] += by_feature[0, 0]
    transitions = [[model.transitions.get((one, other), 0) for other in tags] for one in tags]

    table = [
        [numbers.get(feature, 0) for feature in source.features(word, row)]
        for row, word in enumerate(lexicon.words)
    ]
    table.append([0] * len(table[0]))
    files.write_lines(f"{name}_features", names)
    files.write_array(f"{name}_word_features", np.array(table, np.min_scalar_type(len(names))))
    files.write_array(f"{name}_own", by_feature[:, 0])
    files.write_array(f"{name}_context", by_feature[:, 1:].reshape(len(names), -1))
    files.write_array(f"{name}_profile", by_profile.reshape(len(by_profile), -1))
    files.write_array(f"{name}_transitions", np.array(transitions, np.float32))
