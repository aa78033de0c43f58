"""What `summarize` and `digest` show on standard error while they read their sources."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from summarizer.articles.formats.parts import OnProgress
from summarizer.batches import Item
from summarizer.text.terminal import printable

if TYPE_CHECKING:
    from rich.progress import Progress

Read = Callable[..., Iterator[Item]]  # `read_sources`, or one like it


def tell(item: Item, message: str) -> None:
    line = f"{item.source}: {message.removeprefix(f'{item.source}: ')}"
    print(printable(line).replace("\n", " "), file=sys.stderr)


@contextmanager
def _page_counter() -> Iterator[OnProgress]:
    """Shows a bar while a document's pages are read. Until there is one, it loads nothing."""
    with ExitStack() as shown:
        bars: Progress | None = None

        def count(done: int, pages: int) -> None:
            nonlocal bars
            if done == 0 and sys.stderr.isatty():
                from summarizer.cli.progress import progress_bars

                shown.close()
                bars = shown.enter_context(progress_bars())
                bars.add_task("Reading pages", total=pages)
            if bars:
                bars.update(bars.task_ids[0], completed=done)
            if done == pages:
                shown.close()

        yield count


def with_progress(read: Read, arguments: list[str], doing: str) -> Iterator[Item]:
    """Each of several sources is marked as one of a batch. A lone one loads no progress bar."""
    are_many = len(arguments) > 1
    with _page_counter() as count:
        items = read(arguments, on_progress=count)
        for first in items:
            yield replace(first, in_batch=True) if are_many else first
            if are_many or first.in_batch:
                from summarizer.cli.progress import progress_bars

                with progress_bars() as progress:
                    for item in progress.track(items, description=doing):
                        yield replace(item, in_batch=True)
