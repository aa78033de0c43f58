"""The bot's messages that are to be deleted. They are stored, so that a restart leaves none."""

from bot.storage.database import Store, insert


class Fleeting(Store):
    async def add(self, sealed: bytes, seconds: int) -> None:
        await self._database.transact(
            insert("fleeting", sealed=sealed, due_at=self.now() + seconds)
        )

    async def due(self) -> list[bytes]:
        sql = "SELECT sealed FROM fleeting WHERE NOT due_at > ? ORDER BY due_at"
        return [row["sealed"] for row in await self._database.run(sql, (self.now(),))]

    async def put_off(self, sealed: bytes, seconds: int) -> None:
        sql = "UPDATE fleeting SET due_at = ? WHERE sealed = ?"
        await self._database.run(sql, (self.now() + seconds, sealed))

    async def remove(self, sealed: bytes) -> None:
        await self._database.run("DELETE FROM fleeting WHERE sealed = ?", (sealed,))
