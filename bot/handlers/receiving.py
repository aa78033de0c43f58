"""From updates to the visit that a handler is given."""

from collections import defaultdict
from collections.abc import Sequence

from telegram import CallbackQuery, Chat, MaybeInaccessibleMessage, Message

from bot.handlers.routes import SET_UP_COMMANDS
from bot.handlers.services import Services
from bot.handlers.talking import asks_to_resize
from bot.handlers.taps import Tap, buttons_of
from bot.handlers.visits import GUEST_CHAT, Request
from bot.messages.commands import Command, command_in, replied_to
from bot.messages.content import message_of, sender_id, topic_of
from bot.replies.scopes import Scope, data_in, split_scope
from bot.transport.gatherer import Arrival
from bot.transport.outbox import AS_GUEST, Address
from bot.turns import Claim


def claim_of(arrivals: Sequence[Arrival]) -> Claim:
    first = next(filter(None, (message_of(arrival.update) for arrival in arrivals)))
    is_asked = (
        first.chat.type == Chat.PRIVATE
        or command_in(arrivals[0].comment or first)
        or asks_to_resize(first)
    )
    return Claim(sender_id(first), is_automatic=not is_asked)


def size_of(arrivals: Sequence[Arrival]) -> int:
    return sum(arrival.size for arrival in arrivals)


async def request_of(services: Services, arrivals: Sequence[Arrival]) -> Request:
    comment, claim = arrivals[0].comment, claim_of(arrivals)
    parts: dict[int, list[Message]] = defaultdict(list)
    for arrival in arrivals:
        if (message := message_of(arrival.update)) and message is not comment:
            parts[arrival.story].append(message)
    first = next(iter(parts.values()))[0]
    command = command_in(comment or first)
    is_guest = bool(first.guest_query_id)
    return Request(
        services=services,
        chat=GUEST_CHAT if is_guest else first.chat,
        person_id=claim.person_id,
        address=_address_of(first, claim),
        size=size_of(arrivals),
        settings=await services.settings_of(claim.person_id if is_guest else first.chat_id),
        scope=_scope_of(first, command) if first.chat.type == Chat.PRIVATE else Scope(),
        stories=[sorted(part, key=lambda each: each.message_id) for part in parts.values()],
        key=arrivals[0].key,
        arrival=arrivals[0],
        argument=command.argument if command else "",
    )


async def tap_of(services: Services, query: CallbackQuery, size: int) -> Tap:
    """With no message, it is under one that the bot sent as a guest."""
    message, claim = query.message, Claim(query.from_user.id)
    as_guest = Address(AS_GUEST, claim=claim, inline_message_id=query.inline_message_id)
    is_private = message and message.chat.type == Chat.PRIVATE
    return Tap(
        services=services,
        chat=message.chat if message else GUEST_CHAT,
        person_id=claim.person_id,
        address=_address_of(message, claim) if message else as_guest,
        size=size,
        settings=await services.settings_of(message.chat.id if message else claim.person_id),
        scope=split_scope(query.data or "")[0] if is_private else Scope(),
        key=services.vault.pseudonym(["tap", query.id]),
        query=query,
        message_id=message.message_id if message else AS_GUEST,
    )


def _scope_of(message: Message, command: Command | None) -> Scope:
    """A link names one. So does a group's menu, for a command that is sent in reply to it."""
    if command and command.name == "start":
        return split_scope(data_in(command.argument))[0]
    if command and command.name in SET_UP_COMMANDS and (menu := replied_to(message)):
        return next((split_scope(data)[0] for data in buttons_of(menu)), Scope())
    return Scope()


def _address_of(message: MaybeInaccessibleMessage, claim: Claim) -> Address:
    if not isinstance(message, Message):
        return Address(message.chat.id, reply_to=message.message_id, claim=claim)
    if message.guest_query_id:
        return Address(AS_GUEST, claim=claim, guest_query_id=message.guest_query_id)
    direct = message.direct_messages_topic
    return Address(
        message.chat_id,
        topic_of(message),
        message.message_id,
        direct.topic_id if direct else None,
        claim,
        is_silent=claim.is_automatic,
    )
