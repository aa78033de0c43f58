"""`sarangsho summarize`."""

from collections.abc import Callable, Mapping

from summarizer.batches import BY_OCR
from summarizer.batches.sources import read_sources
from summarizer.cli.output import Finished
from summarizer.cli.reading import tell, with_progress
from summarizer.errors import RefusedError, SetupError
from summarizer.length import Length
from summarizer.model import Model
from summarizer.pipeline import summary_and_document

_ALREADY_SUMMARY = "note: this round-up or scorecard is already a summary; read it whole."


def summarize_all(
    arguments: list[str],
    length: Length,
    model: Model,
    weights: Mapping[str, float] | None,
    render: Callable[[Finished], str],
) -> bool:
    """Print a summary or a reason for each source; return whether all were summarized."""
    summarized = failed = 0
    for item in with_progress(read_sources, arguments, "Summarizing"):
        article, problem = item.article, item.problem
        if not problem and article.title and not article.text:
            problem = 'this row has a title, but no "text" or "url".'
        if not problem:
            try:
                summary, document = summary_and_document(article, model, length, weights)
            except (RefusedError, SetupError) as error:
                problem = str(error)
            else:
                print(render(Finished(summary, document, item)))
                if summary.is_already_summary:
                    tell(item, _ALREADY_SUMMARY)
                if article.by_ocr:
                    tell(item, BY_OCR)
                summarized += 1
                continue
        tell(item, problem)
        failed += not item.is_skipped
    return summarized > 0 and not failed
