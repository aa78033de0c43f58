"""Every version of the weights that has been in use. None is ever deleted."""

import json
import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from bot.storage.database import Store, insert, now


class WeightsVersion(NamedTuple):
    id: int
    model_version: str
    weights: dict[str, float]
    shipped: bool
    active: bool
    note: str
    evidence: dict[str, object]
    created_at: int


def _version(row: sqlite3.Row) -> WeightsVersion:
    fields = dict(row)
    fields |= {name: json.loads(row[name]) for name in ("weights", "evidence")}
    fields |= {name: bool(row[name]) for name in ("shipped", "active")}
    return WeightsVersion(**fields)


class WeightsStore(Store):
    async def shipped(self, model_version: str, weights: Mapping[str, float]) -> WeightsVersion:
        """The version that stands for a model's own weights, added if it is new."""
        encoded = json.dumps(dict(weights), sort_keys=True)
        version = {"model_version": model_version, "weights": encoded, "created_at": now()}
        find = "SELECT * FROM weights WHERE model_version = ? AND weights = ? AND shipped"
        [row] = await self._database.transact(
            insert("weights", "IGNORE", **version, shipped=True, note="shipped", evidence="{}"),
            (find, (model_version, encoded)),
        )
        return _version(row)

    async def add(
        self, model_version: str, weights: Mapping[str, float], evidence: Mapping[str, object]
    ) -> WeightsVersion:
        """Keep a tuned version, not yet active."""
        encoded = json.dumps(dict(weights), allow_nan=False)
        [row] = await self._database.run(
            "INSERT INTO weights (model_version, weights, shipped, note, evidence, created_at)"
            " VALUES (?, ?, 0, 'tuned', ?, ?) RETURNING *",
            (model_version, encoded, json.dumps(dict(evidence)), now()),
        )
        return _version(row)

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
        return _version(row) if row else None

    async def get(self, version_id: int) -> WeightsVersion | None:
        row = await self._database.one("SELECT * FROM weights WHERE id = ?", (version_id,))
        return _version(row) if row else None

    async def history(self) -> list[WeightsVersion]:
        """Oldest first."""
        rows = await self._database.run("SELECT * FROM weights ORDER BY id")
        return [_version(row) for row in rows]
