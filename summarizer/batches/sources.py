"""What a command is given: files, folders, links, batches and standard input."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from summarizer import limits
from summarizer.articles import Article
from summarizer.articles.files import is_readable, read_file
from summarizer.articles.formats.parts import OnProgress
from summarizer.articles.formats.payload import Payload
from summarizer.articles.formats.table import (
    OPENING_BYTES,
    PDF,
    PICTURE,
    format_by_signature,
    opens_as_a_page,
)
from summarizer.articles.web.feed_roots import opens_as_a_feed
from summarizer.batches import A_FEED, Item
from summarizer.batches.json_rows import is_json, read_json
from summarizer.batches.link_lists import LINK, is_link_list, read_link_list, with_links_fetched
from summarizer.batches.rows import bad_row
from summarizer.batches.spreadsheets import find_header, read_table
from summarizer.errors import RefusedError, SetupError
from summarizer.records import read_bytes

BatchReader = Callable[[str, str], Iterator[Item]]

_READERS: dict[str, BatchReader] = {
    ".csv": read_table,
    ".tsv": read_table,
    ".json": read_json,
    ".jsonl": read_json,
    ".ndjson": read_json,
}
_FEED_SUFFIXES = (".xml", ".rss", ".atom", ".rdf")
_OPENING = 20_000  # bytes, which tell a batch from a story
# What systems and browsers put beside people's files.
_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx")


def read_sources(
    arguments: Iterable[str], *, fetch: bool = True, on_progress: OnProgress | None = None
) -> Iterator[Item]:
    """Every article that the arguments lead to, in order. A bad one costs only itself.

    Without `fetch`, an item that `needs_fetching` has only what its row gave.
    `on_progress` hears of the pages of each PDF or picture.
    """
    items = (item for argument in arguments for item in _read_source(argument, on_progress))
    return with_links_fetched(items, on_progress=on_progress) if fetch else items


def _read_source(argument: str, on_progress: OnProgress | None) -> Iterator[Item]:
    try:
        if LINK.match(argument) and ("://" in argument or not Path(argument).exists()):
            yield Item(argument, Article("", url=argument))
        elif argument != "-" and Path(argument).is_dir():
            yield from _read_folder(Path(argument), on_progress)
        else:
            yield from _read_file(argument, on_progress)
    except (RefusedError, SetupError, OSError) as error:
        yield Item(argument, problem=str(getattr(error, "strerror", None) or error))


def _read_folder(folder: Path, on_progress: OnProgress | None) -> Iterator[Item]:
    paths = sorted(path for path in folder.iterdir() if not _is_clutter(path))
    if not paths:
        yield bad_row(str(folder), "this folder is empty.")
    for path in paths:
        if path.is_dir() and path.is_symlink():
            yield _skipped(path, "a link to a folder")
        elif path.is_dir() and not any(path.iterdir()):
            continue
        elif path.is_dir() or _is_worth_reading(path):
            yield from (
                replace(item, in_batch=True) for item in _read_source(str(path), on_progress)
            )
        elif _suffix(path.name) in _FEED_SUFFIXES:
            # Only a digest reads feeds. `summarize` passes them over, as it does other files.
            for item in _read_source(str(path), on_progress):
                yield replace(item, in_batch=True, is_skipped=bool(item.problem))
        else:
            yield _skipped(path, "not a kind of file that is read")


def _is_worth_reading(path: Path) -> bool:
    if _suffix(path.name) in _READERS or is_readable(path.name):
        return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                kind = format_by_signature(file.read(OPENING_BYTES))
            return kind in (PDF, PICTURE)  # a zip is more often an archive or a sheet than Word's
    return False


def _skipped(path: Path, reason: str) -> Item:
    return Item(str(path), problem=f"skipped: {reason}.", in_batch=True, is_skipped=True)


def _is_clutter(path: Path) -> bool:
    name, page = path.name, path.name.removesuffix("_files")
    is_of_saved_page = page != name and any(
        path.with_name(page + suffix).exists() for suffix in (".html", ".htm")
    )
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER or is_of_saved_page


def _suffix(name: str) -> str:
    return Path(name.lower().removesuffix(".gz")).suffix


def _read_file(name: str, on_progress: OnProgress | None) -> Iterator[Item]:
    suffix = _suffix(name)
    may_be_batch = suffix in (".txt", "") or not is_readable(name)
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        data = read_bytes(file, name) if may_be_batch else file.read(limits.MAX_FILE_BYTES + 1)
    is_document = format_by_signature(data) is not None  # whatever its name says
    is_named_feed = suffix in _FEED_SUFFIXES and not opens_as_a_page(data)
    if not is_document and (is_named_feed or opens_as_a_feed(data)):
        from summarizer.feeds.parsing import read_feed  # late, so that other files start quickly

        yield Item(name, problem=A_FEED, feed=read_feed(data))
        return
    reader = _READERS.get(suffix) or (_reader_by_content(data) if may_be_batch else None)
    if is_document or reader is None:
        yield Item(name, read_file(name.removesuffix(".gz"), data, on_progress=on_progress))
        return
    # Bytes that are no letter are kept apart, so that they cost only their row.
    text = Payload(data).text(errors="surrogateescape")
    del data
    if reader is read_table and is_link_list(text[:_OPENING]) and not find_header(text):
        reader = read_link_list
    items = reader(name, text) if text.strip() else iter(())
    yield next(items, bad_row(name, "this file is empty, or has no rows."))
    yield from items


def _reader_by_content(data: bytes) -> BatchReader | None:
    if opens_as_a_page(data):  # its list of keywords can look like a header row
        return None
    try:
        opening = Payload(data[:_OPENING]).text(errors="replace")
    except RefusedError:
        return None
    if is_json(opening):
        return read_json
    header = find_header(opening)
    # A story's own line may open with "খবর," so a lone known name must be among English ones.
    if header and len(header.names) > 1:
        is_english = not header.line and "".join(header.names).isascii()
        if len(header.columns) > 1 or is_english:
            return read_table
    return read_link_list if is_link_list(opening) else None
