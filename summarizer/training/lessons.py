"""Teaches the reader from labelled articles: first the cues of words, then the network."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPClassifier

from summarizer.analysis.document import Document
from summarizer.analysis.judging.cues import CUES, EDGE_WORDS, EDGES, WordCues, edge_rows
from summarizer.analysis.judging.reader import (
    JUDGEMENTS,
    REACH,
    Reader,
    in_context,
    own_signals,
)
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.mentions import Mentions
from summarizer.evaluation.labels import Indices, Labels
from summarizer.fitting.ridge import Array
from summarizer.model_files import ModelFiles, shipped_folder
from summarizer.scorers import READ_BY_READER
from summarizer.training.networks import averaged, fit_network

LEAST_LESSONS = 200  # fewer would teach less than the shipped reader knows
_FOLDS = 5
_CUE_PENALTY = 3.0
_EDGE_SCALE = 0.35  # of a word at an edge, against the whole sentence's words
_NETWORKS = 4
_HIDDEN_UNITS = 24
_PASSES = 25


class Lesson:
    """A labelled article as the reader meets it, with the right answers for its sentences."""

    def __init__(self, document: Document, labels: Labels) -> None:
        self.document = document
        spans = [document.outline.spans[index] for index in document.outline.body]
        self._sentence_of = {
            labelled: sentence
            for sentence, shown in enumerate(labels.places_in(spans))
            for labelled in shown
        }
        self.truth = {name: np.zeros(document.size) for name in {*CUES, *JUDGEMENTS}}
        for fact in labels.facts:
            self.truth["fact"][self._sentences(fact)[:1]] = 1
        for voice in labels.voices:
            for name, indices in voice._asdict().items():
                self.truth[name][self._sentences(indices)] = 1
        for claims, answers in labels.answers:
            self.truth["claim"][self._sentences(claims)] = 1
            self.truth["answer"][self._sentences(answers)] = 1
        for sentences, others in labels.references:
            for sentence in self._sentences(sentences):
                self._note_reference(sentence, self._sentences(others))

    def _sentences(self, labelled: Indices) -> list[int]:
        return sorted({self._sentence_of[at] for at in labelled if at in self._sentence_of})

    def _note_reference(self, sentence: int, others: list[int]) -> None:
        self.truth["referred"][others] = 1
        distances = [sentence - other for other in others if other < sentence]
        # The lead is shown nearly always, so it is not worth bringing a sentence in its place.
        if 0 in others:
            distances = [sentence] if sentence <= REACH else []
        if distances:
            self.truth["refers"][sentence] = 1
            if min(distances) <= REACH:
                self.truth[f"refers {min(distances)} back"][sentence] = 1


def teach_reader(
    lessons: Sequence[Lesson], lexicon: Lexicon, people: Mentions, seed: int
) -> Reader:
    documents = [lesson.document for lesson in lessons]
    sizes = [document.size for document in documents]
    folds = (np.arange(len(lessons)) % _FOLDS).repeat(sizes)
    cues, estimates = _fit_cues(documents, lexicon, _truth(lessons, CUES), folds)
    by_document = np.split(estimates, np.cumsum(sizes)[:-1])
    inputs = np.hstack(
        [
            in_context(own_signals(document, READ_BY_READER, people), own.T)
            for document, own in zip(documents, by_document, strict=True)
        ]
    )
    learners = (
        MLPClassifier(
            (_HIDDEN_UNITS,),
            alpha=0.3,
            learning_rate_init=0.002,
            max_iter=_PASSES,
            random_state=seed + number,
        )
        for number in range(_NETWORKS)
    )
    truth = _truth(lessons, JUDGEMENTS)
    networks = (fit_network(learner, inputs.T, truth) for learner in learners)
    return Reader(READ_BY_READER, people, cues, averaged(networks))


def shipped_reader_for(lexicon: Lexicon) -> Reader:
    """The shipped reader, with its tables of words laid out for another lexicon."""
    files = ModelFiles(shipped_folder())
    reader, shipped = Reader.load(files, READ_BY_READER), Lexicon(files)
    known = (shipped.rows.get(word, shipped.blank_row) for word in lexicon.vocabulary)
    rows = np.array([*known, shipped.blank_row])
    common = np.full(EDGE_WORDS + 1, EDGE_WORDS)
    common[: min(len(rows), EDGE_WORDS)] = np.minimum(rows[:EDGE_WORDS], EDGE_WORDS)
    at_edge = reader.cues.at_edge.reshape(len(EDGES), -1, len(CUES))[:, common]
    cues = WordCues(reader.cues.anywhere[rows], at_edge.reshape(-1, len(CUES)))
    return replace(reader, cues=cues)


def _truth(lessons: Sequence[Lesson], names: Sequence[str]) -> Array:
    return np.hstack([[lesson.truth[name] for name in names] for lesson in lessons]).T


def _fit_cues(
    documents: Sequence[Document], lexicon: Lexicon, truth: Array, folds: NDArray[np.intp]
) -> tuple[WordCues, Array]:
    """The tables, and each sentence's cues from tables that were fitted without its article.

    A word has a weight of its own and one through its vector, which it shares with words like it.
    """
    vectors = (lexicon.vectors / np.linalg.norm(lexicon.vectors[0])).astype(np.float32)
    first_vectors = np.zeros((len(EDGES) * (EDGE_WORDS + 1), vectors.shape[1]), np.float32)
    first_vectors[: min(EDGE_WORDS, len(vectors))] = vectors[:EDGE_WORDS]
    words, edges = (
        sparse.vstack(rows, format="csr", dtype=np.float32)
        for rows in zip(*(_words_of(each, len(vectors)) for each in documents), strict=True)
    )
    blocks = [words, words @ vectors, _EDGE_SCALE * edges, _EDGE_SCALE * edges @ first_vectors]
    inputs = sparse.hstack([sparse.csr_matrix(block) for block in blocks], format="csr")
    centred = (truth - truth.mean(axis=0)).astype(np.float32)
    estimates, weights = np.zeros_like(truth), 0
    for fold in np.unique(folds):
        model = Ridge(_CUE_PENALTY, fit_intercept=False, solver="sparse_cg", tol=1e-3)
        model.fit(inputs[folds != fold], centred[folds != fold])
        estimates[folds == fold] = model.predict(inputs[folds == fold])
        weights += model.coef_.T / len(np.unique(folds))
    by_word, by_vector, by_edge, by_first_vector = np.split(
        np.asarray(weights, np.float32), np.cumsum([block.shape[1] for block in blocks[:-1]])
    )
    at_edge = (_EDGE_SCALE * (by_edge + first_vectors @ by_first_vector)).astype(np.float32)
    return WordCues(by_word + vectors @ by_vector, at_edge), estimates


def _words_of(document: Document, rows: int) -> tuple[sparse.csr_matrix, sparse.csr_matrix]:
    """Sentence x lexicon row, and sentence x row of the table of edges."""
    tokens, sentence = document.tokens, document.sentence_of_token
    count, edges = len(tokens.lengths), edge_rows(tokens)
    words = (tokens.lengths[sentence] ** -0.5, (sentence, tokens.rows))
    at_edge = (np.ones(edges.size), (np.tile(np.arange(count), len(EDGES)), edges.ravel()))
    return (
        sparse.csr_matrix(words, (count, rows))[: document.size],
        sparse.csr_matrix(at_edge, (count, len(EDGES) * (EDGE_WORDS + 1)))[: document.size],
    )
