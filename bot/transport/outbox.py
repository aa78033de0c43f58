"""Sending and editing messages at the pace that Telegram allows."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from telegram import Bot, InlineKeyboardMarkup, LinkPreviewOptions, ReplyParameters
from telegram.constants import ChatAction
from telegram.error import BadRequest, ChatMigrated, TelegramError

from bot.replies.markup import Reply
from bot.transport.rates import Rate

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
UNCHANGED = "message is not modified"
TYPING_SECONDS = 4  # the indicator lasts five
TYPING_CALL_SECONDS = 1


class Address(NamedTuple):
    chat_id: int
    topic_id: int | None = None
    reply_to: int | None = None
    direct_topic_id: int | None = None  # in a channel's direct messages


class Outbox:
    def __init__(
        self, bot: Bot, on_upgrade: Callable[[int, int], Awaitable[None]], *, paced: bool
    ) -> None:
        self._bot = bot
        self._on_upgrade = on_upgrade
        self._paced = paced
        # The rates are Telegram's own limits.
        self._overall = Rate(per_minute=30 * 60, burst=3)
        self._per_group = Rate(per_minute=20, burst=20)
        self._per_person = Rate(per_minute=60, burst=20)

    async def send(self, to: Address, reply: Reply, *, urgent: bool = False) -> int:
        """Return the new message's id. An urgent one passes those waiting for its chat."""
        if self._paced and not urgent:
            await (self._per_group if to.chat_id < 0 else self._per_person).wait(to.chat_id)
        await self._pace()
        quoted = to.reply_to and ReplyParameters(to.reply_to, allow_sending_without_reply=True)
        try:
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
            return await self.send(Address(upgrade.new_chat_id), reply)
        return message.message_id

    async def edit(self, to: Address, message_id: int, reply: Reply) -> int:
        """Return the id of the message that shows the reply: a new one if the old is gone."""
        await self._pace()
        try:
            await self._bot.edit_message_text(reply.html, to.chat_id, message_id, **_form(reply))
        except BadRequest as error:
            if UNCHANGED not in error.message.lower():
                return await self.send(to, reply)
        return message_id

    async def set_buttons(self, chat_id: int, message_id: int, to: InlineKeyboardMarkup) -> None:
        await self._pace()
        with suppress(BadRequest):  # they are there already, or the message is gone
            await self._bot.edit_message_reply_markup(chat_id, message_id, reply_markup=to)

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
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(TYPING_CALL_SECONDS):
                    await self._bot.send_chat_action(to.chat_id, ChatAction.TYPING, to.topic_id)
            await asyncio.wait([work], timeout=TYPING_SECONDS)

    async def _pace(self) -> None:
        if self._paced:
            await self._overall.wait()


def _form(reply: Reply) -> dict[str, Any]:
    return {"parse_mode": "HTML", "link_preview_options": NO_PREVIEW, "reply_markup": reply.buttons}
