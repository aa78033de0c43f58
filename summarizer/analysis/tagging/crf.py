"""Runs CRFsuite's models from arrays: passing it strings would cost more than a summary."""

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.tagging.features import (
    CONTEXT_FEATURES,
    Profiles,
    chain_starts,
    word_features,
)
from summarizer.analysis.tagging.tagger import POS_TAGS, coarse_pos
from summarizer.analysis.tagging.viterbi import Viterbi
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles

# The part-of-speech CRF is more accurate for telling apart more than it has to report.
POS_STATES = ("NC", "NP", "NV", "PPR", "JJ", "JQ", "VM", "PP", "PU", "DAB", "CX")


class Crfs:
    """The part-of-speech and the entity CRF. They share their features, so they run as one."""

    def __init__(self, files: ModelFiles) -> None:
        self._clusters = files.array("clusters")
        self._profiles = Profiles(files)
        features = files.lines("crf_features")
        self._feature_numbers = dict(zip(features, range(len(features)), strict=True))
        self._features_of_words = files.array("crf_word_features")
        # Along their last axis, these have each CRF's states in turn.
        self._own = files.array("crf_own")  # feature x state
        self._context = files.array("crf_context")  # (previous, next) x feature x state
        self._by_profile = files.array("crf_profile")  # (own, previous, next) x profile x state
        self._viterbi = Viterbi(files.array("crf_transitions"))
        states = range(len(self._own[0]) // 2)
        self.pos = _CrfTagger(self, 0, [POS_TAGS.index(coarse_pos(state)) for state in POS_STATES])
        self.entities = _CrfTagger(self, 1, list(states))

    def states(self, tokens: Tokens) -> NDArray[np.intp]:
        """Token x CRF."""
        if tokens.crf_states is None:
            tokens.crf_states = self._viterbi.decode(self._emissions(tokens), chain_starts(tokens))
        return tokens.crf_states

    def _features(self, tokens: Tokens) -> NDArray[np.intp]:
        features = self._features_of_words.take(tokens.rows, axis=0)
        number = self._feature_numbers.get
        for at, stem in tokens.guessed_stems.items():
            cluster = self._clusters.item(tokens.rows.item(at))
            features[at] = [number(f, 0) for f in word_features(tokens.texts[at], stem, cluster)]
        return features.T.astype(np.intp, order="C")

    def _emissions(self, tokens: Tokens) -> NDArray[np.float32]:
        by_token = self._profiles.of(tokens).astype(np.float32) @ self._by_profile
        for number, feature in enumerate(self._features(tokens)):
            by_token[0] += self._own.take(feature, axis=0)
            if number < CONTEXT_FEATURES:
                by_token[1:] += self._context.take(feature, axis=1)

        emissions, as_previous, as_next = by_token
        as_previous[tokens.starts - 1] = 0  # a word says nothing about another sentence
        as_next[tokens.starts] = 0
        emissions[1:] += as_previous[:-1]
        emissions[:-1] += as_next[1:]
        return np.asarray(emissions)


class _CrfTagger:
    def __init__(self, crfs: Crfs, which: int, tag_of_state: list[int]) -> None:
        self._crfs = crfs
        self._which = which
        self._tag_of_state = np.array(tag_of_state, np.intp)

    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        return self._tag_of_state.take(self._crfs.states(tokens)[:, self._which])
