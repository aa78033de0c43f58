"""What a handler is given: the services, who is asking and where, and ways to answer."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from telegram import CallbackQuery, Chat, ChatMember, Message
from telegram.error import BadRequest, NetworkError

from bot.replies.buttons import ON_A_SUMMARY, Action, parse_data
from bot.replies.card import render_summary
from bot.replies.markup import Reply, plain
from bot.replies.wording import Wording
from bot.services.extracting import Extractor
from bot.services.outcomes import ExpiredError, Summarized
from bot.services.summarizing import Summarizing
from bot.storage import Storage
from bot.storage.chats import ChatSettings
from bot.storage.vault import Vault
from bot.transport.dispatcher import Deletion
from bot.transport.gatherer import Arrival
from bot.transport.outbox import Address, Outbox
from bot.turns import Claim, Newest, Turns

OWNER_TAG_BYTES = 5
# A tap is answered by then. Until then its handler may have something to say, or may be done.
TAP_SECONDS = 0.5
TAP_SECONDS_ONCE_SENDING = 0.1
ADMINS = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


class DeclinedError(Exception):
    """Ends a handler. Its argument is the key of the phrase that tells the reader why."""


@dataclass(frozen=True)
class Services:
    storage: Storage
    vault: Vault
    outbox: Outbox
    summarizing: Summarizing
    extractor: Extractor
    drop_work_before: Callable[[Deletion], Awaitable[None]]
    summary_turns: Turns = field(default_factory=Turns)  # to change a summary's messages
    resizes: Newest = field(default_factory=Newest)
    consent_turns: Turns = field(default_factory=Turns)


@dataclass(kw_only=True)
class Visit:
    services: Services
    chat: Chat
    person_id: int
    address: Address
    settings: ChatSettings
    size: int  # bytes of its updates

    @property
    def claim(self) -> Claim:
        return self.address.claim

    @property
    def is_asked(self) -> bool:
        """False for a link in a group, where only a summary is worth a message."""
        return not self.claim.is_automatic

    @property
    def storage(self) -> Storage:
        return self.services.storage

    @property
    def wording(self) -> Wording:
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
        return int.from_bytes(self.reader[:OWNER_TAG_BYTES])

    async def send(self, reply: Reply) -> None:
        await self.services.outbox.send(self.address, reply)

    async def show(self, made: Summarized, instead_of: Sequence[int] = ()) -> None:
        extract = made.extract
        parts = render_summary(
            self.wording,
            made.article,
            made.summary,
            extract.id,
            extract.chosen,
            in_group=self.in_group,
        )
        shown = await self.services.outbox.show(self.address, parts, instead_of)
        await self.storage.summaries.record_shown(made.extract, shown)

    async def require_admin(self, otherwise: str = "settings.admins_only") -> None:
        # The chat itself is the sender in private, in a channel, and for an anonymous admin.
        if self.person_id == self.chat.id:
            return
        if await self.status() not in ADMINS:
            raise DeclinedError(otherwise)

    async def status(self) -> str | None:
        """Telegram reports an anonymous admin as having left."""
        with suppress(BadRequest):
            if not self.is_anonymous:
                return (await self.chat.get_member(self.person_id)).status
        return None


@dataclass(kw_only=True)
class Request(Visit):
    """A message, or the several that make up one paste or album."""

    messages: list[Message]
    arrival: Arrival
    argument: str  # what follows the command, if there is one

    async def say(self, phrase: str, **values: str | int) -> None:
        await self.send(plain(self.wording(phrase, **values)))

    async def decline(self, phrase: str) -> None:
        await self.say(phrase)


@dataclass(kw_only=True)
class Tap(Visit):
    query: CallbackQuery
    message_id: int
    answered: bool = False
    had_to_wait: bool = False  # behind the same person's earlier taps
    leave_turn: Callable[[], None] = lambda: None
    _deadline: asyncio.Timeout | None = None
    _handled: asyncio.Event = field(default_factory=asyncio.Event)

    async def answer_in_time(self) -> None:
        """Run beside the handler, this stops the spinner however long the handler waits."""
        with suppress(TimeoutError):
            try:
                async with asyncio.timeout(TAP_SECONDS) as self._deadline:
                    await self._handled.wait()
            finally:
                self._deadline = None
        await self.pop_up(None, stays=False)

    def mark_handled(self) -> None:
        self._handled.set()

    def start_sending(self) -> None:
        """All that is left is to wait for the chat's pace, which the next tap need not do."""
        self.leave_turn()
        if self._deadline and not self._deadline.expired():
            soon = asyncio.get_running_loop().time() + TAP_SECONDS_ONCE_SENDING
            self._deadline.reschedule(min(soon, self._deadline.when() or soon))

    async def decline(self, phrase: str) -> None:
        """A refusal that comes too late for a toast is sent, unless it is one of a run of taps."""
        if self.answered and not (self.in_channel or self.had_to_wait):
            await self.send(plain(self.wording(phrase)))
        await self.say(phrase)

    async def send(self, reply: Reply) -> None:
        self.start_sending()
        await super().send(reply)

    async def say(self, phrase: str, **values: str | int) -> None:
        await self.pop_up(self.wording(phrase, **values), stays=False)

    async def pop_up(self, text: str | None, *, stays: bool = True) -> None:
        """Stop the button's spinner, perhaps with a few words. Only the first call counts."""
        if not self.answered:
            self.answered = True
            with suppress(NetworkError):  # too late, as after a restart or an outage
                await self.query.answer(text, show_alert=stays or None)

    async def edit(self, reply: Reply) -> None:
        self.start_sending()
        await self.services.outbox.edit(self.address, self.message_id, reply)

    @property
    def buttons(self) -> list[str]:
        """The data of the buttons that the tapped message really has, as far as Telegram tells."""
        message = self.query.message
        markup = message.reply_markup if isinstance(message, Message) else None
        rows = markup.inline_keyboard if markup else ()
        return [str(button.callback_data) for row in rows for button in row]

    @property
    def asking_chat(self) -> Chat | None:
        """The group or channel in whose name the tapped message was asked for."""
        message = self.query.message
        request = message.reply_to_message if isinstance(message, Message) else None
        return request.sender_chat if request and not request.is_automatic_forward else None

    async def require_own_message(self, action: Action, numbers: dict[str, int]) -> None:
        """Any data can be sent from any message, and must not rewrite one that is not its own."""
        if action in ON_A_SUMMARY:
            return
        if self.buttons:
            shown = filter(None, map(parse_data, self.buttons))
            is_own = any(a not in ON_A_SUMMARY and _topic(n) == _topic(numbers) for a, n in shown)
        else:
            is_own = not await self.storage.summaries.is_shown_in(self.chat_key, self.message_id)
        if not is_own:
            raise ExpiredError

    async def arguments(self, numbers: dict[str, int]) -> dict[str, object]:
        """Button data can be forged, so the owner is checked, and the extract looked up."""
        arguments: dict[str, object] = dict(numbers)
        if arguments.pop("owner", self.owner_tag) != self.owner_tag:
            raise DeclinedError("button.not_yours")
        if "extract" in numbers:
            extract = await self.storage.summaries.extract(numbers["extract"], self.chat_key)
            if extract is None:
                raise ExpiredError
            arguments["extract"] = extract
        return arguments


def _topic(numbers: dict[str, int]) -> tuple[int | None, int | None]:
    """What all the buttons of one view share."""
    return numbers.get("extract"), numbers.get("owner")
