"""Putting together what Telegram delivers in pieces: long pastes and albums."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from telegram import Message, Update

from bot.caps import MAX_PIECES_PER_PASTE
from bot.messages.commands import command_in
from bot.messages.content import message_of, sender_id, topic_of
from bot.utf16 import utf16_length

WAIT_SECONDS = 1.0
# Clients cut at the best break past half of the 4,096 limit.
SHORTEST_CUT_PIECE = 2_000
# After an outage, messages that were sent hours apart arrive together.
SAME_MOMENT_SECONDS = 5

Answer = Callable[[Sequence["Arrival"]], Awaitable[None]]


class Arrival(NamedTuple):
    """An update that is safe in the inbox."""

    key: bytes
    update: Update
    answer: Answer | None  # None for a piece that matters only as part of a paste or album
    earlier_tries: int = 0
    answers_sent: int = 0


class _Pile(NamedTuple):
    last: Message
    arrivals: list[Arrival]
    timer: asyncio.TimerHandle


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
        arrivals = [arrival]
        if pile := self._piles.get(sender):
            pile.timer.cancel()
            arrivals = [*pile.arrivals, arrival]
        timer = asyncio.get_running_loop().call_later(WAIT_SECONDS, self._close, sender)
        self._piles[sender] = _Pile(message, arrivals, timer)
        if not _may_go_on(message) or len(arrivals) >= MAX_PIECES_PER_PASTE:
            self._close(sender)

    def release_all(self) -> None:
        for sender in list(self._piles):
            self._close(sender)

    def _close(self, sender: object) -> None:
        if pile := self._piles.pop(sender, None):
            pile.timer.cancel()
            # A webhook may deliver the pieces out of order.
            self._release(sorted(pile.arrivals, key=lambda arrival: arrival.update.update_id))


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
