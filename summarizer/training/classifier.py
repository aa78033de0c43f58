"""Trains the category classifier, and counts articles into the IDF tables."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from summarizer.analysis.categories import CATEGORIES, Classifier, term_weights
from summarizer.analysis.idf import Idf
from summarizer.analysis.lexicon import Kind, Lexicon
from summarizer.analysis.terms import Terms
from summarizer.analysis.tokens import Tokens
from summarizer.errors import SetupError
from summarizer.model_files import ModelFiles
from summarizer.training.news import NewsItem
from summarizer.training.relabel import topic_of

_FOLDS = 3
_LEAST_ARTICLES = 3
_LEAD_WEIGHT = 0.3
_DOUBTFUL = 0.25


def train_classifier(
    files: ModelFiles, lexicon: Lexicon, news: Sequence[NewsItem], seed: int
) -> None:
    labelled = [(item, topic) for item in news if (topic := topic_of(item)) and item.sentences]
    labels = np.array([CATEGORIES.index(topic) for _, topic in labelled], np.intp)
    sizes = np.bincount(labels, minlength=len(CATEGORIES))
    if sizes.min() < _FOLDS:
        raise SetupError(
            f"The news corpus needs at least {_FOLDS} articles of each category, "
            f"and has {sizes.min()} of {CATEGORIES[sizes.argmin()]}."
        )
    terms = [_terms(item, lexicon) for item, _ in labelled]
    rows = [np.minimum(each.rows, lexicon.blank_row) for each in terms]
    counts = np.bincount(np.concatenate(rows), minlength=lexicon.blank_row + 1)
    # Numbers date an article rather than place it.
    is_used = (counts >= _LEAST_ARTICLES) & (lexicon.kinds == Kind.CONTENT)
    is_used[lexicon.blank_row] = False
    idf = (is_used * np.log(len(terms) / np.maximum(counts, 1))).astype(np.float32)
    values = np.concatenate([term_weights(each, idf) for each in terms])
    row_starts = np.cumsum([0, *map(len, rows)])
    matrix = sparse.csr_matrix((values, np.concatenate(rows), row_starts), (len(terms), len(idf)))
    matrix = matrix[:, is_used]

    weights = np.array([_LEAD_WEIGHT if item.is_lead else 1.0 for item, _ in labelled])
    weights /= np.sqrt(sizes / sizes.mean())[labels]
    model = LogisticRegression(C=5, max_iter=300)
    # "bangladesh" is what no headline word claimed, so it hides stories of every other topic.
    beliefs = cross_val_predict(
        model,
        matrix,
        labels,
        cv=StratifiedKFold(_FOLDS, shuffle=True, random_state=seed),
        method="predict_proba",
        params={"sample_weight": weights},
    )
    home = CATEGORIES.index("bangladesh")
    weights[(labels == home) & (beliefs[:, home] < _DOUBTFUL)] = 0
    model.fit(matrix, labels, sample_weight=weights)

    by_term = np.zeros((len(idf), len(CATEGORIES)), np.float16)
    by_term[is_used] = model.coef_.T
    files.write_array("category_idf", idf)
    files.write_array("category_weights", by_term)
    files.write_array("category_intercepts", model.intercept_)


def count_articles(files: ModelFiles, lexicon: Lexicon, idf: Idf, news: Iterable[NewsItem]) -> None:
    """Add articles to `idf` under the category that a reader's copy would get."""
    classifier = Classifier(files)
    articles = (item for item in news if item.sentences and not item.is_lead)
    analysed = ((item.digest(), _terms(item, lexicon)) for item in articles)
    idf.add((digest, terms, classifier.classify(terms)) for digest, terms in analysed)


def _terms(item: NewsItem, lexicon: Lexicon) -> Terms:
    return Terms(Tokens([list(item.tokens())], lexicon), lexicon)
