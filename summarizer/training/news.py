"""Reads a corpus of news articles."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from sys import intern

from summarizer.errors import SetupError
from summarizer.records import read_records, read_text
from summarizer.text.sentences import split_sentences
from summarizer.text.words import tokenize_typed


@dataclass(frozen=True)
class NewsItem:
    title: list[str]
    sentences: list[list[str]]
    section: str
    is_lead: bool  # only the opening of an article, so no evidence of what articles leave out

    def tokens(self) -> Iterator[str]:
        return chain(self.title, *self.sentences)

    def digest(self) -> int:
        words = " ".join(self.tokens()).encode(errors="replace")
        return int.from_bytes(hashlib.blake2b(words, digest_size=8).digest())


def news_files(folder: Path) -> list[Path]:
    files = sorted(
        path for kind in ("*.jsonl", "*.jsonl.gz", "*.txt") for path in folder.rglob(kind)
    )
    if not files:
        raise SetupError(f"{folder} holds no .jsonl, .jsonl.gz or .txt files of articles.")
    return files


def read_news(path: Path) -> Iterator[NewsItem]:
    if path.suffix == ".txt":
        yield NewsItem([], _sentences(read_text(path)), section=path.parent.name, is_lead=False)
        return
    for record in read_records(path):
        yield NewsItem(
            title=_tokens(record.optional_text("title") or ""),
            sentences=_sentences(record.text("text")),
            section=record.optional_text("category") or "",
            is_lead=path.parent.name == "leads",
        )


def _sentences(text: str) -> list[list[str]]:
    return [tokens for sentence in split_sentences(text) if (tokens := _tokens(sentence))]


def _tokens(text: str) -> list[str]:
    # Interning keeps a corpus of millions of words in a few hundred megabytes.
    return [intern(token) for token in tokenize_typed(text)]
