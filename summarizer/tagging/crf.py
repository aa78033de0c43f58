"""Runs CRFs that CRFsuite trained, from arrays: passing it strings costs more than a summary."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from summarizer.model_files import ModelFiles
from summarizer.tagging.features import CONTEXT_FEATURES, word_features
from summarizer.tokens import Tokens

Scores = NDArray[np.float32]


class CrfTagger:
    def __init__(self, files: ModelFiles, name: str) -> None:
        self._clusters = files.array("clusters")
        self._profiles = files.array("profiles")
        self._feature_numbers = {
            feature: number for number, feature in enumerate(files.lines(f"{name}_features"))
        }
        self._features_of_words = files.array(f"{name}_word_features")
        self._own = files.array(f"{name}_own")  # feature x tag
        self._context = files.array(f"{name}_context")  # feature x (previous, next) x tag
        self._by_profile = files.array(f"{name}_profile")  # profile x (own, previous, next) x tag
        self._transitions = files.array(f"{name}_transitions")

    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        return best_paths(self._emissions(tokens), self._transitions, tokens)

    def _features(self, tokens: Tokens) -> NDArray[np.intp]:
        features = self._features_of_words.take(tokens.rows, axis=0)
        number = self._feature_numbers.get
        for at, stem in tokens.guessed_stems.items():
            cluster = self._clusters[tokens.rows[at]]
            features[at] = [number(f, 0) for f in word_features(tokens.distinct[at], stem, cluster)]
        return features.T.astype(np.intp)

    def _emissions(self, tokens: Tokens) -> Scores:
        tags = len(self._transitions)
        features = self._features(tokens)
        by_word = self._profiles.take(tokens.rows, axis=0).astype(np.float32) @ self._by_profile
        by_word[:, :tags] += self._own.take(features, axis=0).sum(axis=0)
        by_word[:, tags:] += self._context.take(features[:CONTEXT_FEATURES], axis=0).sum(axis=0)

        by_token: Scores = by_word.take(tokens.order, axis=0)
        as_previous, as_next = by_token[:, tags : 2 * tags], by_token[:, 2 * tags :]
        as_previous[tokens.starts - 1] = 0  # a word says nothing about another sentence
        as_next[tokens.starts] = 0
        emissions = by_token[:, :tags].copy()
        emissions[1:] += as_previous[:-1]
        emissions[:-1] += as_next[1:]
        return emissions


def best_paths(emissions: Scores, transitions: Scores, tokens: Tokens) -> NDArray[np.intp]:
    """Viterbi over all sentences at once, a step for each word of the longest."""
    places = np.arange(len(emissions)) - tokens.starts.repeat(tokens.lengths)
    # Sorted by place, longest sentence first, each step's tokens line up with the last step's.
    packing = np.lexsort(((-tokens.lengths).repeat(tokens.lengths), places))
    bounds = [0, *np.bincount(places).cumsum().tolist()]
    scores = emissions.take(packing, axis=0)
    steps = [scores[start:end] for start, end in pairwise(bounds)]

    onward = transitions[:, None, :]
    for before, step in pairwise(steps):
        step += np.maximum.reduce(before[: len(step)].T[:, :, None] + onward)

    backward = transitions.T
    tags = steps[-1].argmax(axis=1)
    paths = [tags]
    for step in steps[-2::-1]:
        step[: len(tags)] += backward.take(tags, axis=0)
        tags = step.argmax(axis=1)
        paths.append(tags)
    unpacked = np.empty(len(emissions), np.intp)
    unpacked[packing] = np.concatenate(paths[::-1])
    return unpacked
