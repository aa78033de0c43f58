"""`sarangsho summarize`."""

import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from summarizer.batches import Item
from summarizer.batches.sources import read_sources
from summarizer.cli.output import Finished
from summarizer.errors import RefusedError, SetupError
from summarizer.length import Length
from summarizer.model import Model
from summarizer.pipeline import analyse, summarize_document
from summarizer.text.terminal import printable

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
    for item in _with_progress(read_sources(arguments), are_many=len(arguments) > 1):
        article, problem = item.article, item.problem
        if not problem and article.title and not article.text:
            problem = 'this row has a title, but no "text" or "url".'
        if not problem:
            try:
                document = analyse(article.text, article.title, model)
                summary = summarize_document(document, model, length, weights)
            except (RefusedError, SetupError) as error:
                problem = str(error)
            else:
                print(render(Finished(summary, document, item)))
                if summary.is_already_summary:
                    _tell(item, _ALREADY_SUMMARY)
                summarized += 1
                continue
        _tell(item, problem)
        failed += not item.is_skipped
    return summarized > 0 and not failed


def _tell(item: Item, message: str) -> None:
    line = f"{item.source}: {message.removeprefix(f'{item.source}: ')}"
    print(printable(line).replace("\n", " "), file=sys.stderr)


def _with_progress(items: Iterator[Item], *, are_many: bool) -> Iterator[Item]:
    """Each of several sources is marked as one of a batch. A lone one loads no progress bar."""
    for first in items:
        yield replace(first, in_batch=True) if are_many else first
        if are_many or first.in_batch:
            from summarizer.cli.progress import progress_bars

            with progress_bars() as progress:
                for item in progress.track(items, description="Summarizing"):
                    yield replace(item, in_batch=True)
