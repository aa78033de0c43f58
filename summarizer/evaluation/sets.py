"""Sets of articles with extracts: our JSON Lines, or the public sets as they are published."""

import json
import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from summarizer.errors import SetupError
from summarizer.records import Record, read_records, read_text

log = logging.getLogger(__name__)

_DOCUMENT = re.compile(r"document_(\d+)\.txt", re.IGNORECASE)
_SUMMARY = re.compile(r"document_(\d+)_summary_(\d+)\.txt", re.IGNORECASE)
_TITLE_LABEL = re.compile(r"\A\s*title *:", re.IGNORECASE)
_TEXT_LABEL = re.compile(r"(?<!\S)text *:", re.IGNORECASE)
_LONGEST_TITLE = 20  # words


def sets_in(folder: Path) -> list[Path]:
    """Each file or folder in it that holds extracts. It may be a published set itself."""
    entries = _visible(folder, "*")
    if any(map(_is_documents, entries)):
        return [folder]
    if sets := [entry for entry in entries if _parts(entry)]:
        return sets
    raise SetupError(
        f"{folder} holds no extracts: no .jsonl file, no JSON array of documents, "
        "and no Documents folder."
    )


def sets_named(path: Path) -> list[Path]:
    """A file is a set, and so is a folder, unless such a file lies in it beside other sets."""
    if not path.is_dir():
        return [path]
    sets = sets_in(path)
    return sets if len(sets) > 1 and any(map(Path.is_file, sets)) else [path]


def name_of(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.name.partition(".")[0]


def read_set(path: Path) -> Iterator[Record]:
    """Each record has `text`, `summaries` and perhaps `title`."""
    for part in _parts(path) if path.is_dir() else [path]:
        if part.is_dir():
            yield from _read_documents(part)
        elif _is_array(part):
            yield from _read_array(part)
        else:
            yield from read_records(part)


def _parts(path: Path) -> list[Path]:
    """Documents folders and files of extracts, at any depth."""
    return [
        each
        for each in [path, *_visible(path, "**/*")]
        if _is_documents(each)
        or each.name.lower().endswith((".jsonl", ".jsonl.gz"))
        or (each.suffix.lower() == ".json" and _is_array(each) and '"document"' in read_text(each))
    ]


def _visible(folder: Path, pattern: str) -> list[Path]:
    """Not a clone's .git, nor the "._" twins that macOS puts in an archive."""
    return [
        path
        for path in sorted(folder.glob(pattern))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def _is_documents(path: Path) -> bool:
    return path.name.lower() == "documents" and path.is_dir()


def _is_array(path: Path) -> bool:
    return read_text(path).lstrip().startswith("[")


def _read_array(path: Path) -> Iterator[Record]:
    try:
        items = json.loads(read_text(path), strict=False)
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{path}: this file is not JSON ({error}).") from None
    if not items:
        raise SetupError(f"{path}: this array is empty.")
    for number, item in enumerate(items, start=1):
        place = f"{path}:{number}"
        if not (isinstance(item, dict) and item.keys() & {"document", "text"}):
            raise SetupError(f'{place}: each item must be an object with a "document".')
        if "document" in item:
            named = [value for name, value in item.items() if name.lower().startswith("summary")]
            # Null or blank where an article has fewer extracts than the others.
            item |= {"text": item["document"], "summaries": [each for each in named if each]}
            if not item["summaries"]:
                raise SetupError(f'{place}: no field whose name starts with "summary" is filled.')
        yield Record(place, json.dumps(item))


def _read_documents(documents: Path) -> Iterator[Record]:
    beside = documents.resolve().parent
    extracts: dict[int, list[str]] = defaultdict(list)
    for folder in (each for each in beside.iterdir() if each.name.lower() == "summaries"):
        for number, path in _numbered(folder, _SUMMARY):
            if extract := _TEXT_LABEL.split(read_text(path), maxsplit=1)[-1].strip():
                extracts[number].append(extract)
    files = _numbered(documents, _DOCUMENT)
    if not any(extracts[number] for number, _ in files):
        raise SetupError(
            f"{beside} needs Documents/Document_N.txt, with Summaries/Document_N_Summary_K.txt."
        )
    for number, path in files:
        title, text = _title_and_text(read_text(path))
        if text and extracts[number]:
            fields = {"title": title, "text": text, "summaries": extracts[number]}
            yield Record(str(path), json.dumps(fields))
        else:  # a gap in a published set is not the user's to mend
            log.warning("%s has no %s, and is left out.", path, "extract" if text else "text")


def _numbered(folder: Path, name: re.Pattern[str]) -> list[tuple[int, Path]]:
    found = ((name.fullmatch(path.name), path) for path in folder.iterdir())
    return sorted((int(match[1]), path) for match, path in found if match)


def _title_and_text(content: str) -> tuple[str | None, str]:
    """BNLPC labels the two. In abid, the title is a first line that is no sentence."""
    content, has_title = _TITLE_LABEL.subn("", content)
    *head, text = _TEXT_LABEL.split(content, maxsplit=1)
    if head and (has_title or not head[0].strip()):
        return " ".join(head[0].split()) or None, text.strip()
    first, _, rest = content.strip().partition("\n")
    if has_title or (rest and "।" not in first and len(first.split()) <= _LONGEST_TITLE):
        return first.strip(), rest.strip()
    return None, content.strip()
