"""Each chat's settings."""

from dataclasses import dataclass

from bot.length import DEFAULT_LENGTH, Length, Unit
from bot.storage.database import Database, now


@dataclass(frozen=True, slots=True)
class ChatSettings:
    language: str = "bn"
    length: Length = DEFAULT_LENGTH
    automatic: bool = False


class Chats:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, chat: bytes) -> ChatSettings:
        row = await self._database.one(
            "SELECT language, length_amount, length_unit, automatic FROM chats WHERE chat = ?",
            (chat,),
        )
        if row is None:
            return ChatSettings()
        language, amount, unit, automatic = row
        return ChatSettings(language, Length(amount, Unit(unit)), bool(automatic))

    async def save(self, chat: bytes, settings: ChatSettings) -> None:
        length = settings.length
        await self._database.run(
            "INSERT OR REPLACE INTO chats VALUES (?, ?, ?, ?, ?, ?)",
            (chat, settings.language, length.amount, length.unit, settings.automatic, now()),
        )

    async def move(self, old: bytes, new: bytes) -> None:
        """Follow a group that has become a supergroup."""
        await self._database.transact(
            ("UPDATE OR IGNORE chats SET chat = ? WHERE chat = ?", (new, old)),
            ("UPDATE summaries SET chat = ? WHERE chat = ?", (new, old)),
        )

    async def remove(self, chat: bytes) -> None:
        """Drop the settings and the texts of a group that the bot has left."""
        await self._database.transact(
            ("DELETE FROM chats WHERE chat = ?", (chat,)),
            (
                "DELETE FROM texts WHERE summary_id IN (SELECT id FROM summaries WHERE chat = ?)",
                (chat,),
            ),
        )
