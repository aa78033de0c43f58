"""Reads a corpus of news articles."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from sys import intern

from summarizer.errors import SetupError
from summarizer.records import read_records
from summarizer.text.sentences import split_sentences
from summarizer.text.words import tokenize_folded


@dataclass(frozen=True)
class NewsItem:
    title: list[str]
    sentences: list[list[str]]
    section: str
    is_lead: bool  # only the opening of an article, so no evidence of what articles leave out

    def tokens(self) -> Iterator[str]:
        yield from self.title
        for sentence in self.sentences:
            yield from sentence


def news_files(folder: Path) -> list[Path]:
    files = sorted([*folder.rglob("*.jsonl"), *folder.rglob("*.jsonl.gz")])
    if not files:
        raise SetupError(f"{folder} holds no .jsonl or .jsonl.gz files of articles.")
    return files


def read_news(path: Path) -> Iterator[NewsItem]:
    for record in read_records(path):
        yield NewsItem(
            title=_tokens(record.optional_text("title") or ""),
            sentences=[_tokens(sentence) for sentence in split_sentences(record.text("text"))],
            section=record.optional_text("category") or "",
            is_lead=path.parent.name == "leads",
        )


def _tokens(text: str) -> list[str]:
    # Interning keeps a corpus of millions of words in a few hundred megabytes.
    return [intern(token) for token in tokenize_folded(text)]
