"""Consent, and forgetting a person."""

from bot.storage.database import Store, insert
from bot.storage.feeds import DROP_UNFOLLOWED

_FORGET = (
    "DELETE FROM ratings WHERE reader = :reader",
    "DELETE FROM corrections WHERE reader = :reader",
    "DELETE FROM people WHERE reader = :reader",
    "DELETE FROM chats WHERE chat = :reader",
    "DELETE FROM marks WHERE chat = :reader",
    "DELETE FROM subscriptions WHERE chat = :reader",
    DROP_UNFOLLOWED,
    "DELETE FROM stories WHERE :reader IN (asker, author)",
    """DELETE FROM texts
       WHERE summary_id IN (SELECT id FROM summaries WHERE :reader IN (asker, author))""",
    # What others have asked for or rated in a group is theirs too: it stays, naming nobody.
    """DELETE FROM summaries WHERE asker = :reader AND NOT EXISTS (
           SELECT 1 FROM extracts e WHERE e.summary_id = summaries.id AND (
               e.id IN (SELECT extract_id FROM ratings)
               OR e.id IN (SELECT extract_id FROM corrections)))""",
    """UPDATE summaries SET asker = nullif(asker, :reader), author = nullif(author, :reader)
       WHERE :reader IN (asker, author)""",
)


class People(Store):
    async def was_asked(self, reader: bytes) -> bool:
        return bool(await self._database.run("SELECT 1 FROM people WHERE reader = ?", (reader,)))

    async def mark_asked(self, reader: bytes) -> None:
        await self._database.transact(
            insert("people", "IGNORE", reader=reader, changed_at=self.now())
        )

    async def consents(self, reader: bytes) -> bool:
        sql = "SELECT 1 FROM people WHERE reader = ? AND consent"
        return bool(await self._database.run(sql, (reader,)))

    async def set_consent(self, reader: bytes, consent: bool) -> None:
        answer = insert("people", "REPLACE", reader=reader, consent=consent, changed_at=self.now())
        await self._database.transact(answer)

    async def forget(self, reader: bytes) -> None:
        await self._database.transact(*((sql, {"reader": reader}) for sql in _FORGET))
