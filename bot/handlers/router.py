"""From an update to its handler, past the gate, with one place where errors end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from functools import partial

from telegram import CallbackQuery, Chat, Message, MessageOriginChannel, Update
from telegram.error import InvalidToken
from telegram.ext import filters

from bot.handlers import receiving
from bot.handlers.membership import is_membership_news, on_membership_news
from bot.handlers.preferences import on_chat_picked
from bot.handlers.privacy import on_forget, on_privacy, was_sent_here
from bot.handlers.routes import (
    BUTTONS,
    BY_TICKET,
    COMMANDS,
    SET_UP,
    RequestHandler,
    lead_to_private,
    on_unknown_command,
)
from bot.handlers.services import Services
from bot.handlers.submitting import on_group_link, on_private_message, on_summarize
from bot.handlers.talking import asks_to_resize
from bot.handlers.taps import Tap
from bot.handlers.visits import DeclinedError, Request, Visit
from bot.messages.commands import command_in
from bot.messages.content import content_of, message_of
from bot.messages.intake import CutQuoteError
from bot.messages.lengths import BadLengthError
from bot.messages.times import BadTimeError
from bot.replies.buttons import IN_PUBLIC, Action, data_of, parse_data
from bot.replies.markup import plain
from bot.replies.scopes import data_in, split_scope
from bot.services.news.following import LimitError
from bot.services.outcomes import BotCause, BotRefusedError, ExpiredError
from bot.transport.door import is_stub
from bot.transport.gatherer import Answer, Arrival
from bot.transport.outbox import is_closed_chat
from bot.transport.updates import MESSAGE_KINDS
from bot.turns import Claim, Turns

log = logging.getLogger(__name__)

UPDATE_KINDS = (*MESSAGE_KINDS, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
FAILING_CHATS_TO_BE_IN_TROUBLE = 3  # more than one, lest one reader's input fail `health`


class Router:
    def __init__(self, services: Services, username: str) -> None:
        self._services = services
        self._gate = services.gate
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
        if message and message.chat_shared and message.chat.type == Chat.PRIVATE:
            return partial(self._on_request, on_chat_picked)
        if message is None or filters.StatusUpdate.ALL.check_update(update):
            return None
        handler = self._handler_for(message)
        return partial(self._on_request, handler) if handler else None

    async def give_up(self, arrivals: Sequence[Arrival]) -> None:
        if message_of(arrivals[0].update):
            await self._apologise(await receiving.request_of(self._services, arrivals))

    def _handler_for(self, message: Message) -> RequestHandler | None:
        is_private = message.chat.type == Chat.PRIVATE
        if message.guest_query_id:
            return on_summarize if command_in(message) else None
        if command := command_in(message):
            if not is_private and not command.is_for(self._username):
                return None
            unknown = on_unknown_command if is_private or command.bot else None
            return COMMANDS.get(command.name, unknown)
        if is_private or asks_to_resize(message):
            return on_private_message
        return on_group_link if content_of(message).links else None

    async def _on_request(self, handler: RequestHandler, arrivals: Sequence[Arrival]) -> None:
        claim, size = receiving.claim_of(arrivals), receiving.size_of(arrivals)
        await self._gate.wait_to_start(claim, size, is_tap=False)
        request = await receiving.request_of(self._services, arrivals)
        if any(is_stub(message) for story in request.stories for message in story):
            await self._serve(request, partial(self._turn_away, request, "problem.slow_down"))
        elif handler in (on_privacy, on_forget) and await self._needs_a_ticket(request):
            request.scope = request.ticket_for()
            await self._serve(request, partial(handler, request), data_of(Action.PRIVACY))
        elif request.is_asked or await self._is_automatic(request):
            await self._serve(request, partial(handler, request), data_in(request.argument))

    async def _needs_a_ticket(self, request: Request) -> bool:
        """A listed group's member, who asks a closed bot about their own data."""
        is_outside = not (request.in_group or self._gate.knows(request.person_id, request.chat.id))
        return is_outside and await was_sent_here(request)

    async def _is_automatic(self, request: Request) -> bool:
        if not request.settings.automatic:
            return False
        # A channel's posts, ours among them, are copied to its discussion group.
        origin, volunteering = (
            request.message.forward_origin,
            self._services.summarizing.volunteering,
        )
        if isinstance(origin, MessageOriginChannel) and await volunteering.is_own_post(
            origin.chat.id, origin.message_id
        ):
            return False
        is_copy = request.message.is_automatic_forward
        return not (is_copy and (await self._services.settings_of(request.person_id)).automatic)

    async def _on_tap(self, query: CallbackQuery, size: int) -> None:
        await self._gate.wait_to_start(Claim(query.from_user.id), size, is_tap=True)
        tap = await receiving.tap_of(self._services, query, size)
        answering = asyncio.create_task(tap.answer_in_time())
        try:
            await self._serve(tap, partial(self._press, tap), query.data or "")
            tap.mark_handled()
            await answering
        finally:
            answering.cancel()

    async def _press(self, tap: Tap) -> None:
        pressed = parse_data(split_scope(tap.query.data or "")[1])
        if pressed is None or (tap.scope.chat_id and pressed[0] not in SET_UP):
            raise ExpiredError
        action, numbers = pressed
        turn = self._tap_turns.of((tap.chat.id, tap.person_id))
        tap.had_to_wait = turn.locked()
        await turn.acquire()
        with ExitStack() as held:
            held.callback(turn.release)
            tap.leave_turn = held.close
            if tap.had_to_wait and not tap.is_guest:  # the tap before may have changed them
                tap.settings = await self._services.settings_of(tap.chat.id)
            await tap.enter_scope()
            arguments = await tap.arguments(numbers)
            await tap.require_own_message(action, numbers)
            if tap.in_group and action not in IN_PUBLIC:
                await lead_to_private(tap, action, numbers)
            else:
                await BUTTONS[action](tap, **arguments)

    async def _serve(
        self, visit: Visit, work: Callable[[], Awaitable[None]], data: str = ""
    ) -> None:
        """`data` is of the button or the link by which the visit came."""
        gate, chat_id = self._gate, _counted_as(visit)
        try:
            if not self._is_let_in(visit, data):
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
            if is_closed_chat(error):
                log.info("A reply was dropped: the bot is blocked or cannot write in that chat.")
            else:
                log.exception("A handler failed.")
                self._failing_chats.add(chat_id)
                await self._apologise(visit)

    def _is_let_in(self, visit: Visit, data: str) -> bool:
        """A listed group's members and admins may follow its buttons into their private chats."""
        if self._gate.knows(visit.person_id, visit.subject_id):
            return True
        pressed = parse_data(split_scope(data)[1])
        return bool(pressed and pressed[0] in BY_TICKET and visit.has_ticket(pressed[1]))

    async def _turn_away(self, visit: Visit, phrase: str, **values: str) -> None:
        if isinstance(visit, Tap):
            await visit.say(phrase, **values)
        elif visit.is_asked and self._gate.may_warn(visit.claim, _counted_as(visit)):
            await visit.hint(plain(visit.wording(phrase, **values)), urgent=True)

    async def _apologise(self, visit: Visit) -> None:
        await visit.storage.reports.count_failure(BotCause.INTERNAL_ERROR)
        await visit.decline("refusal.internal_error")


async def _explaining_refusals(visit: Visit, work: Callable[[], Awaitable[None]]) -> None:
    try:
        if isinstance(visit, Request):  # a tap does this in its turn
            await visit.enter_scope()
        await work()
    except DeclinedError as declined:
        await visit.decline(str(declined))
    except ExpiredError:
        await visit.decline("button.expired")
    except BotRefusedError as refusal:
        await visit.decline(f"refusal.{refusal.cause}")
    except LimitError as limit:
        await visit.decline(f"follow.{limit}")
    except BadLengthError:
        await visit.say("problem.bad_length")
    except BadTimeError:
        await visit.say("daily.bad_time")
    except CutQuoteError:
        await visit.say("problem.cut_quote")


def _counted_as(visit: Visit) -> int:
    """The chat whose limits apply. A guest's is unknown, so the person's own stands in."""
    return visit.person_id if visit.is_guest else visit.chat.id
