"""The one analysis of an article: its headline, and the sentences that could go under it."""

import math
from typing import cast

from summarizer.analysis.document import Document, standardised
from summarizer.analysis.terms import Terms
from summarizer.analysis.tokens import Tokens
from summarizer.digests import headlines
from summarizer.digests.choosing import Chooser, opening_as_headline
from summarizer.digests.feed_text import own_text
from summarizer.digests.novelty import Novelty
from summarizer.digests.openings import LONGEST_TITLE
from summarizer.digests.passages import Passages
from summarizer.digests.writing import Draft
from summarizer.errors import RefusedError
from summarizer.model import Model, load_model
from summarizer.model.models import DefaultModel
from summarizer.stories import Report
from summarizer.text.words import tokenize_typed

_LONGEST_TEXT = 20_000  # characters; the rest is not read


def draft(report: Report, *, model: Model | None = None) -> Draft:
    """A report with no sentence fit to show, or none in Bangla, gets a headline alone."""
    model = model or load_model()
    # Only the default model knows what a sentence must not be shown without.
    judge = cast(DefaultModel, model if model.name == "default" else load_model("default"))
    text, title = own_text(report)[:_LONGEST_TEXT], _one_line(report.title or "")
    start = report.text.find(text) if report.doubtful_numbers else 0
    doubts = [(first - start, end - start) for first, end in report.doubtful_numbers]
    if report.is_headline_only:
        return _headline_alone(report, title or _opening_words(report), judge)
    try:
        document = Document.of(text, title, judge.toolkit, doubts)
    except RefusedError:
        return _headline_alone(report, title or _opening_words(report), judge)
    passages, outline = Passages(document, judge), document.outline
    opening = [] if outline.title else opening_as_headline(passages, document.size)
    headline = _one_line(outline.title or "") or passages.typed(opening[:1])
    if not headline or document.form.is_already_summary:
        return _headline_alone(report, headline or _opening_words(report), judge)

    worths = passages.needs.chance["fact"] if model is judge else _scaled_scores(document, model)
    chooser = Chooser(passages, Novelty(document, judge.toolkit.lexicon), worths, opening[:1])
    shown = opening if len(opening) > 1 else chooser.first()
    return Draft(
        report,
        headline,
        headlines.is_plain(outline.title_tokens),
        document.category.name,
        passages.typed(shown[1:] if opening else shown),
        tuple(chooser.extras(shown)),
        chooser.is_on_point(shown),
    )


def _scaled_scores(document: Document, model: Model) -> list[float]:
    """From 0 to 1, as chances are."""
    scores = standardised(model.weight_vector() @ model.values(document))
    return [(1 + math.tanh(score)) / 2 for score in scores]


def _opening_words(report: Report) -> str:
    """For want of a headline. They stop short of a number that may be misread."""
    end = min([start for start, _ in report.doubtful_numbers], default=len(report.text))
    return _one_line(report.text[:end] + "…" * (end < len(report.text)))


def _headline_alone(report: Report, headline: str, model: Model) -> Draft:
    tokens, lexicon = tokenize_typed(headline), model.toolkit.lexicon
    category = model.toolkit.classifier.classify(Terms(Tokens([tokens or ["।"]], lexicon), lexicon))
    return Draft(report, headline, headlines.is_plain(tokens), category.name)


def _one_line(text: str) -> str:
    line = " ".join(filter(None, map(str.strip, text.splitlines())))
    if len(line) <= LONGEST_TITLE:
        return line
    return line[:LONGEST_TITLE].rsplit(" ", 1)[0] + "…"
