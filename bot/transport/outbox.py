"""Sending and editing messages at the pace that Telegram allows."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from typing import Any, NamedTuple

from telegram import Bot, InlineKeyboardMarkup, LinkPreviewOptions, ReplyParameters
from telegram.constants import ChatAction
from telegram.error import BadRequest, ChatMigrated, TelegramError

from bot.replies.markup import Reply
from bot.transport.pacing import Pacer
from bot.turns import Claim, Newest, OvertakenError

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
UNCHANGED = "message is not modified"
TYPING_SECONDS = 4  # the indicator lasts five
TYPING_CALL_SECONDS = 1


class Address(NamedTuple):
    chat_id: int
    topic_id: int | None = None
    reply_to: int | None = None
    direct_topic_id: int | None = None  # in a channel's direct messages
    claim: Claim = Claim(0, is_automatic=True)  # whose share of the sending it takes


class Outbox:
    def __init__(
        self, bot: Bot, on_upgrade: Callable[[int, int], Awaitable[None]], *, paced: bool
    ) -> None:
        self._bot = bot
        self._on_upgrade = on_upgrade
        self._pacer = Pacer() if paced else None
        self._edits = Newest()
        self._typing_for: set[Claim] = set()

    async def send(self, to: Address, reply: Reply, *, urgent: bool = False) -> int:
        """Return the new message's id. An urgent one passes the same person's others."""
        quoted = to.reply_to and ReplyParameters(to.reply_to, allow_sending_without_reply=True)
        try:
            async with self._turn(to, urgent=urgent):
                message = await self._bot.send_message(
                    to.chat_id,
                    reply.html,
                    message_thread_id=to.topic_id,
                    direct_messages_topic_id=to.direct_topic_id,
                    reply_parameters=quoted or None,
                    **_form(reply),
                )
        except ChatMigrated as upgrade:
            await self._on_upgrade(to.chat_id, upgrade.new_chat_id)
            return await self.send(Address(upgrade.new_chat_id, claim=to.claim), reply)
        return message.message_id

    async def edit(self, to: Address, message_id: int, reply: Reply) -> int:
        """Return the id of the message that shows the reply: a new one if the old is gone.

        An edit that is still waiting gives way to a newer one of the same message.
        """
        try:
            async with self._edits.of((to.chat_id, message_id), self._turn(to)):
                await self._bot.edit_message_text(
                    reply.html, to.chat_id, message_id, **_form(reply)
                )
        except OvertakenError:
            pass
        except BadRequest as error:
            if UNCHANGED not in error.message.lower():
                return await self.send(to, reply)
        return message_id

    async def set_buttons(self, to: Address, message_id: int, rows: InlineKeyboardMarkup) -> None:
        with suppress(BadRequest):  # they are there already, or the message is gone
            async with self._turn(to):
                await self._bot.edit_message_reply_markup(to.chat_id, message_id, reply_markup=rows)

    async def show(
        self, to: Address, parts: Sequence[Reply], instead_of: Sequence[int] = ()
    ) -> list[int]:
        """Show a reply of several messages, reusing the messages of an earlier one."""
        shown = [await self.edit(to, *pair) for pair in zip(instead_of, parts, strict=False)]
        shown += [await self.send(to, part) for part in parts[len(instead_of) :]]
        for surplus in instead_of[len(parts) :]:
            with suppress(BadRequest):  # the reader got there first
                await self._bot.delete_message(to.chat_id, surplus)
        return shown

    async def type_during(self, to: Address, work: asyncio.Task[Any]) -> None:
        """Show "typing" until the work is done. A slow call must not delay the reply for long."""
        if to.direct_topic_id:  # Telegram has no indicator there
            await asyncio.wait([work])
        while not work.done():
            if to.claim in self._typing_for:  # one indicator at a time, however much was sent
                await asyncio.wait([work], timeout=TYPING_CALL_SECONDS)
                continue
            self._typing_for.add(to.claim)
            try:
                with suppress(TelegramError, TimeoutError):
                    async with asyncio.timeout(TYPING_CALL_SECONDS):
                        await self._bot.send_chat_action(to.chat_id, ChatAction.TYPING, to.topic_id)
                await asyncio.wait([work], timeout=TYPING_SECONDS)
            finally:
                self._typing_for.remove(to.claim)

    def _turn(self, to: Address, *, urgent: bool = False) -> AbstractAsyncContextManager[None]:
        return (
            self._pacer.turn(to.chat_id, to.claim, urgent=urgent) if self._pacer else nullcontext()
        )


def _form(reply: Reply) -> dict[str, Any]:
    return {"parse_mode": "HTML", "link_preview_options": NO_PREVIEW, "reply_markup": reply.buttons}
