"""`sarangsho summarize`."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping

from summarizer.cli.sources import Source, find_sources, is_batch
from summarizer.errors import RefusedError, SetupError
from summarizer.length import Length
from summarizer.model import Model
from summarizer.pipeline import analyse, summarize_document
from summarizer.summary import Summary


def summarize_all(
    arguments: list[str],
    length: Length,
    model: Model,
    weights: Mapping[str, float] | None,
    render: Callable[[Summary, Source | None], str],
) -> bool:
    """Print a summary or a reason for each source; return whether all were summarized."""
    are_many = len(arguments) > 1 or is_batch(arguments[0])
    sources = find_sources(arguments)
    all_done = True
    for source in _with_progress(sources) if are_many else sources:
        try:
            article = source.read()
            document = analyse(article.text, article.title, model)
            summary = summarize_document(document, model, length, weights)
        except (RefusedError, SetupError, OSError) as error:
            reason = str(getattr(error, "strerror", None) or error)
            print(f"{source.name}: {reason.removeprefix(f'{source.name}: ')}", file=sys.stderr)
            all_done = False
        else:
            print(render(summary, source if are_many else None))
    return all_done


def _with_progress(sources: Iterable[Source]) -> Iterator[Source]:
    from summarizer.cli.progress import progress_bars

    with progress_bars() as progress:
        yield from progress.track(list(sources), description="Summarizing")
