"""All that a handler can call on."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.services.extracting import Extractor
from bot.services.news.desk import Desk
from bot.services.news.following import Following
from bot.services.news.subscribing import Subscribing
from bot.services.shelf import Shelf
from bot.services.summarizing import Summarizing
from bot.storage import Storage
from bot.storage.chats import ChatSettings
from bot.storage.vault import Vault
from bot.transport.dispatcher import Deletion
from bot.transport.gate import Gate
from bot.transport.outbox import Outbox
from bot.transport.sweeper import Sweeper
from bot.turns import Newest, Turns


@dataclass(frozen=True, kw_only=True)
class Services:
    storage: Storage
    vault: Vault
    gate: Gate
    outbox: Outbox
    sweeper: Sweeper
    summarizing: Summarizing
    extractor: Extractor
    shelf: Shelf
    subscribing: Subscribing
    following: Following
    desk: Desk
    drop_work_before: Callable[[Deletion], Awaitable[None]]
    summary_turns: Turns = field(default_factory=Turns)  # to change a summary's messages
    resizes: Newest = field(default_factory=Newest)
    consent_turns: Turns = field(default_factory=Turns)

    async def settings_of(self, chat_id: int) -> ChatSettings:
        return await self.storage.chats.get(self.vault.pseudonym(chat_id))
