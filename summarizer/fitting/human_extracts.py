"""The human extracts as numbers only, against which tuned weights are checked."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.errors import SetupError
from summarizer.length import Length
from summarizer.model import Model
from summarizer.model_files import ModelFiles
from summarizer.selection import Candidates, select

# A row a sentence: its scorer values, pick and words. A row an article: its sentences, others
# and par. A row a need: the article, a sentence, and one that it needs.
_SENTENCES, _ARTICLES, _NEEDS = "extract_sentences", "extract_articles", "extract_needs"


class HumanExtract(NamedTuple):
    values: NDArray[np.float64]  # sentence x scorer, from scorers that never saw the article
    picks: NDArray[np.float64]  # for each sentence, the share of people who kept it
    candidates: Candidates


def agreement(extracts: Sequence[HumanExtract], weights: NDArray[np.float64]) -> float:
    """The mean F-measure, in words, between what these weights keep and what people kept."""
    measures = []
    for values, picks, candidates in extracts:
        chosen, words = select(values @ weights, candidates, Length()), np.array(candidates.words)
        wanted = words * picks
        measures.append(2 * wanted[chosen].sum() / (words[chosen].sum() + wanted.sum()))
    return float(np.mean(measures))


def write_human_extracts(files: ModelFiles, extracts: Sequence[HumanExtract]) -> None:
    sentences = [np.column_stack([e.values, e.picks, e.candidates.words]) for e in extracts]
    articles = [(len(e.picks), e.candidates.others, e.candidates.par) for e in extracts]
    needs = [
        (article, sentence, other)
        for article, extract in enumerate(extracts)
        for sentence, needed in enumerate(extract.candidates.needs)
        for other in sorted(needed)
    ]
    files.write_array(_SENTENCES, np.vstack(sentences).astype(np.float16))
    files.write_array(_ARTICLES, np.array(articles, np.float32))
    files.write_array(_NEEDS, np.array(needs, np.int32).reshape(-1, 3))


def read_human_extracts(files: ModelFiles, model: Model) -> list[HumanExtract]:
    sentences, articles = files.array(_SENTENCES).astype(np.float64), files.array(_ARTICLES)
    if sentences.shape[1] != len(model.scorers) + 2:
        raise SetupError(
            f"The human extracts in {files.folder} were scored by another model. "
            "Write them again with `sarangsho train`."
        )
    tables = np.split(sentences, np.cumsum(articles[:-1, 0].astype(np.intp)))
    needs: list[list[list[int]]] = [[[] for _ in table] for table in tables]
    for article, sentence, other in files.array(_NEEDS).tolist():
        needs[article][sentence].append(other)
    return [
        HumanExtract(
            table[:, :-2],
            table[:, -2],
            Candidates(table[:, -1].astype(np.intp).tolist(), needed, int(others), par),
        )
        for table, needed, (_, others, par) in zip(tables, needs, articles.tolist(), strict=True)
    ]
