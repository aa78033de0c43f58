"""The figures behind `sarangsho stats`."""

import json
import sqlite3
from collections.abc import Collection
from typing import Any

from bot.storage.clock import DAY
from bot.storage.database import Store

_TOTALS = """
    SELECT count(*) AS summaries, count(DISTINCT asker) AS readers, count(DISTINCT chat) AS chats,
        (SELECT count(*) FROM ratings WHERE created_at >= :since) AS ratings,
        (SELECT round(avg(stars), 2) FROM ratings WHERE created_at >= :since) AS mean_stars,
        (SELECT count(*) FROM corrections WHERE saved AND created_at >= :since) AS corrections,
        (SELECT count(*) FROM people WHERE consent) AS consenting_readers,
        (SELECT count(due_at) FROM subscriptions) AS daily_subscribers,
        (SELECT coalesce(sum(count), 0) FROM failures WHERE day >= :since) AS failures
    FROM summaries WHERE created_at >= :since
"""
_VOLUME = """
    SELECT {} AS {name}, count(*) AS summaries FROM summaries
    WHERE created_at >= :since GROUP BY 1 ORDER BY 1 DESC
"""
_RATINGS = """
    SELECT {}, count(*) AS ratings, round(avg(stars), 2) AS mean_stars
    FROM ratings r
    JOIN extracts e ON e.id = r.extract_id
    JOIN summaries s ON s.id = e.summary_id
    JOIN weights w ON w.id = e.weights_id
    WHERE r.created_at >= :since GROUP BY 1 HAVING {key} IS NOT NULL ORDER BY ratings DESC, 1
"""
_TABLES = {
    "summaries_by_day": _VOLUME.format("date(created_at, 'unixepoch')", name="day"),
    "summaries_by_source": _VOLUME.format("source", name="source"),
    "ratings_by_weights": _RATINGS.format("w.id AS weights_version, model_version", key="w.id"),
    "ratings_by_category": _RATINGS.format("category", key="category"),
    "ratings_by_outlet": _RATINGS.format("outlet", key="outlet"),
    "failures_by_cause": """
        SELECT cause, sum(count) AS failures FROM failures
        WHERE day >= :since GROUP BY 1 ORDER BY 2 DESC, 1
    """,
    # Side by side, the two dates show a site that has stopped working.
    "failures_by_outlet": """
        SELECT outlet, cause, sum(count) AS failures, date(max(day), 'unixepoch') AS last_failure,
            last_success
        FROM failures LEFT JOIN (
            SELECT outlet, date(max(created_at), 'unixepoch') AS last_success
            FROM summaries GROUP BY 1
        ) USING (outlet)
        WHERE day >= :since AND outlet != '' GROUP BY 1, 2 ORDER BY 3 DESC, 1
    """,
}
_STOPPED = """
    SELECT outlet FROM failures
    WHERE day >= :since AND cause IN (SELECT value FROM json_each(:causes))
    GROUP BY 1 HAVING sum(count) >= :least
    INTERSECT
    SELECT outlet FROM summaries WHERE created_at >= :lately
    GROUP BY 1 HAVING count(DISTINCT chat) > 1 AND max(created_at) < :since
"""
LATELY_SECONDS = 14 * DAY


def _plain(row: sqlite3.Row) -> dict[str, Any]:
    """No column here holds bytes, unless it is damaged."""
    return {name: None if isinstance(value, bytes) else value for name, value in dict(row).items()}


class Reports(Store):
    async def count_failure(self, cause: str, outlet: str | None = None) -> None:
        await self._database.run(
            "INSERT INTO failures (day, cause, outlet, count) VALUES (?, ?, ?, 1)"
            " ON CONFLICT (day, cause, outlet) DO UPDATE SET count = count + 1",
            (self._start_of_today(), cause, outlet or ""),
        )

    async def stats(self, days: int | None = None) -> dict[str, Any]:
        """Totals, then tables as lists of rows. Days are UTC days, and today is one of them."""
        period = {"since": self._start_of_today() - (days - 1) * DAY if days else 0}
        [totals] = await self._database.run(_TOTALS, period)
        tables = {
            name: [_plain(row) for row in await self._database.run(sql, period)]
            for name, sql in _TABLES.items()
        }
        return _plain(totals) | tables

    async def stopped_outlets(self, causes: Collection[str], least: int) -> list[str]:
        """Hosts whose links worked lately, and have only failed since the start of yesterday."""
        since = self._start_of_today() - DAY
        values = {"causes": json.dumps(list(causes)), "least": least, "since": since}
        rows = await self._database.run(_STOPPED, values | {"lately": since - LATELY_SECONDS})
        return [row["outlet"] for row in rows]

    def _start_of_today(self) -> int:
        return self.now() // DAY * DAY
