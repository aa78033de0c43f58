"""Measure article extraction on saved pages: `python benchmarks/pages.py FOLDER`.

The folder holds the pages and an index.jsonl with, for each, its `file`, its `kind` and, if that
is "article", its `title` and `body`. Pages named more-* come from other sites than the rest,
and are totalled apart. trafilatura is measured beside them.
"""

import argparse
import json
import statistics
import time
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import regex
import trafilatura

from summarizer.articles import Article
from summarizer.articles.files import read_file
from summarizer.errors import Cause, RefusedError

TARGET_F1 = 0.99
REPEATS = 5
# The other kinds are named as their causes are.
CAUSES = {"js-shell": Cause.SCRIPT_ONLY, "home": Cause.LISTING}


@dataclass(frozen=True)
class Reading:
    """A page's label, and what was made of the page."""

    label: dict[str, str]
    result: Article | Cause

    @property
    def is_further(self) -> bool:
        return self.label["file"].startswith("more-")

    @property
    def is_article(self) -> bool:
        return self.label["kind"] == "article"

    @property
    def is_accepted(self) -> bool:
        return isinstance(self.result, Article)

    @property
    def has_headline(self) -> bool:
        return self.is_accepted and words(self.result.title or "") == words(self.label["title"])

    @property
    def body_f1(self) -> float:
        return word_f1(self.result.text, self.label["body"]) if self.is_accepted else 0.0

    @property
    def is_right(self) -> bool:
        if self.is_article:
            return self.has_headline and self.body_f1 >= TARGET_F1
        return self.result == CAUSES.get(self.label["kind"], self.label["kind"])

    def __str__(self) -> str:
        if not self.is_accepted:
            return f"refused: {self.result}"
        if not self.is_article:
            return "not refused"
        return f"headline {'right' if self.has_headline else 'wrong'}, body F1 {self.body_f1:.3f}"


def words(text: str) -> list[str]:
    return regex.findall(r"[\p{L}\p{M}\p{N}]+", unicodedata.normalize("NFC", text))


def word_f1(found: str, expected: str) -> float:
    ours, theirs = Counter(words(found)), Counter(words(expected))
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total())


def read(data: bytes) -> Article | Cause:
    try:
        return read_file("page.html", data)
    except RefusedError as error:
        return error.cause


def read_with_trafilatura(data: bytes) -> Article | Cause:
    found = trafilatura.bare_extraction(
        data, favor_precision=True, include_comments=False, with_metadata=True
    )
    return Article(found.text, found.title) if found and found.text else Cause.NO_ARTICLE


def read_folder(folder: Path, reader: Callable[[bytes], Article | Cause] = read) -> list[Reading]:
    labels = map(json.loads, (folder / "index.jsonl").read_text(encoding="utf-8").splitlines())
    return [Reading(label, reader((folder / label["file"]).read_bytes())) for label in labels]


def milliseconds(data: bytes) -> float:
    start = time.process_time()
    read(data)
    return 1000 * (time.process_time() - start)


def print_totals(name: str, readings: list[Reading]) -> None:
    if articles := [page for page in readings if page.is_article]:
        headlines = sum(page.has_headline for page in articles)
        f1 = statistics.mean(page.body_f1 for page in articles)
        print(f"{name}: {len(articles)} articles, {headlines} headlines right, mean F1 {f1:.3f}")
    if others := [page for page in readings if not page.is_article]:
        accepted = sum(page.is_accepted for page in others)
        right = sum(page.is_right for page in others)
        print(f"{name}: {len(others)} others, {accepted} accepted, {right} refused with the cause")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    readings, times = read_folder(folder), []
    for page in readings:
        name, kind = page.label["file"], page.label["kind"]
        data = (folder / name).read_bytes()
        times.append(statistics.median(milliseconds(data) for _ in range(REPEATS)))
        print(
            f"{name:28}{kind:10}{'ok' if page.is_right else 'WRONG':7}{times[-1]:6.1f} ms  {page}"
        )
    theirs = read_folder(folder, read_with_trafilatura)
    for name, pages in (("Sarangsho", readings), ("trafilatura", theirs)):
        print_totals(f"{name}, first sites", [page for page in pages if not page.is_further])
        print_totals(f"{name}, further sites", [page for page in pages if page.is_further])
    print(f"CPU time a page: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms")


if __name__ == "__main__":
    main()
