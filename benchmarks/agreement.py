"""How far two readings of the same articles agree.

python benchmarks/agreement.py labels/second-reading.jsonl labels/train.jsonl labels/test.jsonl
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from sklearn.metrics import cohen_kappa_score, f1_score

from summarizer.evaluation.labels import Labels
from summarizer.evaluation.reader_measures import facts_kept
from summarizer.records import read_records

MARKED: dict[str, Callable[[Labels], list[frozenset[int]]]] = {
    "tells a key fact": lambda labels: labels.facts,
    "is unattributed": lambda labels: [voice.unattributed for voice in labels.voices],
    "refers back": lambda labels: [link.sentences for link in labels.references],
    "answers a claim": lambda labels: [link.others for link in labels.answers],
}


def read(paths: list[Path]) -> dict[str, Labels]:
    return {record.text("id"): Labels.of(record) for path in paths for record in read_records(path)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("second", type=Path)
    parser.add_argument("first", type=Path, nargs="+")
    options = parser.parse_args()
    first = read(options.first)
    pairs = [(first[name], labels) for name, labels in read([options.second]).items()]
    print(f"{len(pairs)} articles. Whether a sentence:")
    for name, marked in MARKED.items():
        one, other = (
            [
                any(index in group for group in marked(labels))
                for labels in reading
                for index in range(len(labels.spans))
            ]
            for reading in zip(*pairs, strict=True)
        )
        print(
            f"  {name:18} F1 {f1_score(one, other):.2f}  kappa {cohen_kappa_score(one, other):.2f}"
        )
    kept = fmean(facts_kept(one, set().union(*other.facts)) for one, other in pairs)
    print(f"The second reading's fact sentences tell {kept:.0%} of the first reading's facts.")


if __name__ == "__main__":
    main()
