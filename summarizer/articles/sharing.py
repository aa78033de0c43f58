"""One fetch for everyone who sends the same link at about the same time."""

import asyncio
from collections.abc import Callable, Coroutine

from summarizer.articles.article import Article

_KEEP_SECONDS = 30
_KEEP_ARTICLES = 128
_KEEP_CHARACTERS = 50_000  # of one article


class SharedFetches:
    """Callers join a fetch in progress, or take its article just after. No failure is kept."""

    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[Article]] = {}
        self._recent: dict[str, tuple[Article, asyncio.TimerHandle]] = {}

    async def get(self, key: str, fetch: Callable[[], Coroutine[None, None, Article]]) -> Article:
        if key in self._recent:
            return self._recent[key][0]
        if key not in self._running:
            self._running[key] = asyncio.create_task(fetch())
            self._running[key].add_done_callback(lambda _: self._finish(key))
        # Shielded, so that one caller's cancellation leaves the fetch to the others.
        return await asyncio.shield(self._running[key])

    async def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)
        for key in list(self._recent):
            self._forget(key)

    def _finish(self, key: str) -> None:
        task = self._running.pop(key)
        if task.cancelled() or task.exception() or len(task.result().text) > _KEEP_CHARACTERS:
            return
        if len(self._recent) >= _KEEP_ARTICLES:
            self._forget(next(iter(self._recent)))
        expiry = task.get_loop().call_later(_KEEP_SECONDS, self._forget, key)
        self._recent[key] = (task.result(), expiry)

    def _forget(self, key: str) -> None:
        _, expiry = self._recent.pop(key)
        expiry.cancel()
