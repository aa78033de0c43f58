from types import SimpleNamespace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from summarizer.evaluation.rouge import METRICS, Reference, rouge, rouge_words

texts = st.lists(st.sampled_from(["নদী", "সেতু।", "চর,", "২০", "Toll", "হয়"]), max_size=90).map(
    " ".join
)


def test_words_keep_their_vowel_signs():
    assert rouge_words("র\u200d্যাব-১১ ‘কে\u09beটি’ GDP।") == ["র্যাব", "১১", "ক\u09cbটি", "gdp"]


@given(texts, st.lists(texts, min_size=1, max_size=3))
def test_agrees_with_rouge_score(extract, references):
    scorer = RougeScorer(list(METRICS), tokenizer=SimpleNamespace(tokenize=rouge_words))
    theirs = [[scorer.score(reference, extract)[m] for m in METRICS] for reference in references]
    ours = rouge(rouge_words(extract), [*map(Reference, references)])
    np.testing.assert_allclose(ours, np.mean(theirs, axis=0))
