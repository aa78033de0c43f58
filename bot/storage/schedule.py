"""When each job is next due."""

from bot.storage.database import Store, insert


class Schedule(Store):
    async def due_times(self) -> dict[str, int]:
        rows = await self._database.run(
            "SELECT job, due_at FROM schedule WHERE typeof(due_at) = 'integer'"
        )
        return {row["job"]: row["due_at"] for row in rows}

    async def set_due(self, job: str, due_at: int) -> None:
        await self._database.transact(insert("schedule", "REPLACE", job=job, due_at=due_at))
