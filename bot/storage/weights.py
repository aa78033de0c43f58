"""Every version of the weights that has been in use. None is ever deleted."""

import json
import math
import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from bot.storage.clock import LATEST_TIME
from bot.storage.database import Store, insert

# The bot cannot start without the shipped version, and knows what its row should hold.
_MEND_SHIPPED = """
    UPDATE weights SET evidence = '{}',
        created_at = CASE WHEN created_at BETWEEN 0 AND :latest THEN created_at ELSE :created_at END
"""


class WeightsVersion(NamedTuple):
    id: int
    model_version: str
    weights: dict[str, float]
    shipped: bool
    active: bool
    note: str
    evidence: dict[str, object]
    created_at: int


def version_in(row: sqlite3.Row) -> WeightsVersion:
    fields = dict(row)
    fields |= {name: json.loads(row[name]) for name in ("weights", "evidence")}
    fields |= {name: bool(row[name]) for name in ("shipped", "active")}
    version = WeightsVersion(**fields)
    weights = version.weights.values()
    if not (any(weights) and all(map(math.isfinite, weights))):
        raise ValueError("not weights")
    if not (isinstance(version.evidence, dict) and 0 <= version.created_at < LATEST_TIME):
        raise ValueError("not a version")
    return version


class WeightsStore(Store):
    async def shipped(self, model_version: str, weights: Mapping[str, float]) -> WeightsVersion:
        """The version that stands for a model's own weights, added if it is new."""
        encoded = json.dumps(dict(weights), sort_keys=True)
        version = {"model_version": model_version, "weights": encoded, "created_at": self.now()}
        itself = "WHERE model_version = :model_version AND weights = :weights AND shipped"
        [row] = await self._database.transact(
            insert("weights", "IGNORE", **version, shipped=True, note="shipped", evidence="{}"),
            (_MEND_SHIPPED + itself, version | {"latest": LATEST_TIME - 1}),
            ("SELECT * FROM weights " + itself, version),  # noqa: S608
        )
        return version_in(row)

    async def add(
        self, model_version: str, weights: Mapping[str, float], evidence: Mapping[str, object]
    ) -> WeightsVersion:
        """Keep a tuned version, not yet active."""
        encoded = json.dumps(dict(weights), allow_nan=False)
        version = {"model_version": model_version, "weights": encoded, "created_at": self.now()}
        about = {"shipped": False, "note": "tuned", "evidence": json.dumps(dict(evidence))}
        [row] = await self._database.transact(
            insert("weights", **version, **about),
            ("SELECT * FROM weights WHERE id = last_insert_rowid()", ()),
        )
        return version_in(row)

    async def activate(self, version_id: int) -> None:
        """Put a version in use for its model. A shipped one just switches the tuned one off,
        so that a later release's own weights take over."""
        await self._database.transact(
            (
                "UPDATE weights SET active = 0"
                " WHERE model_version = (SELECT model_version FROM weights WHERE id = ?)",
                (version_id,),
            ),
            ("UPDATE weights SET active = 1 WHERE id = ? AND NOT shipped", (version_id,)),
            durable=True,
        )

    async def active(self, model_version: str) -> WeightsVersion | None:
        """The tuned version in use; None means the shipped weights."""
        sql = "SELECT * FROM weights WHERE model_version = ? AND active"
        row = await self._database.one(sql, (model_version,))
        return self._read(row)

    async def get(self, version_id: int) -> WeightsVersion | None:
        row = await self._database.one("SELECT * FROM weights WHERE id = ?", (version_id,))
        return self._read(row)

    async def history(self) -> list[WeightsVersion]:
        """Oldest first."""
        rows = await self._database.run("SELECT * FROM weights ORDER BY id")
        return [version for row in rows if (version := self._read(row))]

    def _read(self, row: sqlite3.Row | None) -> WeightsVersion | None:
        return self._database.read("weights", row, version_in)
