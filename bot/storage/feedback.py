"""Stars and corrections: taking them in, and giving them back as numbers."""

import sqlite3
from collections.abc import AsyncIterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.length import Length, Unit
from bot.storage.database import Database, now

# Tuning needs the reader's consent, and a text that was either public or their own.
_FEEDBACK = """
    SELECT * FROM (
        SELECT f.reader, f.stars, f.picks, f.created_at, e.summary_id, e.weights_id,
            e.length_amount, e.length_unit, e.scorers, e.scores, e.words, e.needs, e.eligible,
            e.chosen, w.model_version, s.source, s.outlet, s.category,
            CASE WHEN s.in_group THEN s.chat END AS group_chat,
            p.consent IS 1 AND (s.source = 'link' OR s.author IS f.reader) AS tunable
        FROM feedback f
        JOIN extracts e ON e.id = f.extract_id
        JOIN summaries s ON s.id = e.summary_id
        JOIN weights w ON w.id = e.weights_id
        LEFT JOIN people p ON p.reader = f.reader
    )
"""


@dataclass(frozen=True, slots=True)
class Feedback:
    """One rating (`stars`) or one correction (`picks`). Arrays have a row for each sentence."""

    reader: bytes
    group: bytes | None
    summary_id: int
    created_at: int
    source: str
    outlet: str | None
    category: str
    tunable: bool
    model_version: str
    weights_id: int
    length: Length
    scorers: tuple[str, ...]
    scores: NDArray[np.float32]  # a column for each scorer
    words: NDArray[np.int32]
    needs: NDArray[np.int32]  # not a row a sentence, but pairs: a sentence, one that it needs
    eligible: NDArray[np.bool_]
    chosen: NDArray[np.bool_]
    stars: int | None
    picks: NDArray[np.bool_] | None


class FeedbackStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def rate(self, extract_id: int, reader: bytes, stars: int) -> None:
        await self._database.run(
            "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?)", (extract_id, reader, stars, now())
        )

    async def picks(self, extract_id: int, reader: bytes) -> bytes | None:
        """The reader's draft, or else their saved correction."""
        row = await self._database.one(
            "SELECT picks FROM corrections WHERE extract_id = ? AND reader = ? ORDER BY saved",
            (extract_id, reader),
        )
        return bytes(row["picks"]) if row else None

    async def draft(self, extract_id: int, reader: bytes, picks: bytes) -> None:
        await self._database.run(
            "INSERT OR REPLACE INTO corrections VALUES (?, ?, 0, ?, ?)",
            (extract_id, reader, picks, now()),
        )

    async def correct(self, extract_id: int, reader: bytes, picks: bytes) -> None:
        """Save a correction, in place of the reader's draft or earlier one."""
        owner = (extract_id, reader)
        await self._database.transact(
            ("DELETE FROM corrections WHERE extract_id = ? AND reader = ?", owner),
            ("INSERT INTO corrections VALUES (?, ?, 1, ?, ?)", (*owner, picks, now())),
        )

    async def count(self) -> int:
        """Ratings and corrections, tunable or not."""
        [(count,)] = await self._database.run("SELECT count(*) FROM feedback")
        return int(count)

    async def tunable(self, model_version: str) -> AsyncIterator[Feedback]:
        """What may tune this model. Other versions' scorer values mean something else."""
        sql = _FEEDBACK + "WHERE tunable AND model_version = ?"
        async for row in self._database.stream(sql, (model_version,)):
            yield _feedback(row)

    async def everything(self) -> AsyncIterator[Feedback]:
        async for row in self._database.stream(_FEEDBACK):
            yield _feedback(row)


def _feedback(row: sqlite3.Row) -> Feedback:
    scorers = tuple(row["scorers"].split())
    return Feedback(
        reader=row["reader"],
        group=row["group_chat"],
        summary_id=row["summary_id"],
        created_at=row["created_at"],
        source=row["source"],
        outlet=row["outlet"],
        category=row["category"],
        tunable=bool(row["tunable"]),
        model_version=row["model_version"],
        weights_id=row["weights_id"],
        length=Length(row["length_amount"], Unit(row["length_unit"])),
        scorers=scorers,
        scores=np.frombuffer(row["scores"], "<f4").reshape(-1, len(scorers)),
        words=np.frombuffer(row["words"], "<i4"),
        needs=np.frombuffer(row["needs"], "<i4").reshape(-1, 2),
        eligible=np.frombuffer(row["eligible"], np.bool_),
        chosen=np.frombuffer(row["chosen"], np.bool_),
        stars=row["stars"],
        picks=None if row["picks"] is None else np.frombuffer(row["picks"], np.bool_),
    )
