"""The human extracts as numbers only, against which tuned weights are checked."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.ties import Risks
from summarizer.errors import SetupError
from summarizer.length import Length
from summarizer.model import Model
from summarizer.model_files import ModelFiles
from summarizer.selection import Candidates, select

# A row a sentence: its scorer values, pick and words. A row an article: its sentences and
# others. A row a tie: the article, a sentence, another, and the risk of showing it without that.
_SENTENCES, _ARTICLES, _TIES = "extract_sentences", "extract_articles", "extract_ties"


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
    articles = [(len(e.picks), e.candidates.others) for e in extracts]
    ties = [
        (article, sentence, other, risk)
        for article, extract in enumerate(extracts)
        for sentence, risks in enumerate(extract.candidates.risks)
        for other, risk in risks.items()
    ]
    files.write_array(_SENTENCES, np.vstack(sentences).astype(np.float16))
    files.write_array(_ARTICLES, np.array(articles, np.int32))
    files.write_array(_TIES, np.array(ties, np.float32).reshape(-1, 4))


def read_human_extracts(files: ModelFiles, model: Model) -> list[HumanExtract]:
    sentences, articles = files.array(_SENTENCES).astype(np.float64), files.array(_ARTICLES)
    if sentences.shape[1] != len(model.scorers) + 2:
        raise SetupError(
            f"The human extracts in {files.folder} were scored by another model. "
            "Write them again with `sarangsho train`."
        )
    tables = np.split(sentences, np.cumsum(articles[:-1, 0]))
    risks: list[Risks] = [[{} for _ in table] for table in tables]
    for article, sentence, other, risk in files.array(_TIES).tolist():
        risks[int(article)][int(sentence)][int(other)] = risk
    return [
        HumanExtract(
            table[:, :-2],
            table[:, -2],
            Candidates(table[:, -1].astype(np.intp).tolist(), own, others, shuns_padding=True),
        )
        for table, own, (_, others) in zip(tables, risks, articles.tolist(), strict=True)
    ]
