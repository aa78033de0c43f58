"""Stars and corrections: taking them in, and giving them back as numbers."""

import sqlite3
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.storage.clock import LATEST_TIME
from bot.storage.database import Statement, Store, insert
from bot.storage.units import length_of

# Tuning needs the reader's consent, and a text that was either public or their own.
ALL_FEEDBACK = """
    SELECT * FROM (
        SELECT f.reader, f.stars, f.picks, f.created_at, e.summary_id, e.weights_id,
            e.length_amount, e.length_unit, e.scorers, e.scores, e.words, e.eligible,
            e.chosen, w.model_version, s.source, s.outlet, s.category,
            CASE WHEN s.in_group THEN s.chat END AS "group",
            p.consent IS 1 AND (s.source = 'link' OR s.author IS f.reader) AS tunable
        FROM feedback f
        JOIN extracts e ON e.id = f.extract_id
        JOIN summaries s ON s.id = e.summary_id
        JOIN weights w ON w.id = e.weights_id
        LEFT JOIN people p ON p.reader = f.reader
    )
"""


class Feedback(NamedTuple):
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
    length_amount: int
    length_unit: str
    scorers: tuple[str, ...]
    scores: NDArray[np.float32]  # a column for each scorer
    words: NDArray[np.int32]
    eligible: NDArray[np.bool_]
    chosen: NDArray[np.bool_]
    stars: int | None
    picks: NDArray[np.bool_] | None


class FeedbackStore(Store):
    async def rate(self, extract_id: int, reader: bytes, stars: int) -> None:
        row = {"extract_id": extract_id, "reader": reader, "stars": stars, "created_at": self.now()}
        await self._database.transact(insert("ratings", "REPLACE", **row))

    async def picks(self, extract_id: int, reader: bytes) -> bytes | None:
        """The reader's draft, or else their saved correction."""
        row = await self._database.one(
            "SELECT picks FROM corrections JOIN extracts e ON e.id = extract_id"
            " WHERE extract_id = ? AND reader = ?"
            " AND typeof(picks) = 'blob' AND length(picks) = length(chosen) ORDER BY saved",
            (extract_id, reader),
        )
        return bytes(row["picks"]) if row else None

    async def draft(self, extract_id: int, reader: bytes, picks: bytes) -> None:
        await self._database.transact(self._correction(extract_id, reader, picks, saved=False))

    async def correct(self, extract_id: int, reader: bytes, picks: bytes) -> None:
        """Save a correction, in place of the reader's draft or earlier one."""
        await self._database.transact(
            ("DELETE FROM corrections WHERE extract_id = ? AND reader = ?", (extract_id, reader)),
            self._correction(extract_id, reader, picks, saved=True),
        )

    async def count(self) -> int:
        """Ratings and corrections, tunable or not."""
        [(count,)] = await self._database.run("SELECT count(*) FROM feedback")
        return int(count)

    async def tunable(self, model_version: str) -> AsyncIterator[Feedback]:
        """What may tune this model. Other versions' scorer values mean something else."""
        sql = ALL_FEEDBACK + "WHERE tunable AND model_version = ?"
        async for row in self._database.stream(sql, (model_version,)):
            if feedback := self._database.read("feedback", row, feedback_in):
                yield feedback

    async def everything(self) -> AsyncIterator[Feedback]:
        async for row in self._database.stream(ALL_FEEDBACK):
            if feedback := self._database.read("feedback", row, feedback_in):
                yield feedback

    def _correction(
        self, extract_id: int, reader: bytes, picks: bytes, *, saved: bool
    ) -> Statement:
        row = {"extract_id": extract_id, "reader": reader, "saved": saved, "picks": picks}
        return insert("corrections", "REPLACE", **row, created_at=self.now())


def feedback_in(row: sqlite3.Row) -> Feedback:
    scorers = tuple(row["scorers"].split())
    decoded: dict[str, Any] = {
        "tunable": bool(row["tunable"]),
        "scorers": scorers,
        "scores": np.frombuffer(row["scores"], "<f4").reshape(-1, len(scorers)),
        "words": np.frombuffer(row["words"], "<i4"),
        "eligible": np.frombuffer(row["eligible"], np.bool_),
        "chosen": np.frombuffer(row["chosen"], np.bool_),
        "picks": None if row["picks"] is None else np.frombuffer(row["picks"], np.bool_),
    }
    feedback = Feedback(**{**row, **decoded})
    _check(feedback)
    return feedback


def _check(feedback: Feedback) -> None:
    arrays = [value for value in feedback if isinstance(value, np.ndarray)]
    names = (feedback.source, feedback.outlet or "", feedback.category, feedback.model_version)
    length_of(feedback.length_amount, feedback.length_unit)
    if not (
        len({len(array) for array in arrays}) == 1
        and 0 <= feedback.created_at < LATEST_TIME
        and np.isfinite(feedback.scores).all()
        and (feedback.picks is not None or feedback.stars in range(1, 6))
        and all(isinstance(name, str) for name in names)
        and all(isinstance(who, bytes) for who in (feedback.reader, feedback.group or b""))
    ):
        raise ValueError("not a rating or a correction")
