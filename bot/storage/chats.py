"""Each chat's settings."""

from dataclasses import dataclass

from bot.storage.database import Store, now
from bot.storage.units import amount_and_unit, length_of
from summarizer.length import Length


@dataclass(frozen=True, slots=True)
class ChatSettings:
    language: str = "bn"
    length: Length = Length()  # noqa: RUF009
    automatic: bool = False


class Chats(Store):
    async def get(self, chat: bytes) -> ChatSettings:
        row = await self._database.one(
            "SELECT language, length_amount, length_unit, automatic FROM chats WHERE chat = ?",
            (chat,),
        )
        if row is None:
            return ChatSettings()
        language, amount, unit, automatic = row
        return ChatSettings(language, length_of(amount, unit), bool(automatic))

    async def save(self, chat: bytes, settings: ChatSettings) -> None:
        await self._database.run(
            "INSERT OR REPLACE INTO chats (chat, language, length_amount, length_unit, automatic,"
            " changed_at) VALUES (?, ?, ?, ?, ?, ?)",
            (chat, settings.language, *amount_and_unit(settings.length), settings.automatic, now()),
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
