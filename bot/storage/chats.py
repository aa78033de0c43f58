"""Each chat's settings."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass

from bot.settings import LANGUAGES
from bot.storage.database import Store, insert
from bot.storage.units import amount_and_unit, length_of
from summarizer.length import Length


@dataclass(frozen=True, slots=True)
class ChatSettings:
    language: str = "bn"
    length: Length = Length()  # noqa: RUF009
    automatic: bool = False
    sites: tuple[str, ...] = ()  # the only hosts whose links are summarized unasked; none for any


def settings_in(row: sqlite3.Row) -> ChatSettings:
    if row["language"] not in LANGUAGES or row["automatic"] not in (0, 1):
        raise ValueError("not a chat's settings")
    length = length_of(row["length_amount"], row["length_unit"])
    return ChatSettings(
        row["language"], length, bool(row["automatic"]), tuple(row["sites"].split())
    )


class Chats(Store):
    async def get(self, chat: bytes) -> ChatSettings:
        row = None
        with suppress(sqlite3.DatabaseError):  # with the table damaged, the defaults still serve
            row = await self._database.one("SELECT * FROM chats WHERE chat = ?", (chat,))
        return self._database.read("chats", row, settings_in) or ChatSettings()

    async def save(self, chat: bytes, settings: ChatSettings) -> None:
        amount, unit = amount_and_unit(settings.length)
        await self._database.transact(
            insert(
                "chats",
                "REPLACE",
                chat=chat,
                language=settings.language,
                length_amount=amount,
                length_unit=unit,
                automatic=settings.automatic,
                sites=" ".join(settings.sites),
                changed_at=self.now(),
            )
        )

    async def move(self, old: bytes, new: bytes) -> None:
        """Follow a group that has become a supergroup."""
        await self._database.transact(
            ("UPDATE OR IGNORE chats SET chat = ? WHERE chat = ?", (new, old)),
            ("UPDATE summaries SET chat = ? WHERE chat = ?", (new, old)),
            ("UPDATE stories SET chat = ? WHERE chat = ?", (new, old)),
            ("UPDATE OR IGNORE marks SET chat = ? WHERE chat = ?", (new, old)),
        )

    async def remove(self, chat: bytes) -> None:
        """Drop the settings and the texts of a group that the bot has left."""
        await self._database.transact(
            ("DELETE FROM chats WHERE chat = ?", (chat,)),
            ("DELETE FROM stories WHERE chat = ?", (chat,)),
            ("DELETE FROM marks WHERE chat = ?", (chat,)),
            (
                "DELETE FROM texts WHERE summary_id IN (SELECT id FROM summaries WHERE chat = ?)",
                (chat,),
            ),
        )
