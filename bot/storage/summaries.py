"""Summaries, their versions as numbers, and the sealed text behind their buttons."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from bot.length import Length, Unit
from bot.storage.database import Database, Statement, now
from bot.storage.upkeep import TEXT_SECONDS
from summarizer.summary import Summary


class Source(StrEnum):
    TEXT = "text"
    LINK = "link"
    FILE = "file"


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a summary came from."""

    summary_id: int
    chat: bytes
    in_group: bool
    asker: bytes | None
    author: bytes | None
    source: Source
    outlet: str | None = None


@dataclass(frozen=True, slots=True)
class Extract:
    """One version of a summary."""

    id: int
    summary_id: int
    asker: bytes | None
    weights_id: int
    length: Length
    chosen: bytes


@dataclass(frozen=True, slots=True)
class StoredText:
    sealed: bytes
    shown_extract_id: int
    message_ids: list[int]


def stable_id(content: bytes) -> int:
    """An id that comes out the same when an update is replayed, and is never reused."""
    return int.from_bytes(hashlib.blake2b(content, digest_size=7).digest())


def chosen_mask(summary: Summary) -> bytes:
    return bytes(sentence.selected for sentence in summary.sentences)


class Summaries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self, origin: Origin, summary: Summary, length: Length, weights_id: int, sealed: bytes
    ) -> int:
        """Keep a new summary, and return the id of its first extract."""
        extract_id, insert_extract = _extract(origin.summary_id, summary, length, weights_id)
        people = (origin.chat, origin.in_group, origin.asker, origin.author)
        subject = (origin.source, origin.outlet, summary.category)
        await self._database.transact(
            (
                "INSERT OR IGNORE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (origin.summary_id, *people, *subject, now()),
            ),
            (
                "INSERT OR REPLACE INTO texts VALUES (?, ?, '[]', ?, ?)",
                (origin.summary_id, extract_id, now(), sealed),
            ),
            insert_extract,
        )
        return extract_id

    async def add_extract(
        self, summary_id: int, summary: Summary, length: Length, weights_id: int
    ) -> int:
        extract_id, insert_extract = _extract(summary_id, summary, length, weights_id)
        await self._database.run(*insert_extract)
        return extract_id

    async def extract(self, extract_id: int, chat: bytes) -> Extract | None:
        """Button data can be forged, so an extract is found only from its own chat."""
        row = await self._database.one(
            "SELECT summary_id, asker, weights_id, length_amount, length_unit, chosen"
            " FROM extracts e JOIN summaries s ON s.id = summary_id WHERE e.id = ? AND chat = ?",
            (extract_id, chat),
        )
        if row is None:
            return None
        summary_id, asker, weights_id, amount, unit, chosen = row
        length = Length(amount, Unit(unit))
        return Extract(extract_id, summary_id, asker, weights_id, length, chosen)

    async def text(self, summary_id: int) -> StoredText | None:
        row = await self._database.one(
            "SELECT sealed, shown_extract_id, message_ids FROM texts"
            " WHERE summary_id = ? AND created_at > ?",
            (summary_id, now() - TEXT_SECONDS),
        )
        if row is None:
            return None
        return StoredText(row["sealed"], row["shown_extract_id"], json.loads(row["message_ids"]))

    async def record_shown(
        self, summary_id: int, extract_id: int, message_ids: Sequence[int]
    ) -> None:
        await self._database.run(
            "UPDATE texts SET shown_extract_id = ?, message_ids = ? WHERE summary_id = ?",
            (extract_id, json.dumps(message_ids), summary_id),
        )


def _extract(
    summary_id: int, summary: Summary, length: Length, weights_id: int
) -> tuple[int, Statement]:
    sentences = summary.sentences
    scorers = list(sentences[0].scores)
    chosen = chosen_mask(summary)
    # Going shorter and back again returns to the same extract, and so to the same rating.
    extract_id = stable_id(f"{summary_id} {weights_id} ".encode() + chosen)
    numbers = (
        np.array([[s.scores[name] for name in scorers] for s in sentences], "<f4").tobytes(),
        np.array([s.words for s in sentences], "<i4").tobytes(),
        np.array([(i, j) for i, s in enumerate(sentences) for j in s.needs], "<i4").tobytes(),
        bytes(s.eligible for s in sentences),
    )
    about = (extract_id, summary_id, weights_id, length.amount, length.unit, now())
    return extract_id, (
        "INSERT OR IGNORE INTO extracts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*about, chosen, " ".join(scorers), *numbers),
    )
