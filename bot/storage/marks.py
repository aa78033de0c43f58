"""Marks that something has been done in a chat, so that it is not done again for a while."""

from bot.storage.database import Store

_CLAIM = """
    INSERT INTO marks (chat, mark, expires_at) VALUES (:chat, :mark, :now + :seconds)
    ON CONFLICT (chat, mark) DO UPDATE SET expires_at = :now + :seconds WHERE expires_at <= :now
"""


class Marks(Store):
    async def set_once(self, chat: bytes, mark: bytes, seconds: int) -> bool:
        """False if the mark stands already."""
        values = {"chat": chat, "mark": mark, "now": self.now(), "seconds": seconds}
        return bool(await self._database.change((_CLAIM, values)))

    async def has(self, chat: bytes, mark: bytes) -> bool:
        sql = "SELECT 1 FROM marks WHERE chat = ? AND mark = ? AND expires_at > ?"
        return bool(await self._database.run(sql, (chat, mark, self.now())))
