"""Text files of links, and the fetching of links side by side."""

import re
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from summarizer.articles import Article
from summarizer.articles.formats.parts import OnProgress
from summarizer.batches import A_FEED, Item
from summarizer.batches.rows import bad_row, find_columns
from summarizer.errors import RefusedError, SetupError
from summarizer.text.words import TYPED_DANDA

if TYPE_CHECKING:
    from summarizer.feeds import Feed

LINK = re.compile(
    r"[a-z][a-z0-9+.-]+://|www\.|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?/", re.IGNORECASE
)
# A line of a list: perhaps a bullet or a number, then a link, perhaps in quotes or brackets.
_LISTED = re.compile(r"""(?:[-*•]\s+|\d+[.)।]\s*(?=\D))?["'<\u200e]?(\S+?)["'>]?[,;]?""")
_AT_ONCE = 10
_HELD_AT_ONCE = 100  # items, of which the links are fetched before any is passed on


def is_link_list(text: str) -> bool:
    """Whether it has more links than lines of Bangla, and no sentence."""
    lines = [line for _, line in _lines(text)]
    others = [line for line in lines if not _link_in(line)]
    bangla = [line for line in others if not line.isascii()]
    is_mostly_links = len(others) * 2 <= len(lines) and len(bangla) < len(lines) - len(others)
    return is_mostly_links and not any(map(TYPED_DANDA.search, bangla))


def read_link_list(name: str, text: str) -> Iterator[Item]:
    for number, line in _lines(text):
        if link := _link_in(line):
            yield Item(f"{name}:{number}", Article("", url=link), in_batch=True)
        else:
            yield bad_row(f"{name}:{number}", "this line is not a link.")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(text.split("\n"), start=1):
        line = raw.strip()
        if line and not line.startswith("#") and "url" not in find_columns([line.strip('"')]):
            yield number, line


def _link_in(line: str) -> str | None:
    found = _LISTED.fullmatch(line)
    return found[1] if found and LINK.match(found[1]) else None


def with_links_fetched(
    items: Iterable[Item],
    *,
    wanted: Callable[[Item], bool] = lambda item: item.needs_fetching,
    or_feeds: bool = False,
    on_progress: OnProgress | None = None,
) -> Iterator[Item]:
    """The items in their order, each that has a link and no text with what is at that link."""
    rest = iter(items)
    for item in rest:
        if wanted(item):
            import asyncio  # late, as is the fetcher, so that files start quickly

            held = [item, *islice(rest, _HELD_AT_ONCE - 1)]
            links = list(filter(wanted, held))
            # The pages of documents that are read side by side make no one count.
            on_pages = on_progress if len(links) == 1 else None
            fetched = iter(asyncio.run(_fetch_all(links, or_feeds, on_pages)))
            yield from (next(fetched) if wanted(each) else each for each in held)
        else:
            yield item


async def _fetch_all(
    items: list[Item], or_feeds: bool, on_progress: OnProgress | None
) -> list[Item]:
    import asyncio

    from summarizer.articles.fetcher import Fetcher
    from summarizer.articles.reading import ThreadReading

    try:
        fetcher, turns = Fetcher.from_environment(), asyncio.Semaphore(_AT_ONCE)
    except SetupError as error:
        return [replace(item, problem=str(error)) for item in items]
    reading = ThreadReading(on_progress)
    fetch: Callable[[str, ThreadReading], Awaitable[Article | Feed]] = fetcher.fetch
    if or_feeds:
        from summarizer.batches.feed_links import article_or_feed

        fetch = partial(article_or_feed, fetcher)

    async def fetched(item: Item) -> Item:
        try:
            async with turns:
                return _filled(item, await fetch(item.article.url or "", reading))
        except RefusedError as error:
            return replace(item, problem=str(error))

    async with fetcher:
        with closing(reading):
            return await asyncio.gather(*map(fetched, items))


def _filled(item: Item, found: "Article | Feed") -> Item:
    if not isinstance(found, Article):
        return replace(item, problem=A_FEED, feed=found)
    known = item.article
    article = replace(
        found,
        title=found.title or known.title,
        url=found.url or known.url,
        outlet=known.outlet or found.outlet,
        date=known.date or found.date,
    )
    return replace(item, article=article)
