"""What `summarize` and `digest` show on standard error while they read their sources."""

import sys
from collections.abc import Iterator
from dataclasses import replace

from summarizer.batches import Item
from summarizer.text.terminal import printable


def tell(item: Item, message: str) -> None:
    line = f"{item.source}: {message.removeprefix(f'{item.source}: ')}"
    print(printable(line).replace("\n", " "), file=sys.stderr)


def with_progress(items: Iterator[Item], doing: str, *, are_many: bool) -> Iterator[Item]:
    """Each of several sources is marked as one of a batch. A lone one loads no progress bar."""
    for first in items:
        yield replace(first, in_batch=True) if are_many else first
        if are_many or first.in_batch:
            from summarizer.cli.progress import progress_bars

            with progress_bars() as progress:
                for item in progress.track(items, description=doing):
                    yield replace(item, in_batch=True)
