"""Measure article extraction on saved pages: `python benchmarks/pages.py FOLDER`.

The folder holds the pages and an index.jsonl with, for each, its `file`, its `kind` and, if that
is "article", its `title` and `body`. The exit status is 1 if any page is read wrongly.
"""

import argparse
import json
import statistics
import sys
import time
import unicodedata
from collections import Counter
from pathlib import Path

import regex

from summarizer.articles import Article
from summarizer.articles.files import read_file
from summarizer.errors import Cause, RefusedError

TARGET_F1 = 0.99
CAUSES = {"js-shell": Cause.SCRIPT_ONLY}  # the other kinds are named as their causes are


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


def milliseconds(data: bytes) -> float:
    start = time.perf_counter()
    read(data)
    return 1000 * (time.perf_counter() - start)


def judge(label: dict[str, str], result: Article | Cause) -> tuple[bool, str]:
    """Whether the result is the labelled one, and a few words on it."""
    if isinstance(result, Cause):
        return result == CAUSES.get(label["kind"], label["kind"]), f"refused: {result}"
    if label["kind"] != "article":
        return False, "not refused"
    same_title = words(result.title or "") == words(label["title"])
    f1 = word_f1(result.text, label["body"])
    verdict = f"headline {'right' if same_title else 'wrong'}, body word F1 {f1:.3f}"
    return same_title and f1 >= TARGET_F1, verdict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    index = (folder / "index.jsonl").read_text(encoding="utf-8").splitlines()
    outcomes: Counter[tuple[bool, bool]] = Counter()
    times = []
    for label in map(json.loads, index):
        data = (folder / label["file"]).read_bytes()
        is_right, verdict = judge(label, read(data))
        outcomes[label["kind"] == "article", is_right] += 1
        times.append(statistics.median(milliseconds(data) for _ in range(5)))
        mark = "ok" if is_right else "WRONG"
        print(f"{label['file']:24}{label['kind']:10}{mark:7}{times[-1]:6.1f} ms  {verdict}")
    for name, is_article in (("Articles read right", True), ("Refused with the cause", False)):
        right = outcomes[is_article, True]
        print(f"{name}: {right} of {right + outcomes[is_article, False]}")
    print(f"Time a page: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms")
    return int(any(not is_right for _, is_right in outcomes))


if __name__ == "__main__":
    sys.exit(main())
