"""Guesses the usual role of every word, from the few words that the tagged corpora hold.

The guesses are CRF features. They are what lets a tagger trained on a few thousand sentences
recognise the adjectives and names that those sentences lack.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.tagging.features import ENDING_LENGTHS, PROFILE_SCALE
from summarizer.analysis.tagging.tagger import coarse_pos
from summarizer.model_files import ModelFiles
from summarizer.training.tagged import TaggedSentence
from summarizer.training.vectors import role_vectors

_FOLDS = 5
_CONTEXT_WORDS = 1500
_CONTEXT_DIMENSIONS = 150
_DISTINCT_POS = frozenset({"NP", "NV", "NST", "JQ", "VAUX", "PP", "DAB", "ALC", "AMN", "CX"})
_FLOOR = 0.02
_LEAST_ALIKE = 5
_COMMON_ONE_IN = 6  # of the vocabulary; the rest are the rare words

Counts = NDArray[np.float64]  # word x label


def write_profiles(
    files: ModelFiles,
    lexicon: Lexicon,
    news: Sequence[list[str]],
    pos: list[TaggedSentence],
    entities: list[TaggedSentence],
    other_entities: list[TaggedSentence],
    seed: int,
) -> None:
    """`other_entities` follow other labelling rules, so they inform but never train the CRF."""
    evidence = _describe_words(lexicon, files.array("clusters")[:-1], news, seed)
    pos_labels = (
        (token, tag if tag in _DISTINCT_POS else coarse_pos(tag))
        for sentence in pos
        for token, tag in zip(sentence.tokens, sentence.fine_tags(), strict=True)
    )
    shares = [
        _guess(evidence, _count(lexicon, pos_labels)),
        _guess(evidence, _count(lexicon, _entity_labels(entities)))[:, 1:],
    ]
    if other_entities:
        counts = _count(lexicon, _entity_labels(other_entities))
        by_stem = np.zeros_like(counts)
        np.add.at(by_stem, lexicon.stems[:-1], counts)
        blend = by_stem[lexicon.stems[:-1]] + 2 * _guess(evidence, counts)
        shares.append((blend / blend.sum(axis=1, keepdims=True))[:, 1:])
    by_word = np.hstack(shares)
    endings = _rare_words_by_ending(lexicon.vocabulary)
    by_ending = [by_word[rows].mean(axis=0) for rows in endings.values()]
    table = np.vstack([by_word, np.zeros(by_word.shape[1]), *by_ending])
    logs = np.log1p(table / _FLOOR) / 3 * PROFILE_SCALE
    files.write_array("profiles", logs.round().astype(np.uint8))
    files.write_lines("profile_endings", endings)


def _rare_words_by_ending(words: list[str]) -> dict[str, list[int]]:
    rows = defaultdict(list)
    for row in range(len(words) // _COMMON_ONE_IN, len(words)):
        for ending in dict.fromkeys(words[row][-length:] for length in ENDING_LENGTHS):
            rows[ending].append(row)
    return {ending: found for ending, found in rows.items() if len(found) >= _LEAST_ALIKE}


def _entity_labels(sentences: list[TaggedSentence]) -> Iterable[tuple[str, str]]:
    for sentence in sentences:
        yield from zip(sentence.tokens, (tag[2:] for tag in sentence.entity_tags()), strict=True)


def _count(lexicon: Lexicon, labelled: Iterable[tuple[str, str]]) -> Counts:
    seen = Counter(pair for pair in labelled if pair[0] in lexicon.rows)
    labels = sorted({label for _, label in seen})
    counts = np.zeros((len(lexicon.vocabulary), len(labels)))
    for (word, label), count in seen.items():
        counts[lexicon.rows[word], labels.index(label)] = count
    return counts


def _describe_words(
    lexicon: Lexicon, clusters: NDArray[np.int16], news: Sequence[list[str]], seed: int
) -> sparse.csr_matrix:
    """A word's vectors, its affixes, and which words stand directly left and right of it."""
    size = len(lexicon.vocabulary)
    rows = np.array([lexicon.rows.get(token, -1) for token in chain.from_iterable(news)])
    contexts = np.where(
        np.arange(size) < _CONTEXT_WORDS, np.arange(size), _CONTEXT_WORDS + clusters
    )
    sides = []
    for word, neighbour in ((rows[1:], rows[:-1]), (rows[:-1], rows[1:])):
        known = (word >= 0) & (neighbour >= 0)
        cells = (np.ones(known.sum(), np.float32), (word[known], contexts[neighbour[known]]))
        sides.append(normalize(sparse.csr_matrix(cells, (size, contexts.max() + 1)).log1p()))
    reducer = TruncatedSVD(min(_CONTEXT_DIMENSIONS, size // 2), random_state=seed)
    company = normalize(reducer.fit_transform(sparse.hstack(sides)))
    affixes = HashingVectorizer(analyzer=_affixes, n_features=2**13, alternate_sign=False)
    vectors = normalize(lexicon.vectors[:-1].astype(np.float32))
    roles = 1.5 * np.hstack([company, role_vectors(news, lexicon.vocabulary, seed)])
    return sparse.hstack([vectors, roles, affixes.transform(lexicon.vocabulary)]).tocsr()


def _affixes(word: str) -> list[str]:
    return [f"{word[-size:]}$" for size in (1, 2, 3, 4)] + [f"^{word[:size]}" for size in (2, 3)]


def _guess(evidence: sparse.csr_matrix, counts: Counts) -> Counts:
    """Each word is guessed by a model that never saw it, or the CRF would overtrust it."""
    rows, labels = counts.nonzero()
    totals = counts.sum(axis=1)[rows]
    weights = counts[rows, labels] / totals * np.log1p(totals)
    shares = np.zeros_like(counts)
    for fold in range(_FOLDS):
        seen = rows % _FOLDS != fold
        model = LogisticRegression(C=3, max_iter=300)
        model.fit(evidence[rows[seen]], labels[seen], sample_weight=weights[seen])
        shares[fold::_FOLDS, model.classes_] = model.predict_proba(evidence[fold::_FOLDS])
    return shares
