"""The one analysis of an article."""

from summarizer.digests.writing import Draft
from summarizer.errors import RefusedError
from summarizer.length import Length
from summarizer.model import Model, load_model
from summarizer.pipeline import analyse, summarize_document
from summarizer.stories import Report


def draft(report: Report, *, model: Model | None = None) -> Draft:
    model = model or load_model()
    headline = report.title or report.text[:100]
    try:
        document = analyse(report.text, report.title, model)
    except RefusedError:
        return Draft(report, headline, "bangladesh", "")
    summary = summarize_document(document, model, Length(0.4, 1, None))
    text = summary.text if summary.text.endswith("।") else ""
    return Draft(report, summary.title or headline, summary.category, text)
