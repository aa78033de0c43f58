"""What `summarize` is given: files, links, standard input and the lines of JSONL batches."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.files import read_file
from summarizer.errors import SetupError
from summarizer.records import Record, read_records

_LINK = re.compile(
    r"[a-z][a-z0-9+.-]+://|www\.|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?/", re.IGNORECASE
)


class Source(NamedTuple):
    name: str
    read: Callable[[], Article]
    record: Record | None = None


def is_batch(argument: str) -> bool:
    return argument.lower().endswith((".jsonl", ".jsonl.gz")) and not _is_link(argument)


def find_sources(arguments: list[str]) -> Iterator[Source]:
    for argument in arguments:
        if not is_batch(argument):
            yield Source(argument, partial(_fetch if _is_link(argument) else _read, argument))
            continue
        try:
            for record in read_records(Path(argument)):
                yield Source(record.place, partial(_from_record, record), record)
        except (OSError, SetupError) as error:
            yield Source(argument, partial(_fail, error))


def _is_link(argument: str) -> bool:
    return _LINK.match(argument) is not None and ("://" in argument or not Path(argument).exists())


def _read(name: str) -> Article:
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        return read_file(name, file.read(limits.MAX_FILE_BYTES + 1))


def _fetch(url: str) -> Article:
    import asyncio

    from summarizer.articles.fetcher import Fetcher

    async def fetch() -> Article:
        async with Fetcher.from_environment() as fetcher:
            return await fetcher.fetch(url)

    return asyncio.run(fetch())


def _from_record(record: Record) -> Article:
    if record.optional_text("text") is None and (url := record.optional_text("url")):
        return _fetch(url)
    return Article(record.text("text"), record.optional_text("title"))


def _fail(error: Exception) -> Article:
    raise error
