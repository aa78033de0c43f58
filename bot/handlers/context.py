"""What a handler is given: the services, who is asking and where, and ways to answer."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from telegram import Bot, CallbackQuery, Chat, ChatMember, Message
from telegram.error import BadRequest

from bot.delivery.gatherer import Arrival
from bot.delivery.outbox import Address, Outbox, Reply
from bot.delivery.rates import Turns
from bot.loading import Loader
from bot.refusals import TapRefusedError
from bot.replies.summary import render_summary
from bot.replies.text import plain
from bot.storage import Storage
from bot.storage.chats import ChatSettings
from bot.storage.summaries import Extract
from bot.summarizing import Summarizing, Version
from bot.vault import Vault
from bot.wording import Wording


@dataclass(frozen=True)
class Services:
    bot: Bot
    storage: Storage
    vault: Vault
    outbox: Outbox
    loader: Loader
    summarizing: Summarizing
    # A chat's summaries are made and shown one at a time: long ones do not interleave, two
    # resizes do not race, and no chat takes more than one thread.
    chat_turns: Turns = field(default_factory=Turns)


@dataclass(kw_only=True)
class Visit:
    services: Services
    chat: Chat
    person_id: int
    address: Address
    settings: ChatSettings

    @property
    def storage(self) -> Storage:
        return self.services.storage

    @property
    def words(self) -> Wording:
        return Wording(self.settings.language)

    @property
    def in_group(self) -> bool:
        """True in a channel too."""
        return self.chat.type != Chat.PRIVATE

    @property
    def in_channel(self) -> bool:
        """There, whatever a tap made the bot post would go to every subscriber."""
        return self.chat.type == Chat.CHANNEL

    @property
    def is_anonymous(self) -> bool:
        """Sent in the name of a group or a channel, whose ids are negative."""
        return self.person_id < 0

    @property
    def chat_key(self) -> bytes:
        return self.services.vault.pseudonym(self.chat.id)

    @property
    def reader(self) -> bytes:
        return self.services.vault.pseudonym(self.person_id)

    @property
    def owner_tag(self) -> int:
        """Goes into buttons that are for this person alone."""
        return int.from_bytes(self.reader[:5])

    async def send(self, reply: Reply) -> None:
        await self.services.outbox.send(self.address, reply)

    async def say(self, phrase: str, **values: str | int) -> None:
        await self.send(plain(self.words(phrase, **values)))

    async def show(self, version: Version, instead_of: Sequence[int] = ()) -> None:
        parts = render_summary(
            self.words, version.article, version.summary, version.extract_id, in_group=self.in_group
        )
        shown = await self.services.outbox.show(self.address, parts, instead_of)
        await self.storage.summaries.record_shown(version.summary_id, version.extract_id, shown)

    async def is_admin(self) -> bool:
        # The chat itself is the sender in private, in a channel, and for an anonymous admin.
        if self.person_id == self.chat.id:
            return True
        if self.is_anonymous:
            return False
        try:
            member = await self.services.bot.get_chat_member(self.chat.id, self.person_id)
        except BadRequest:
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


@dataclass(kw_only=True)
class Request(Visit):
    """A message, or the several that make up one paste or album."""

    messages: list[Message]
    arrival: Arrival
    argument: str  # what follows the command, if there is one


@dataclass(kw_only=True)
class Tap(Visit):
    query: CallbackQuery
    message_id: int
    answered: bool = False

    async def answer(self, phrase: str | None = None, **values: str | int) -> None:
        """Stop the button's spinner, perhaps with a few words. Only the first call counts."""
        await self.pop_up(phrase and self.words(phrase, **values), stays=False)

    async def pop_up(self, text: str | None, *, stays: bool = True) -> None:
        if not self.answered:
            self.answered = True
            with suppress(BadRequest):  # too late, as after a restart
                await self.query.answer(text, show_alert=stays or None)

    async def edit(self, reply: Reply) -> None:
        await self.services.outbox.edit(self.address, self.message_id, reply)

    async def extract(self, extract_id: int) -> Extract:
        extract = await self.storage.summaries.extract(extract_id, self.chat_key)
        if extract is None:
            raise TapRefusedError
        return extract

    def require_owner(self, owner_tag: int) -> None:
        if owner_tag != self.owner_tag:
            raise TapRefusedError("button.not_yours")
