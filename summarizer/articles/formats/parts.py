"""Long work, cut into jobs that can be pickled, so that a service can serve others between them."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from summarizer.articles import Article

OnProgress = Callable[[int, int], object]  # given the pages done, and the pages in all
Run = Callable[[Callable[[], Any]], Awaitable[Any]]


class Parts(NamedTuple):
    """A document that is yet to be read: a job for each page, and one to join what they give."""

    pages: Sequence[Callable[[], Any]]
    join: Callable[[list[Any]], Article]


def finish(opened: Article | Parts, on_progress: OnProgress | None = None) -> Article:
    if isinstance(opened, Article):
        return opened
    return opened.join([page() for page in _announced(opened, on_progress)])


async def finish_with(
    opened: Article | Parts, run_page: Run, run_join: Run, on_progress: OnProgress | None
) -> Article:
    """As `finish`, with the jobs run elsewhere, one at a time."""
    if isinstance(opened, Article):
        return opened
    done = [await run_page(page) for page in _announced(opened, on_progress)]
    article: Article = await run_join(partial(opened.join, done))
    return article


def _announced(parts: Parts, on_progress: OnProgress | None) -> Iterator[Callable[[], Any]]:
    report, count = on_progress or (lambda *_: None), len(parts.pages)
    for done, page in enumerate(parts.pages):
        report(done, count)
        yield page
    report(count, count)
