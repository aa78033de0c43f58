"""Trains the two CRFs with CRFsuite, and lays their weights out as arrays."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pycrfsuite

from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.tagging.crf import POS_STATES
from summarizer.analysis.tagging.features import (
    CONTEXT_FEATURES,
    OFFSETS,
    PROFILE_SCALE,
    Profiles,
    chain_starts,
    word_features,
)
from summarizer.analysis.tagging.tagger import ENTITY_TAGS, coarse_pos
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles

Item = dict[str, float]


class Recipe(NamedTuple):
    states: tuple[str, ...]
    context_features: int
    l2: float


POS = Recipe(POS_STATES, context_features=2, l2=0.3)  # neighbours' clusters only overfit it
ENTITY = Recipe(ENTITY_TAGS, CONTEXT_FEATURES, l2=1.0)
_STATE_OF_CLASS = {"noun": "NC", "pronoun": "PPR", "adjective": "JJ", "verb": "VM", "other": "CX"}
_NO_FEATURE = "none"  # number 0, whose weights are all zero
_NEVER = -1000.0


def pos_state(corpus_tag: str) -> str:
    return corpus_tag if corpus_tag in POS_STATES else _STATE_OF_CLASS[coarse_pos(corpus_tag)]


class CrfsuiteInput:
    """Writes features as CRFsuite takes them."""

    def __init__(self, files: ModelFiles, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._clusters = files.array("clusters")
        self._profiles = Profiles(files)

    def features(self, word: str, row: int) -> list[str]:
        return word_features(word, self._lexicon.stem(word), self._clusters[row])

    def chains(self, sentence: list[str], recipe: Recipe) -> Iterator[tuple[slice, list[Item]]]:
        tokens = Tokens([sentence], self._lexicon)
        profiles = (self._profiles.of(tokens) / PROFILE_SCALE).tolist()
        items: list[Item] = [{} for _ in sentence]
        for place, word in enumerate(tokens.texts):
            features = self.features(word, tokens.rows.item(place))
            for offset in OFFSETS:
                if 0 <= place - offset < len(sentence):
                    seen = features[: recipe.context_features] if offset else features
                    item = items[place - offset]
                    item.update({f"{offset}/{feature}": 1.0 for feature in seen})
                    item.update({f"{offset}/#{at}": v for at, v in enumerate(profiles[place])})
        for start, end in pairwise([*chain_starts(tokens), len(sentence)]):
            yield slice(start, end), items[start:end]


def train_crf(
    source: CrfsuiteInput, recipe: Recipe, examples: Iterable[tuple[list[str], list[str]]]
) -> pycrfsuite.Tagger:
    trainer = pycrfsuite.Trainer(verbose=False)
    for sentence, states in examples:
        for chain, items in source.chains(sentence, recipe):
            trainer.append(items, states[chain])
    trainer.set_params(
        {
            "c1": 0.05,
            "c2": recipe.l2,
            "max_iterations": 200,
            "feature.possible_states": True,
            "feature.possible_transitions": True,
        }
    )
    tagger = pycrfsuite.Tagger()
    with TemporaryDirectory() as folder:  # CRFsuite can hand a model over only as a file
        trainer.train(f"{folder}/model")
        tagger.open(f"{folder}/model")
    return tagger


def export_crfs(
    files: ModelFiles, lexicon: Lexicon, source: CrfsuiteInput, taggers: list[pycrfsuite.Tagger]
) -> None:
    """`taggers` are the part-of-speech CRF and the entity CRF."""
    recipes, models = (POS, ENTITY), [tagger.info() for tagger in taggers]
    used = {name.partition("/")[2] for model in models for name, _ in model.state_features}
    # Only the features that neighbours see need rows for that, so they are numbered first.
    shared = tuple(name.partition("=")[0] for name in word_features("a", "a", 0)[:CONTEXT_FEATURES])
    names = sorted(name for name in used if name[0] != "#")
    names = [_NO_FEATURE, *sorted(names, key=lambda name: not name.startswith(shared))]
    numbers = {name: number for number, name in enumerate(names)}

    size = max(len(recipe.states) for recipe in recipes)
    profile_size = files.array("profiles").shape[1]
    by_feature = np.zeros((len(OFFSETS), len(names), len(recipes) * size), np.float32)
    by_profile = np.zeros((len(OFFSETS), profile_size, len(recipes) * size), np.float32)
    transitions = np.zeros((len(recipes), size, size), np.float32)
    for which, (recipe, model) in enumerate(zip(recipes, models, strict=True)):
        for (attribute, state), weight in model.state_features.items():
            offset, _, name = attribute.partition("/")
            side, column = OFFSETS.index(int(offset)), which * size + recipe.states.index(state)
            if name in numbers:
                by_feature[side, numbers[name], column] = weight
            else:
                by_profile[side, int(name[1:]), column] = weight / PROFILE_SCALE
        for (state, following), weight in model.transitions.items():
            transitions[which, recipe.states.index(state), recipe.states.index(following)] = weight
        # Padding, and any state that the corpus never uses, must never win.
        unused = set(range(size)) - {recipe.states.index(state) for state in model.labels}
        for state in unused:
            by_feature[0, :, which * size + state] = _NEVER

    table = [
        [numbers.get(name, 0) for name in source.features(word, row)]
        for row, word in enumerate(lexicon.vocabulary)
    ]
    table.append([0] * len(table[0]))
    files.write_lines("crf_features", names)
    files.write_array("crf_word_features", np.array(table, np.min_scalar_type(len(names))))
    files.write_array("crf_own", by_feature[0])
    files.write_array("crf_context", by_feature[1:, : 1 + sum(n.startswith(shared) for n in names)])
    files.write_array("crf_profile", by_profile)
    files.write_array("crf_transitions", transitions)
