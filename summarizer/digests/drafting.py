"""The one analysis of an article: its headline, and the sentences that could go under it."""

from collections.abc import Iterator

import numpy as np

from summarizer.analysis.document import Document, standardised
from summarizer.analysis.terms import Terms
from summarizer.analysis.tokens import Tokens
from summarizer.digests import headlines
from summarizer.digests.choosing import Chooser, opening_as_headline
from summarizer.digests.feed_text import own_text
from summarizer.digests.novelty import Novelty
from summarizer.digests.openings import LONGEST_TITLE
from summarizer.digests.passages import Passages
from summarizer.digests.writing import LEAST_WORTH, Draft, Extra
from summarizer.errors import RefusedError
from summarizer.model import Model, load_model
from summarizer.model.models import DefaultModel
from summarizer.pipeline import analyse
from summarizer.stories import Report
from summarizer.text.words import tokenize_typed

_LONGEST_TEXT = 20_000  # characters; the rest is not read


def draft(report: Report, *, model: Model | None = None) -> Draft:
    """A report with no sentence fit to show, or none in Bangla, gets a headline alone."""
    model = model or load_model()
    # Only the default model knows what a sentence must not be shown without.
    judge = model if isinstance(model, DefaultModel) else load_model("default")
    assert isinstance(judge, DefaultModel)  # noqa: S101
    text, title = own_text(report)[:_LONGEST_TEXT], _one_line(report.title or "")
    try:
        document = analyse(text, title, judge)
    except RefusedError:
        return _headline_alone(report, title or _one_line(text or report.text), judge)
    passages, novelty = Passages(document, judge), Novelty(document, judge.toolkit.lexicon)
    worths = passages.fact_chances
    if model is not judge:
        worths = (
            0.5 + np.tanh(standardised(model.weight_vector() @ model.values(document))) / 2
        ).tolist()
    headline, in_headline = _one_line(document.outline.title or ""), []
    if not headline and (in_headline := opening_as_headline(passages, document.size)):
        headline = passages.typed(in_headline[:1])
    headline = headline or _one_line(passages.typed([0]))
    is_plain = headlines.is_plain(document.outline.title_tokens)
    bare = Draft(report, headline, is_plain, document.category.name)
    if document.form.is_already_summary or not (document.outline.title or in_headline):
        return bare
    chooser = Chooser(passages, novelty, worths, in_headline[:1])
    shown = in_headline if len(in_headline) > 1 else chooser.first()
    summary = passages.typed(shown[len(in_headline[:1]) :])
    return Draft(report, headline, is_plain, bare.category, summary, tuple(chooser.extras(shown)))


def _headline_alone(report: Report, headline: str, model: Model) -> Draft:
    tokens, lexicon = tokenize_typed(headline), model.toolkit.lexicon
    category = model.toolkit.classifier.classify(Terms(Tokens([tokens or ["।"]], lexicon), lexicon))
    return Draft(report, headline, headlines.is_plain(tokens), category.name)


def _one_line(text: str) -> str:
    line = " ".join(filter(None, map(str.strip, text.splitlines())))
    if len(line) <= LONGEST_TITLE:
        return line
    return line[:LONGEST_TITLE].rsplit(" ", 1)[0] + "…"
