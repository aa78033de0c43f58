"""A tap on a button, and the ways to answer one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from telegram import CallbackQuery, Chat, Message
from telegram.error import NetworkError

from bot.handlers.visits import Visit
from bot.replies.buttons import ON_A_SUMMARY, Action, parse_data
from bot.replies.markup import Reply, plain
from bot.replies.scopes import split_scope
from bot.services.outcomes import ExpiredError

# A tap is answered by then. Until then its handler may have something to say, or may be done.
TAP_SECONDS = 0.5
TAP_SECONDS_IN_PUBLIC = 5  # where the answer is all that the person gets
TAP_SECONDS_ONCE_SENDING = 0.1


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
        seconds = max(TAP_SECONDS, TAP_SECONDS_IN_PUBLIC * self.in_group)
        with suppress(TimeoutError):
            try:
                async with asyncio.timeout(seconds) as self._deadline:
                    await self._handled.wait()
            finally:
                self._deadline = None
        await self.answer(None)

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
        if self.answered and not (self.in_group or self.had_to_wait):
            await self.send(plain(self.wording(phrase)))
        await self.say(phrase)

    async def send(self, reply: Reply) -> None:
        self.start_sending()
        await super().send(reply)

    async def say(self, phrase: str, **values: str | int) -> None:
        await self.answer(self.wording(phrase, **values))

    async def answer(
        self, text: str | None, *, stays: bool = False, url: str | None = None
    ) -> None:
        """Stop the button's spinner, with a few words or a link to open. Only the first counts."""
        if not self.answered:
            self.answered = True
            with suppress(NetworkError):  # too late, as after a restart or an outage
                await self.query.answer(text, show_alert=stays or None, url=url)

    async def edit(self, reply: Reply) -> None:
        self.start_sending()
        await self.services.outbox.edit(self.address, self.message_id, self.scoped(reply))

    @property
    def buttons(self) -> list[str]:
        """The data of the buttons that the tapped message really has, as far as Telegram tells."""
        return buttons_of(self.query.message) if isinstance(self.query.message, Message) else []

    @property
    def offered(self) -> list[tuple[Action, dict[str, int]]]:
        return offered_by(self.query.message) if isinstance(self.query.message, Message) else []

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
            topics = [_topic(shown) for each, shown in self.offered if each not in ON_A_SUMMARY]
            is_own = _topic(numbers) in topics
        else:
            is_own = not await self.storage.summaries.shown_in(self.chat_key, self.message_id)
        if not is_own:
            raise ExpiredError


def buttons_of(message: Message) -> list[str]:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return [str(button.callback_data) for row in rows for button in row]


def offered_by(message: Message) -> list[tuple[Action, dict[str, int]]]:
    """The action and numbers of each of its buttons."""
    return list(filter(None, (parse_data(split_scope(data)[1]) for data in buttons_of(message))))


def _topic(numbers: dict[str, int]) -> tuple[int | None, int | None]:
    """What all the buttons of one view share."""
    return numbers.get("extract"), numbers.get("owner")
