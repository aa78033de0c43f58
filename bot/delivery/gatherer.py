"""Putting together what Telegram delivers in pieces: long pastes and albums."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from telegram import Message, Update

from bot.messages.commands import command_in
from bot.messages.content import message_of, sender_id, topic_of, utf16_length
from summarizer.limits import MAX_PIECES_PER_PASTE

WAIT_SECONDS = 1.0
# Clients cut at the best break past half of the 4,096 limit.
SHORTEST_CUT_PIECE = 2_000
# After an outage, messages that were sent hours apart arrive together.
SAME_MOMENT_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Arrival:
    """An update that is safe in the inbox."""

    key: bytes
    update: Update
    earlier_tries: int = 0
    answers_sent: int = 0


@dataclass(slots=True)
class _Pile:
    last: Message
    arrivals: list[Arrival] = field(default_factory=list)
    timer: asyncio.TimerHandle | None = None


class Gatherer:
    """Hands each arrival to `release`, alone or with the rest of its paste or album."""

    def __init__(self, release: Callable[[list[Arrival]], None]) -> None:
        self._release = release
        self._piles: dict[object, _Pile] = {}

    def expects(self, message: Message) -> bool:
        pile = self._piles.get(_sender(message))
        return pile is not None and _continues(pile.last, message)

    def add(self, arrival: Arrival) -> None:
        message = message_of(arrival.update)
        if message is None:
            self._release([arrival])
            return
        sender = _sender(message)
        if not self.expects(message):
            self._close(sender)
        pile = self._piles.setdefault(sender, _Pile(message))
        pile.last = message
        pile.arrivals.append(arrival)
        if pile.timer:
            pile.timer.cancel()
        if _may_go_on(message) and len(pile.arrivals) < MAX_PIECES_PER_PASTE:
            pile.timer = asyncio.get_running_loop().call_later(WAIT_SECONDS, self._close, sender)
        else:
            self._close(sender)

    def release_all(self) -> None:
        for sender in list(self._piles):
            self._close(sender)

    def _close(self, sender: object) -> None:
        if pile := self._piles.pop(sender, None):
            if pile.timer:
                pile.timer.cancel()
            self._release(pile.arrivals)


def _sender(message: Message) -> object:
    return message.chat_id, topic_of(message), sender_id(message)


def _may_go_on(message: Message) -> bool:
    return bool(message.media_group_id) or utf16_length(message.text or "") >= SHORTEST_CUT_PIECE


def _continues(last: Message, message: Message) -> bool:
    if last.media_group_id or message.media_group_id:
        return last.media_group_id == message.media_group_id
    if not message.text or command_in(message):
        return False
    if message.text.startswith(("http://", "https://")) and len(message.text.split()) == 1:
        return False  # a link by itself is a request of its own
    (last_origin, last_sent), (origin, sent) = _origin(last), _origin(message)
    arrived_apart = (message.date - last.date).total_seconds()
    apart = max(abs(sent - last_sent), abs(arrived_apart))
    return last_origin == origin and apart <= SAME_MOMENT_SECONDS


def _origin(message: Message) -> tuple[object, float]:
    """Who first sent the message, if it is forwarded, and when."""
    if message.forward_origin is None:
        return None, message.date.timestamp()
    origin = message.forward_origin.to_dict()
    origin.pop("message_id", None)
    sent = origin.pop("date")
    return origin, sent
