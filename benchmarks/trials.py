"""Cross-validates the default model beside ideas that it uses or has dropped.

    python benchmarks/trials.py CORPUS_DIR

Each row changes one thing, and gives its difference from the default on the same folds.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from summarizer import load_model
from summarizer.analysis.categories import CATEGORIES
from summarizer.analysis.document import Document, standardised
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.tokens import Tokens
from summarizer.evaluation.examples import Example, assign_folds, mean_of_sets, read_examples
from summarizer.fitting.ridge import Array
from summarizer.length import Length
from summarizer.records import read_records, read_text
from summarizer.selection import select
from summarizer.text.words import tokenize_typed
from summarizer.training.extracts import Fit, weights_from_extracts

SEEDS = (11, 12, 13)  # not those used while choosing the model's settings
FOLDS = 5
REDUNDANCY_PENALTY = 1.0

Change = Callable[[Document, Array], Array]  # of the sentence x scorer values


def mean_vectors(tokens: Tokens, lexicon: Lexicon) -> Array:
    vectors = lexicon.vectors[tokens.rows[tokens.order]] / 127
    return np.add.reduceat(vectors, tokens.starts) / tokens.lengths[:, None]


def train_sentiment(folder: Path, lexicon: Lexicon) -> Callable[[Document], Array]:
    """Positive against negative, from labelled sentences (.jsonl) and words (.tsv)."""
    records = (record for path in folder.glob("*.jsonl") for record in read_records(path))
    labelled = [(record.text("text"), record.text("label")) for record in records]
    for path in folder.glob("*.tsv"):
        labelled += [
            (line.split("\t")[0], line.split()[-1]) for line in read_text(path).splitlines()
        ]
    labelled = [
        pair for pair in labelled if pair[1] in ("positive", "negative") and tokenize_typed(pair[0])
    ]
    inputs = mean_vectors(Tokens([tokenize_typed(text) for text, _ in labelled], lexicon), lexicon)
    model = LogisticRegression(max_iter=500).fit(inputs, [label for _, label in labelled])
    return lambda d: standardised(
        model.decision_function(mean_vectors(d.tokens, lexicon))[: d.size]
    )


def by_category(document: Document, values: Array) -> Array:
    """A copy of the columns for each category, zero in all but the article's own."""
    return np.kron([name == document.category.name for name in CATEGORIES], values)


def without_redundancy(document: Document, scores: Array) -> Array:
    """Lower each score by the sentence's highest TF-IDF cosine with a better one."""
    vectors = np.zeros((document.size + 1, len(document.idf)))
    vectors[document.sentence_of_use, document.terms.uses] = document.idf[document.terms.uses]
    vectors = vectors[:-1] / (np.linalg.norm(vectors[:-1], axis=1, keepdims=True) + 1e-9)
    overlap = (vectors @ vectors.T * (scores > scores[:, None])).max(axis=1)
    return standardised(scores) - REDUNDANCY_PENALTY * overlap


def extracts(
    fit: Fit, training: list[Example], testing: list[Example], changes: dict[str, Change]
) -> Iterator[tuple[str, Example, list[int]]]:
    model, length = fit.model, Length()
    for name, change in changes.items():
        seen = [change(e.document, own) for e, own in zip(training, fit.values, strict=True)]
        weights = weights_from_extracts(training, seen)
        for example in testing:
            document = example.document
            scores = change(document, model.values(document).T) @ weights
            candidates = model.candidates(document)
            yield name, example, select(scores, candidates, length)
            if name == "default":
                plain, free = candidates._replace(par=None), [()] * document.size
                fresh = without_redundancy(document, scores)
                yield "+ redundancy penalty", example, select(fresh, candidates, length)
                yield "- length-aware selection", example, select(scores, plain, length)
                yield (
                    "- context rules",
                    example,
                    select(scores, candidates._replace(needs=free), length),
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus, model = parser.parse_args().corpus, load_model()
    examples = list(read_examples(sorted((corpus / "extracts").glob("*.jsonl")), model.toolkit))
    sentiment = train_sentiment(corpus / "sentiment", model.toolkit.lexicon)
    changes: dict[str, Change] = {
        "default": lambda _, values: values,
        "+ weights by category": lambda d, v: np.hstack([v, by_category(d, v)]),
        "+ sentiment": lambda d, v: np.column_stack([v, d.once(sentiment)]),
        "+ sentiment by category": lambda d, v: np.hstack(
            [v, by_category(d, d.once(sentiment)[:, None])]
        ),
    }
    for name in ("title", "novelty", "cue", "salience"):
        column = list(model.scorers).index(name)
        changes[f"- {name}"] = lambda _, values, column=column: np.delete(values, column, axis=1)

    figures: dict[str, dict[Example, Array]] = defaultdict(lambda: defaultdict(lambda: np.zeros(3)))
    for seed in SEEDS:
        folds = assign_folds(examples, FOLDS, seed)
        for fold in range(FOLDS):
            testing = [e for e, own in zip(examples, folds, strict=True) if own == fold]
            training = [e for e in examples if e not in testing]
            fit = Fit(training, model.toolkit, seed)
            for name, example, chosen in extracts(fit, training, testing, changes):
                rouge, words = example.rouge(example.in_outline(chosen)), example.document.words
                figures[name][example] += [*rouge[:2, 2], words[chosen].sum() / words.sum()]

    tables = {
        name: np.array([own[e] for e in examples]) / len(SEEDS) for name, own in figures.items()
    }
    for name, table in tables.items():
        rouge1, rouge2, kept = mean_of_sets(examples, table)
        gaps = table - tables["default"]
        gap1, gap2, _ = mean_of_sets(examples, gaps)
        margin = 1.96 * gaps[:, 0].std() / len(gaps) ** 0.5
        change = f"{gap1:+.4f} (±{margin:.4f}) / {gap2:+.4f}"
        print(f"{name:26}{rouge1:.4f} / {rouge2:.4f}  {change}  {kept:.0%} kept")


if __name__ == "__main__":
    main()
