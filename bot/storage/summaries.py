"""Each summary's origin, its extracts as numbers, and the sealed text behind its buttons."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from bot.storage.database import Statement, Store, insert
from bot.storage.units import amount_and_unit, length_of
from bot.storage.upkeep import TEXT_SECONDS
from summarizer.length import Length
from summarizer.summary import Summary


class Medium(StrEnum):
    TEXT = "text"
    LINK = "link"
    FILE = "file"
    PICTURE = "picture"


class Origin(NamedTuple):
    """Where a summary came from: the columns of `summaries`."""

    id: int
    chat: bytes
    in_group: bool
    asker: bytes | None
    author: bytes | None
    source: Medium
    outlet: str | None = None


class Extract(NamedTuple):
    """A stored summary, at one length. Buttons, ratings and fixes refer to this."""

    id: int
    summary_id: int
    asker: bytes | None
    weights_id: int
    length: Length
    chosen: bytes


class StoredText(NamedTuple):
    sealed: bytes
    shown_extract_id: int
    message_ids: list[int]
    created_at: int


def stable_id(content: bytes) -> int:
    """An id that comes out the same when an update is replayed, and is never reused."""
    return int.from_bytes(hashlib.blake2b(content, digest_size=7).digest())


def chosen_mask(summary: Summary) -> bytes:
    return bytes(sentence.selected for sentence in summary.sentences)


class Summaries(Store):
    async def add(
        self,
        origin: Origin,
        summary: Summary,
        length: Length,
        weights_id: int,
        sealed: bytes,
        kept_since: int | None = None,
    ) -> Extract:
        extract = _extract(origin.id, origin.asker, summary, length, weights_id)
        about = origin._asdict() | {"category": summary.category}
        text = {"summary_id": origin.id, "shown_extract_id": extract.id, "sealed": sealed}
        await self._database.transact(
            insert("summaries", "IGNORE", **about, created_at=self.now()),
            insert("texts", "REPLACE", **text, created_at=kept_since or self.now()),
            _insert_extract(extract, summary, self.now()),
        )
        return extract

    async def add_resized(
        self, earlier: Extract, summary: Summary, length: Length, weights_id: int
    ) -> Extract:
        extract = _extract(earlier.summary_id, earlier.asker, summary, length, weights_id)
        await self._database.transact(_insert_extract(extract, summary, self.now()))
        return extract

    async def extract(self, extract_id: int, chat: bytes | None) -> Extract | None:
        """Button data can be forged, so an extract is found only from its own chat, if given."""
        row = await self._database.one(
            "SELECT e.id, summary_id, asker, weights_id, length_amount, length_unit, chosen"
            " FROM extracts e JOIN summaries s ON s.id = summary_id"
            " WHERE e.id = ? AND chat = coalesce(?, chat)",
            (extract_id, chat),
        )
        return self._database.read("extracts", row, _extract_in)

    async def remove(self, summary_id: int) -> None:
        await self._database.run("DELETE FROM summaries WHERE id = ?", (summary_id,))

    async def origin(self, summary_id: int) -> Origin | None:
        row = await self._database.one(
            "SELECT id, chat, in_group, asker, author, source, outlet FROM summaries WHERE id = ?",
            (summary_id,),
        )
        return self._database.read("summaries", row, _origin_in)

    async def text(self, summary_id: int) -> StoredText | None:
        row = await self._database.one(
            "SELECT sealed, shown_extract_id, message_ids, created_at FROM texts"
            " WHERE summary_id = ? AND created_at > ?",
            (summary_id, self.now() - TEXT_SECONDS),
        )
        return self._database.read("texts", row, text_in)

    async def set_text_aside(self, sealed: bytes) -> None:
        """For a text that cannot be unsealed."""
        self._database.report_damaged_row("texts")
        await self._database.run("DELETE FROM texts WHERE sealed = ?", (sealed,))

    async def shown_in(self, chat: bytes, message_id: int | None) -> int | None:
        """The id of the extract that a message shows, or else the chat's last, while it is kept."""
        rows = await self._database.run(
            "SELECT shown_extract_id, message_ids FROM texts"
            " JOIN summaries s ON s.id = summary_id WHERE chat = ?",
            (chat,),
        )
        shown = {number: extract for extract, ids in rows for number in json.loads(ids)}
        return shown.get(max(shown, default=0) if message_id is None else message_id)

    async def record_shown(self, extract: Extract, message_ids: Sequence[int]) -> None:
        await self._database.run(
            "UPDATE texts SET shown_extract_id = ?, message_ids = ? WHERE summary_id = ?",
            (extract.id, json.dumps(message_ids), extract.summary_id),
        )


def text_in(row: sqlite3.Row) -> StoredText:
    message_ids = [int(number) for number in json.loads(row["message_ids"])]
    return StoredText(row["sealed"], row["shown_extract_id"], message_ids, int(row["created_at"]))


def _origin_in(row: sqlite3.Row) -> Origin:
    return Origin(*row)._replace(source=Medium(row["source"]))


def _extract_in(row: sqlite3.Row) -> Extract:
    extract_id, summary_id, asker, weights_id, amount, unit, chosen = row
    if not isinstance(chosen, bytes) or max(chosen) > 1:
        raise ValueError("not a mask")
    return Extract(extract_id, summary_id, asker, weights_id, length_of(amount, unit), chosen)


def _extract(
    summary_id: int, asker: bytes | None, summary: Summary, length: Length, weights_id: int
) -> Extract:
    chosen = chosen_mask(summary)
    # Going shorter and back again returns to the same extract, and so to the same rating.
    extract_id = stable_id(f"{summary_id} {weights_id} ".encode() + chosen)
    return Extract(extract_id, summary_id, asker, weights_id, length, chosen)


def _insert_extract(extract: Extract, summary: Summary, now: int) -> Statement:
    sentences, scorers = summary.sentences, list(summary.sentences[0].scores)
    scores = [[sentence.scores[name] for name in scorers] for sentence in sentences]
    needs = [(at, needed) for at, sentence in enumerate(sentences) for needed in sentence.needs]
    amount, unit = amount_and_unit(extract.length)
    return insert(
        "extracts",
        "IGNORE",
        id=extract.id,
        summary_id=extract.summary_id,
        weights_id=extract.weights_id,
        length_amount=amount,
        length_unit=unit,
        created_at=now,
        chosen=extract.chosen,
        scorers=" ".join(scorers),
        scores=np.array(scores, "<f4").tobytes(),
        words=np.array([sentence.words for sentence in sentences], "<i4").tobytes(),
        needs=np.array(needs, "<i4").tobytes(),
        eligible=bytes(sentence.eligible for sentence in sentences),
    )
