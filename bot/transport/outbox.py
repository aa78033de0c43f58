"""Sending and editing messages at the pace that Telegram allows."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from typing import Any, NamedTuple

from telegram import (
    Bot,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ChatAction
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.replies.markup import Reply
from bot.transport.pacing import Pacer
from bot.turns import Claim, Newest, OvertakenError

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
UNCHANGED = "message is not modified"
TYPING_SECONDS = 4  # the indicator lasts five
TYPING_CALL_SECONDS = 1
# The id of a chat that the bot has not joined may equal that of another, so it is never used.
AS_GUEST = 0  # in place of the chat's id, and of the message's
# How Telegram says, in a 400, that the bot can no longer write there.
NO_SUCH_CHAT = "chat not found"
NO_SUCH_TOPIC = "thread not found"
CLOSED_CHAT = (
    NO_SUCH_CHAT,
    "rights",
    "no write access",
    NO_SUCH_TOPIC,
    "topic_",
    "_forbidden",
    "chat_restricted",
    "channel_private",
    "query is too old",
)


class Address(NamedTuple):
    chat_id: int
    topic_id: int | None = None
    reply_to: int | None = None
    direct_topic_id: int | None = None  # in a channel's direct messages
    claim: Claim = Claim(0, is_automatic=True)  # whose share of the sending it takes
    is_silent: bool = False
    guest_query_id: str | None = None  # which can be answered once
    inline_message_id: str | None = None  # of such an answer


class Outbox:
    def __init__(
        self,
        bot: Bot,
        on_upgrade: Callable[[int, int], Awaitable[None]],
        on_posted: Callable[[int, int], Awaitable[None]],
        *,
        paced: bool,
    ) -> None:
        """They are told a group's old id and its new one, and the ids of a public message."""
        self._on_posted = on_posted
        self.bot = bot
        self._on_upgrade = on_upgrade
        self._pacer = Pacer() if paced else None
        self._edits = Newest()
        self._typing_for: set[Claim] = set()

    async def send(self, to: Address, reply: Reply, *, urgent: bool = False) -> int:
        """Return the new message's id. An urgent one passes the same person's others."""
        return (await self.deliver(to, reply, urgent=urgent))[1]

    async def deliver(
        self, to: Address, reply: Reply, *, urgent: bool = False
    ) -> tuple[Address, int]:
        """As `send`, with where it went: a group may have been upgraded meanwhile."""
        if to.chat_id == AS_GUEST:
            await self._answer_as_guest(to, reply)
            return to, AS_GUEST
        quoted = to.reply_to and ReplyParameters(to.reply_to, allow_sending_without_reply=True)
        try:
            async with self._turn(to, urgent=urgent):
                message = await self.bot.send_message(
                    to.chat_id,
                    reply.html,
                    message_thread_id=to.topic_id,
                    direct_messages_topic_id=to.direct_topic_id,
                    reply_parameters=quoted or None,
                    disable_notification=to.is_silent or None,
                    **_form(reply),
                )
        except ChatMigrated as upgrade:
            await self._on_upgrade(to.chat_id, upgrade.new_chat_id)
            moved = Address(upgrade.new_chat_id, claim=to.claim, is_silent=to.is_silent)
            return await self.deliver(moved, reply)
        except BadRequest as error:
            if reply.leaner is None or is_closed_chat(error):
                raise
            return await self.deliver(to, reply.leaner)
        if to.chat_id < 0:
            await self._on_posted(to.chat_id, message.message_id)
        return to, message.message_id

    async def edit(
        self, to: Address, message_id: int, reply: Reply, *, or_send: bool = True
    ) -> int:
        """Return the id of the message that shows the reply: a new one if the old is gone.

        An edit that is still waiting gives way to a newer one of the same message.
        """
        place = _place(to, message_id)
        try:
            async with self._edits.of(tuple(place.values()), self._turn(to)):
                await self.bot.edit_message_text(reply.html, **place, **_form(reply))
        except OvertakenError:
            pass
        except BadRequest as error:
            if or_send and UNCHANGED not in error.message.lower():
                return await self.send(to, reply)
        return message_id

    async def set_buttons(self, to: Address, message_id: int, rows: InlineKeyboardMarkup) -> None:
        with suppress(BadRequest):  # they are there already, or the message is gone
            async with self._turn(to):
                await self.bot.edit_message_reply_markup(
                    **_place(to, message_id), reply_markup=rows
                )

    async def delete(self, chat_id: int, message_id: int) -> None:
        with suppress(BadRequest, Forbidden, ChatMigrated):  # it is gone, or out of reach
            await self.bot.delete_message(chat_id, message_id)

    async def show(
        self, to: Address, parts: Sequence[Reply], instead_of: Sequence[int] = ()
    ) -> list[int]:
        """Show a reply of several messages, reusing the messages of an earlier one."""
        shown = [await self.edit(to, *pair) for pair in zip(instead_of, parts, strict=False)]
        for part in parts[len(instead_of) :]:  # only the first makes a sound
            shown.append(await self.send(to._replace(is_silent=to.is_silent or bool(shown)), part))
        for surplus in instead_of[len(parts) :]:
            await self.delete(to.chat_id, surplus)
        return shown

    async def type_during(self, to: Address, work: asyncio.Future[Any]) -> None:
        """Show "typing" until the work is done. A slow call must not delay the reply for long."""
        if to.direct_topic_id or to.chat_id == AS_GUEST:  # Telegram has no indicator there
            await asyncio.wait([work])
        while not work.done():
            if to.claim in self._typing_for:  # one indicator at a time, however much was sent
                await asyncio.wait([work], timeout=TYPING_CALL_SECONDS)
                continue
            self._typing_for.add(to.claim)
            try:
                with suppress(TelegramError, TimeoutError):
                    async with asyncio.timeout(TYPING_CALL_SECONDS):
                        await self.bot.send_chat_action(to.chat_id, ChatAction.TYPING, to.topic_id)
                await asyncio.wait([work], timeout=TYPING_SECONDS)
            finally:
                self._typing_for.remove(to.claim)

    async def _answer_as_guest(self, to: Address, reply: Reply) -> None:
        if to.guest_query_id:
            text = InputTextMessageContent(reply.html, "HTML", link_preview_options=NO_PREVIEW)
            buttons = reply.buttons if isinstance(reply.buttons, InlineKeyboardMarkup) else None
            answer = InlineQueryResultArticle("answer", self.bot.first_name, text, buttons)
            async with self._turn(to):
                await self.bot.answer_guest_query(to.guest_query_id, answer)

    def _turn(self, to: Address, *, urgent: bool = False) -> AbstractAsyncContextManager[None]:
        chat_id = to.claim.person_id if to.chat_id == AS_GUEST else to.chat_id
        return self._pacer.turn(chat_id, to.claim, urgent=urgent) if self._pacer else nullcontext()


def is_closed_chat(error: Exception) -> bool:
    if isinstance(error, BadRequest):
        return any(sign in error.message.lower() for sign in CLOSED_CHAT)
    return isinstance(error, Forbidden)


def _place(to: Address, message_id: int) -> dict[str, Any]:
    if to.inline_message_id:
        return {"inline_message_id": to.inline_message_id}
    return {"chat_id": to.chat_id, "message_id": message_id}


def _form(reply: Reply) -> dict[str, Any]:
    return {"parse_mode": "HTML", "link_preview_options": NO_PREVIEW, "reply_markup": reply.buttons}
