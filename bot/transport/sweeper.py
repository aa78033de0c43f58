"""Messages that delete themselves, so that a hint does not stay in a group."""

import asyncio
import logging
import sqlite3
from dataclasses import dataclass

from telegram.error import NetworkError

from bot.replies.markup import Reply
from bot.storage import Storage
from bot.storage.vault import Vault
from bot.transport.outbox import Address, Outbox

log = logging.getLogger(__name__)

LIFE_SECONDS = 60
ROUND_SECONDS = 1
RETRY_SECONDS = 15
AT_ONCE = 16
CALL_SECONDS = 3  # so that one group's 429 keeps no other group's hints


@dataclass(frozen=True)
class Sweeper:
    storage: Storage
    vault: Vault
    outbox: Outbox

    async def send(self, to: Address, reply: Reply, *, urgent: bool = False) -> None:
        """Silently, and for a minute."""
        to, message_id = await self.outbox.deliver(
            to._replace(is_silent=True), reply, urgent=urgent
        )
        await self.delete_later(to.chat_id, message_id, LIFE_SECONDS)

    async def delete_later(self, chat_id: int, message_id: int, seconds: int) -> bytes:
        sealed = self.vault.seal([chat_id, message_id])
        await self.storage.fleeting.add(sealed, seconds)
        return sealed

    async def delete(self, sealed: bytes) -> None:
        """If Telegram cannot be reached, a later round tries again."""
        if place := self.storage.read("fleeting", sealed, self.vault.unseal):
            try:
                await asyncio.wait_for(self.outbox.delete(*place), CALL_SECONDS)
            except (NetworkError, TimeoutError):
                await self.storage.fleeting.put_off(sealed, RETRY_SECONDS)
                return
        await self.storage.fleeting.remove(sealed)

    async def run(self) -> None:
        while True:
            try:
                due = await self.storage.fleeting.due()
                await asyncio.gather(*map(self.delete, due[:AT_ONCE]))
            except sqlite3.Error as error:
                log.error("Cannot look for hints to delete: %s", error)
                await asyncio.sleep(LIFE_SECONDS)
            await asyncio.sleep(ROUND_SECONDS)
