"""Long work, cut into jobs that can be pickled, so that a service can serve others between them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from summarizer.articles import Article

OnProgress = Callable[[int, int], object]  # given the pages done, and the pages in all


class Parts(NamedTuple):
    """A document that is yet to be read: a job for each page, and one to join what they give."""

    pages: Sequence[Callable[[], Any]]
    join: Callable[[list[Any]], Article]


def finish(opened: Article | Parts, on_progress: OnProgress | None = None) -> Article:
    if isinstance(opened, Article):
        return opened
    done: list[Any] = []
    for page in opened.pages:
        if on_progress:
            on_progress(len(done), len(opened.pages))
        done.append(page())
    if on_progress:
        on_progress(len(done), len(opened.pages))
    return opened.join(done)
