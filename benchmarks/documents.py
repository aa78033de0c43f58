"""Measure the reading of documents and pictures: `python benchmarks/documents.py FOLDER`.

The folder holds the files and an index.jsonl with, for each, its `file`, its `kind` (docx,
bijoy-text, pdf or image), its `group` and its `truth`: the whole text, a passage, or null.
"Words right" is one less the word edit distance to the best-matching stretch of what was read,
as a share of the truth's words. A refusal scores 0. pdftotext and Tesseract (`-l ben`) are
measured beside it where they are installed.

"Numbers right" takes every sentence that a summary of any length can show, finds it in the truth,
and looks for its numbers there. Sentences that the truth does not cover are not counted.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from summarizer import summarize_article
from summarizer.articles import Article
from summarizer.articles.files import read_file
from summarizer.errors import RefusedError
from summarizer.text.normalise import fold, normalise
from summarizer.text.words import words_of

Label = dict[str, str]

NUMBER = re.compile(r"\d+(?:[.,:/]\d+)*")
NUMBERS_TARGET = 0.97
SAME_SENTENCE = 0.6  # of its words
FEWEST_SHARED = 3  # words; two can be found in a passage that the sentence is not from
SLACK = 2  # words that a sentence may have lost

# Each row's name, its target, and the files that it covers.
ROWS: list[tuple[str, float | None, Callable[[Label], bool]]] = [
    ("Word", 0.98, lambda label: label["kind"] == "docx"),
    ("Bijoy text", 0.96, lambda label: label["kind"] == "bijoy-text"),
    ("PDF", 0.93, lambda label: label["kind"] == "pdf"),
    ("Pictures", 0.90, lambda label: label["kind"] == "image"),
    ("Screenshots alone", 0.97, lambda label: label["group"].endswith("screenshot")),
]
OTHERS = {
    "pdf": lambda path: ["pdftotext", path, "-"],
    "image": lambda path: ["tesseract", path, "-", "-l", "ben"],
}


@dataclass(frozen=True)
class Reading:
    label: Label
    article: Article
    note: str  # how it was read, or why it was refused
    seconds_a_page: float
    other: float | None  # words right by pdftotext or Tesseract

    @property
    def right(self) -> float:
        return words_right(self.label["truth"], whole_text(self.article))


def whole_text(article: Article) -> str:
    is_apart = article.title and article.title not in article.text
    return f"{article.title}\n{article.text}" if is_apart else article.text


def words(text: str) -> list[str]:
    return words_of(fold(normalise(text)))


def with_whole_numbers(text: str) -> list[str]:
    """Unlike `words`, this tells ৪.৫ from ৪,৫."""
    return re.findall(rf"{NUMBER.pattern}|[a-zA-Z\u0980-\u09e3]+", fold(normalise(text)))


def words_right(truth: str, text: str) -> float:
    return best_stretch(words(truth), words(text))[0]


def best_stretch(wanted: list[str], among: list[str]) -> tuple[float, int]:
    """How well the wanted words match their best stretch, and where that ends."""
    found = np.array(among, dtype=object)
    steps = np.arange(len(found) + 1)
    distances = np.zeros_like(steps)  # the stretch may start anywhere
    for word in wanted:
        row = distances + 1
        row[1:] = np.minimum(row[1:], distances[:-1] + (found != word))
        distances = np.minimum.accumulate(row - steps) + steps
    return 1 - distances.min() / len(wanted), int(distances.argmin())


def numbers_right(truth: str, article: Article) -> list[bool]:
    """For each number that can be shown."""
    try:
        summary = summarize_article(article, ratio=1)
    except RefusedError:
        return []
    shown = [summary.title or "", *(each.text for each in summary.sentences if each.selected)]
    true_words, verdicts = with_whole_numbers(truth), []
    for sentence in map(with_whole_numbers, filter(NUMBER.search, shown)):
        share, end = best_stretch(sentence, true_words)
        if share >= SAME_SENTENCE and round(share * len(sentence)) >= FEWEST_SHARED:
            stretch = true_words[max(0, end - len(sentence) - SLACK) : end + SLACK]
            true_numbers = NUMBER.findall(" ".join(stretch))
            verdicts += [number in true_numbers for number in NUMBER.findall(" ".join(sentence))]
    return verdicts


def read(path: Path, label: Label, with_others: bool) -> Reading:
    data, counts = path.read_bytes(), [1]
    start = time.process_time()
    try:
        article = read_file(path.name, data, on_progress=lambda _, count: counts.append(count))
        note = "OCR" if article.by_ocr else "text"
    except RefusedError as error:
        article, note = Article(""), error.cause
    seconds = (time.process_time() - start) / counts[-1]
    other = read_by_other(path, label) if with_others and label["truth"] else None
    return Reading(label, article, note, seconds, other)


def read_by_other(path: Path, label: Label) -> float | None:
    command = OTHERS[label["kind"]](str(path)) if label["kind"] in OTHERS else None
    if not command or not shutil.which(command[0]):
        return None
    output = subprocess.run(command, capture_output=True, check=False).stdout
    return words_right(label["truth"], output.decode(errors="replace"))


def percent(values: list[float | None]) -> str:
    known = [value for value in values if value is not None]
    return f"{statistics.mean(known):.1%}" if known else "-"


def report(readings: list[Reading]) -> None:
    print(
        "\n| Input | Files | Words right | Target | pdftotext or Tesseract |\n|---|---|---|---|---|"
    )
    for name, target, covers in ROWS:
        if rows := [each for each in readings if each.label["truth"] and covers(each.label)]:
            ours, others = percent([r.right for r in rows]), percent([r.other for r in rows])
            print(f"| {name} | {len(rows)} | {ours} | {target:.0%} | {others} |")
    for name, by_ocr in (("by OCR", True), ("otherwise", False)):
        known = [r for r in readings if r.label["truth"] and r.article.by_ocr == by_ocr]
        if right := [each for r in known for each in numbers_right(r.label["truth"], r.article)]:
            print(
                f"Numbers right in what is shown, read {name}: {sum(right)} of {len(right)}, "
                f"{statistics.mean(right):.1%} (target {NUMBERS_TARGET:.0%})"
            )
    paged = [each for each in readings if each.label["kind"] in OTHERS]
    for note, name in (("text", "from its text layer"), ("OCR", "by OCR")):
        if times := [each.seconds_a_page for each in paged if each.note == note]:
            usual, most = statistics.median(times), max(times)
            print(f"CPU seconds for a page {name}: median {usual:.2f}, most {most:.2f}")
    refused = Counter(each.note for each in readings if each.note not in ("text", "OCR"))
    print("Refused:", ", ".join(f"{count} {cause}" for cause, count in refused.items()) or "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--kind", action="append", help="only files of this kind")
    parser.add_argument("--alone", action="store_true", help="without pdftotext and Tesseract")
    options = parser.parse_args()
    os.environ.setdefault("OMP_THREAD_LIMIT", "1")
    lines = (options.folder / "index.jsonl").read_text("utf-8").splitlines()
    labels = [json.loads(line) for line in lines if line.strip()]
    labels = [label for label in labels if not options.kind or label["kind"] in options.kind]
    # One of each kind beforehand, so that no file's time includes loading the libraries.
    for label in {label["kind"]: label for label in reversed(labels)}.values():
        read(options.folder / label["file"], label, with_others=False)
    readings = []
    for label in labels:
        readings.append(each := read(options.folder / label["file"], label, not options.alone))
        right = percent([each.right if label["truth"] else None])
        print(
            f"{label['file']:48} {right:>6} {percent([each.other]):>6} "
            f"{each.seconds_a_page:5.2f} s {each.note}"
        )
    report(readings)


if __name__ == "__main__":
    main()
