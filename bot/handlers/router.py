"""From an update to its handler, past the gate, with one place where errors end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from functools import partial

from telegram import CallbackQuery, Chat, MaybeInaccessibleMessage, Message, Update
from telegram.error import BadRequest, Forbidden, InvalidToken
from telegram.ext import filters

from bot.handlers.membership import is_membership_news, on_membership_news
from bot.handlers.routes import BUTTONS, COMMANDS, RequestHandler, on_unknown_command
from bot.handlers.submitting import on_group_link, on_private_message
from bot.handlers.visits import DeclinedError, Request, Services, Tap
from bot.messages.commands import command_in
from bot.messages.content import content_of, message_of, sender_id, topic_of
from bot.messages.intake import CutQuoteError
from bot.messages.lengths import BadLengthError
from bot.replies.buttons import parse_data
from bot.replies.markup import plain
from bot.services.outcomes import BotCause, BotRefusedError, ExpiredError
from bot.storage.chats import ChatSettings
from bot.transport.door import is_stub
from bot.transport.gate import Gate
from bot.transport.gatherer import Answer, Arrival
from bot.transport.outbox import Address
from bot.turns import Claim, Turns

log = logging.getLogger(__name__)

UPDATE_KINDS = (Update.MESSAGE, Update.CHANNEL_POST, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
# How Telegram says, in a 400, that the bot can no longer write there.
CLOSED_CHAT = (
    "chat not found",
    "rights",
    "no write access",
    "thread not found",
    "topic_",
    "_forbidden",
    "chat_restricted",
    "channel_private",
)
FAILING_CHATS_TO_BE_IN_TROUBLE = 3  # more than one, lest one reader's input fail `health`


class Router:
    def __init__(self, services: Services, gate: Gate, username: str) -> None:
        self._services = services
        self._gate = gate
        self._username = username
        self._tap_turns = Turns()  # one person's taps take effect in the order made
        self._failing_chats: set[int] = set()  # since a request last went well

    def trouble(self) -> str | None:
        is_failing = len(self._failing_chats) >= FAILING_CHATS_TO_BE_IN_TROUBLE
        return "The last requests all ended in an error." if is_failing else None

    def route(self, update: Update) -> Answer | None:
        """What will answer the update, if anything."""
        if is_membership_news(update):
            return lambda _: on_membership_news(self._services, update)
        if query := update.callback_query:
            return lambda arrivals: self._on_tap(query, arrivals[0].size)
        message = message_of(update)
        if message is None or filters.StatusUpdate.ALL.check_update(update):
            return None
        handler = self._handler_for(message)
        return partial(self._on_request, handler) if handler else None

    async def give_up(self, arrivals: Sequence[Arrival]) -> None:
        if message_of(arrivals[0].update):
            await self._apologise(await self._request(arrivals))

    def _handler_for(self, message: Message) -> RequestHandler | None:
        is_private = message.chat.type == Chat.PRIVATE
        if command := command_in(message):
            if not is_private and not command.is_for(self._username):
                return None
            unknown = on_unknown_command if is_private or command.bot else None
            return COMMANDS.get(command.name, unknown)
        if is_private:
            return on_private_message
        return on_group_link if content_of(message).links else None

    async def _on_request(self, handler: RequestHandler, arrivals: Sequence[Arrival]) -> None:
        await self._gate.wait_to_start(_claim_of(arrivals), _size_of(arrivals), is_tap=False)
        request = await self._request(arrivals)
        if any(map(is_stub, request.messages)):
            await self._serve(request, partial(self._turn_away, request, "problem.slow_down"))
        elif request.is_asked or await self._is_automatic(request):
            await self._serve(request, partial(handler, request))

    async def _is_automatic(self, request: Request) -> bool:
        if not request.settings.automatic:
            return False
        # A channel's posts, our summaries among them, are copied to its discussion group.
        is_copy = request.messages[0].is_automatic_forward
        return not (is_copy and (await self._settings_of(request.person_id)).automatic)

    async def _request(self, arrivals: Sequence[Arrival]) -> Request:
        messages = [message for arrival in arrivals if (message := message_of(arrival.update))]
        first, comment = messages[0], arrivals[0].comment
        command = command_in(comment or first)
        story = [message for message in messages if message is not comment]
        return Request(
            services=self._services,
            chat=first.chat,
            person_id=sender_id(first),
            address=_address_of(first, _claim_of(arrivals)),
            size=_size_of(arrivals),
            settings=await self._settings_of(first.chat_id),
            messages=sorted(story, key=lambda message: message.message_id),
            arrival=arrivals[0],
            argument=command.argument if command else "",
        )

    async def _on_tap(self, query: CallbackQuery, size: int) -> None:
        message = query.message
        if message is None:  # under an inline message, which this bot never sends
            await query.answer()
            return
        claim = Claim(query.from_user.id)
        await self._gate.wait_to_start(claim, size, is_tap=True)
        tap = Tap(
            services=self._services,
            chat=message.chat,
            person_id=query.from_user.id,
            address=_address_of(message, claim),
            size=size,
            settings=await self._settings_of(message.chat.id),
            query=query,
            message_id=message.message_id,
        )
        answering = asyncio.create_task(tap.answer_in_time())
        try:
            await self._serve(tap, partial(self._press, tap))
            tap.mark_handled()
            await answering
        finally:
            answering.cancel()

    async def _press(self, tap: Tap) -> None:
        if (pressed := parse_data(tap.query.data or "")) is None:
            raise ExpiredError
        action, numbers = pressed
        turn = self._tap_turns.of((tap.chat.id, tap.person_id))
        tap.had_to_wait = turn.locked()
        await turn.acquire()
        with ExitStack() as held:
            held.callback(turn.release)
            tap.leave_turn = held.close
            if tap.had_to_wait:  # the tap before may have changed them
                tap.settings = await self._settings_of(tap.chat.id)
            arguments = await tap.arguments(numbers)
            await tap.require_own_message(action, numbers)
            await BUTTONS[action](tap, **arguments)

    async def _serve(self, visit: Request | Tap, work: Callable[[], Awaitable[None]]) -> None:
        gate, person_id, chat_id = self._gate, visit.person_id, visit.chat.id
        try:
            if not gate.knows(person_id, chat_id):
                await self._turn_away(visit, "problem.private_bot", id=str(chat_id))
            elif not gate.has_room(visit.claim, chat_id, is_tap=isinstance(visit, Tap)):
                await self._turn_away(visit, "problem.slow_down")
            else:
                with gate.serving(visit.claim, chat_id, visit.size):
                    await _explaining_refusals(visit, work)
                self._failing_chats.clear()
        except InvalidToken:
            raise
        except Exception as error:
            if _is_closed_chat(error):
                log.info("A reply was dropped: the bot is blocked or cannot write in that chat.")
            else:
                log.exception("A handler failed.")
                self._failing_chats.add(chat_id)
                await self._apologise(visit)

    async def _turn_away(self, visit: Request | Tap, phrase: str, **values: str) -> None:
        if isinstance(visit, Tap):
            await visit.say(phrase, **values)
        elif visit.is_asked and self._gate.may_warn(visit.claim, visit.chat.id):
            reply = plain(visit.wording(phrase, **values))
            await self._services.outbox.send(visit.address, reply, urgent=True)

    async def _apologise(self, visit: Request | Tap) -> None:
        await visit.storage.reports.count_failure(BotCause.INTERNAL_ERROR)
        if visit.is_asked:
            await visit.decline("refusal.internal_error")

    async def _settings_of(self, chat_id: int) -> ChatSettings:
        return await self._services.storage.chats.get(self._services.vault.pseudonym(chat_id))


async def _explaining_refusals(visit: Request | Tap, work: Callable[[], Awaitable[None]]) -> None:
    try:
        await work()
    except DeclinedError as declined:
        await visit.decline(str(declined))
    except ExpiredError:
        await visit.decline("button.expired")
    except BotRefusedError as refusal:
        await visit.decline(f"refusal.{refusal.cause}")
    except BadLengthError:
        await visit.say("problem.bad_length")
    except CutQuoteError:
        await visit.say("problem.cut_quote")


def _claim_of(arrivals: Sequence[Arrival]) -> Claim:
    first = next(filter(None, (message_of(arrival.update) for arrival in arrivals)))
    is_asked = first.chat.type == Chat.PRIVATE or command_in(arrivals[0].comment or first)
    return Claim(sender_id(first), is_automatic=not is_asked)


def _size_of(arrivals: Sequence[Arrival]) -> int:
    return sum(arrival.size for arrival in arrivals)


def _address_of(message: MaybeInaccessibleMessage, claim: Claim) -> Address:
    if not isinstance(message, Message):
        return Address(message.chat.id, reply_to=message.message_id, claim=claim)
    direct = message.direct_messages_topic
    return Address(
        message.chat_id,
        topic_of(message),
        message.message_id,
        direct.topic_id if direct else None,
        claim,
    )


def _is_closed_chat(error: Exception) -> bool:
    if isinstance(error, BadRequest):
        return any(sign in error.message.lower() for sign in CLOSED_CHAT)
    return isinstance(error, Forbidden)
