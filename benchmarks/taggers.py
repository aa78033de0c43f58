"""The table of docs/taggers.md: `python -m benchmarks.taggers CORPUS WEIGHTS [CHOICE ...]`.

It needs every extra. WEIGHTS/bert comes from `sarangsho train --bert`; the other weights are
trained into that folder if they are not there yet.
"""

import argparse
import os
import time
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from gensim.models import FastText
from gensim.models.fasttext import save_facebook_model
from packaging.requirements import Requirement

from summarizer import load_model, summarize
from summarizer.analysis.toolkit import Toolkit
from summarizer.evaluation.examples import read_examples
from summarizer.evaluation.report import build_report
from summarizer.evaluation.systems import Section
from summarizer.length import Length
from summarizer.model import Model
from summarizer.records import read_records
from summarizer.training.news import news_files, read_news
from summarizer.training.tagged import entity_f1, pos_accuracy, read_tagged
from tests.summarizer.model.backends.weights import train_bnlp_entities, train_bnlp_pos, train_bnltk

HEADINGS = (
    "Part", "Choice", "Tagging", "Its scorer alone", "Paper's model",
    "ms an article", "Packages, MB", "Weights, MB",
)  # fmt: skip
SCORER_OF = {"POS": "pos", "Entities": "entity", "Stemmer": "keyword", "Vectors": "similarity"}
SETTINGS_OF = {  # the settings for the choice and for its weights
    "POS": ("POS_TAGGER", "POS_MODEL"),
    "Entities": ("ENTITY_TAGGER", "ENTITY_MODEL"),
    "Stemmer": ("STEMMER", None),
    "Vectors": (None, "VECTORS"),
}
TIMED_EVERY = 5


class Row(NamedTuple):
    part: str
    choice: str = "built-in"
    extra: str = ""
    weights: str = ""

    def environment(self, folder: Path) -> dict[str, str]:
        pairs = zip(SETTINGS_OF[self.part], (self.choice, str(folder / self.weights)), strict=True)
        return {f"SARANGSHO_{name}": value for name, value in pairs if name and self.extra}


ROWS = (
    Row("POS"),
    Row("POS", "bnlp", "bnlp", "bn_pos.pkl"),
    Row("POS", "bnltk", "bnltk", "bnltk"),
    Row("Entities"),
    Row("Entities", "bnlp", "bnlp", "bn_ner.pkl"),
    Row("Entities", "bert", "bert", "bert"),
    Row("Stemmer"),
    Row("Stemmer", "bnltk", "bnltk"),
    Row("Vectors"),
    Row("Vectors", "fastText", "vectors", "fasttext.bin"),
)


def train_missing_weights(corpus: Path, folder: Path) -> None:
    pos, entities = corpus / "pos" / "nltr.train.conll", corpus / "ner" / "rifat.train.conll"
    trainers = {
        "bn_pos.pkl": lambda path: train_bnlp_pos(read_tagged(pos), path),
        "bn_ner.pkl": lambda path: train_bnlp_entities(read_tagged(entities), path),
        "bnltk": lambda path: train_bnltk(read_tagged(pos), path, epochs=15),
        "fasttext.bin": lambda path: train_fasttext(corpus / "news" / "articles", path),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, train in trainers.items():
        if not (folder / name).exists():
            train(folder / name)


def train_fasttext(news: Path, path: Path) -> None:
    items = (item for file in news_files(news) for item in read_news(file))
    sentences = [sentence for item in items for sentence in item.sentences]
    model = FastText(sentences, epochs=2, min_n=4, max_n=5, bucket=100_000, workers=1)
    save_facebook_model(model, str(path))


def tagging_score(part: str, toolkit: Toolkit, corpus: Path) -> str:
    if part == "POS":
        sentences = read_tagged(corpus / "pos" / "nltr.test.conll")
        return f"{pos_accuracy(toolkit.pos_tagger, toolkit.lexicon, sentences):.3f}"
    if part == "Entities":
        sentences = read_tagged(corpus / "ner" / "rifat.test.conll")
        return f"{entity_f1(toolkit.entity_tagger, toolkit.lexicon, sentences):.3f}"
    return ""


def milliseconds_an_article(files: list[Path]) -> float:
    records = [record for file in files for record in read_records(file)]
    articles = [(record.text("text"), record.optional_text("title")) for record in records]
    summarize(*articles[1])
    timed = articles[::TIMED_EVERY]
    start = time.process_time()
    for text, title in timed:
        summarize(text, title, model="paper")
    return 1000 * (time.process_time() - start) / len(timed)


def rouge_cells(scorer: str, toolkit: Toolkit, files: list[Path]) -> Iterator[str]:
    examples = list(read_examples(files, toolkit))
    paper, length = Model.paper(toolkit), Length()
    extracts = (
        {
            (Section.MODEL, "alone"): example.extract(paper, {scorer: 1.0}, length),
            (Section.MODEL, "paper"): example.extract(paper, None, length),
        }
        for example in examples
    )
    for system in build_report(examples, extracts)[Section.MODEL].values():
        mean = system["mean"]
        yield f"{mean['rouge1']['f']:.3f} / {mean['rouge2']['f']:.3f}, {mean['words_kept']:.0%}"


def installed_files(name: str, extra: str, seen: set[tuple[str, str]]) -> set[Path]:
    """The files of a package and of all that it needs, compiled Python aside."""
    package = distribution(name)
    files = {Path(file.locate()) for file in package.files or () if file.suffix != ".pyc"}
    for needed in map(Requirement, package.requires or ()):
        if not needed.marker or needed.marker.evaluate({"extra": extra}):
            for key in {(needed.name, each) for each in ("", *needed.extras)} - seen:
                seen.add(key)
                files |= installed_files(*key, seen)
    return files


def megabytes(files: set[Path]) -> str:
    return f"{sum(file.stat().st_size for file in files if file.is_file()) / 1e6:,.0f}"


def measure(row: Row, corpus: Path, folder: Path) -> list[str]:
    files = sorted((corpus / "extracts").glob("*.jsonl"))
    with patch.dict(os.environ, row.environment(folder)):
        toolkit = load_model("paper").toolkit
        milliseconds = milliseconds_an_article(files)
    default, chosen = (installed_files("sarangsho", extra, set()) for extra in ("", row.extra))
    weights = folder / row.weights
    return [
        row.part,
        row.choice,
        tagging_score(row.part, toolkit, corpus),
        *rouge_cells(SCORER_OF[row.part], toolkit, files),
        f"{milliseconds:,.1f}",
        megabytes(chosen - default),
        megabytes({weights, *weights.rglob("*")} if row.weights else set()),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("choices", nargs="*", help="only these rows, such as: built-in bnlp")
    arguments = parser.parse_args()
    train_missing_weights(arguments.corpus, arguments.weights)
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    for row in ROWS:
        if row.choice in (arguments.choices or [row.choice]):
            print(
                f"| {' | '.join(measure(row, arguments.corpus, arguments.weights))} |", flush=True
            )


if __name__ == "__main__":
    main()
