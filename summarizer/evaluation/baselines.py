"""Simple rankings that a summarizer has to beat. They see our sentences, headings and all."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any

try:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.summarizers.text_rank import TextRankSummarizer
except ModuleNotFoundError:  # the "evaluate" extra
    HAS_SUMY = False
else:
    HAS_SUMY = True

Sentences = Sequence[Sequence[str]]
_TOKENIZER = SimpleNamespace(to_words=str.split)  # all that sumy asks of one


def _first(sentences: Sentences) -> list[float]:
    return [-place for place in range(len(sentences))]


def _longest(sentences: Sentences) -> list[float]:
    return [len(words) for words in sentences]


def _random(sentences: Sentences) -> list[float]:
    generator = random.Random(" ".join(sentences[0]))  # noqa: S311
    return [generator.random() for _ in sentences]


def _sumy(summarizer: Callable[..., object], sentences: Sentences) -> list[float]:
    ratings = [0.0] * len(sentences)

    def keep_ratings(rated: list[Any]) -> list[Any]:
        for each in rated:
            ratings[each.order] = float(each.rating)
        return []

    paragraph = Paragraph([Sentence(" ".join(words), _TOKENIZER) for words in sentences])
    summarizer(ObjectDocumentModel([paragraph]), keep_ratings)
    return ratings


BASELINES: dict[str, Callable[[Sentences], list[float]]] = {
    "first sentences": _first,
    "longest sentences": _longest,
    "random": _random,
}
if HAS_SUMY:
    BASELINES["sumy TextRank"] = partial(_sumy, TextRankSummarizer())
    BASELINES["sumy LexRank"] = partial(_sumy, LexRankSummarizer())
