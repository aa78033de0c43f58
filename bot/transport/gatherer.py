"""Putting together what Telegram delivers apart: pastes, albums, bursts of forwards, comments."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from telegram import Message, Update

from bot.caps import MAX_PIECES_PER_PASTE
from bot.messages.commands import command_in, is_comment
from bot.messages.content import message_of, sender_id, topic_of
from bot.messages.pastes import are_sent_together, is_next_piece, may_be_cut
from bot.transport.door import is_stub
from bot.transport.rates import Rate

WAIT_SECONDS = 1.0  # for the rest of a paste, album or burst, or for the story after a comment
AFTER_FORWARD_SECONDS = 0.3  # for a second forward, or a comment; too short to notice
FORWARDS_APART_PER_MINUTE = 50

Answer = Callable[[Sequence["Arrival"]], Awaitable[None]]


class Arrival(NamedTuple):
    key: bytes
    update: Update
    answer: Answer | None  # None if it matters only together with another
    earlier_tries: int = 0
    is_stored: bool = True  # safe in the inbox, as all are but a group's chatter
    comment: Message | None = None  # on the first arrival: what was sent with the stories
    size: int = 0  # bytes, as stored
    story: int = 0  # which of those that were sent together it is part of


class _Piece(NamedTuple):
    message: Message
    arrival: Arrival


@dataclass
class _Pile:
    """What one person has sent in one go."""

    stories: list[list[_Piece]] = field(default_factory=list)
    comment: _Piece | None = None
    comment_came_last: bool = False
    timer: asyncio.TimerHandle | None = None

    def is_continued_by(self, message: Message) -> bool:
        if not self.stories or self.comment_came_last:
            return False
        if is_stub(message):  # the story may have been cut short, and is refused with it
            return True
        last = self.stories[-1][-1].message
        if last.media_group_id or message.media_group_id:
            return last.media_group_id == message.media_group_id
        return not command_in(message) and is_next_piece(last, message)

    def has_comment_on(self, message: Message) -> bool:
        """A comment is about the forwards after it. A command also takes one story of any kind."""
        if not self.comment or not are_sent_together(self.comment.message, message):
            return False
        if message.forward_origin:
            return True
        is_unused_command = not self.stories and command_in(self.comment.message)
        return bool(is_unused_command) and not command_in(message)

    def takes_more(self, message: Message) -> bool:
        """Forwards may be followed by a comment, or by more forwards."""
        last = self.stories[-1][-1].message if self.stories and not self.comment else None
        return bool(last and last.forward_origin and are_sent_together(last, message))


class Gatherer:
    """Hands `release` the arrivals of each request. The first is the one whose answer applies."""

    def __init__(self, release: Callable[[list[Arrival]], None]) -> None:
        self._release = release
        self._forwards = Rate(FORWARDS_APART_PER_MINUTE, burst=1)
        self._piles: dict[object, _Pile] = {}

    def expects(self, message: Message) -> bool:
        """Whether a message that needs no answer by itself is part of one that does."""
        pile = self._piles.get(_sender(message))
        if pile is None:
            return False
        if pile.is_continued_by(message):
            return bool(pile.comment) or any(piece.arrival.answer for piece in pile.stories[-1])
        return pile.has_comment_on(message)

    def add(self, arrival: Arrival) -> None:
        message = message_of(arrival.update)
        if message is None or message.guest_query_id:  # a guest hears one message only
            self._release([arrival])
            return
        sender = _sender(message)
        wait = self._place(sender, _Piece(message, arrival))
        pile = self._piles[sender]
        if pile.timer:
            pile.timer.cancel()
        if wait and sum(map(len, pile.stories)) < MAX_PIECES_PER_PASTE:
            pile.timer = asyncio.get_running_loop().call_later(wait, self._close, sender)
        else:
            self._close(sender)

    def release_all(self) -> None:
        for sender in list(self._piles):
            self._close(sender)

    def _place(self, sender: object, piece: _Piece) -> float:
        """Put a piece on its pile, and return how long to wait for more."""
        message, pile = piece.message, self._piles.get(sender, _Pile())
        if pile.is_continued_by(message):
            pile.stories[-1].append(piece)
        elif piece.arrival.answer and not is_stub(message) and is_comment(message):
            if not pile.takes_more(message):
                pile = self._start_afresh(sender)
            pile.comment, pile.comment_came_last = piece, True
            return WAIT_SECONDS
        elif pile.has_comment_on(message):
            if pile.comment_came_last:  # it was about this story, and not those before it
                comment, pile.comment = pile.comment, None
                pile = self._start_afresh(sender)
                pile.comment = comment
            pile.stories.append([piece])
        elif message.forward_origin and pile.takes_more(message):
            pile.stories.append([piece])
        else:
            pile = self._start_afresh(sender)
            pile.stories.append([piece])
        if message.media_group_id or may_be_cut(message) or len(pile.stories) > 1:
            return WAIT_SECONDS
        if not message.forward_origin:
            return 0
        # So soon after another, it is part of a burst that is arriving slowly.
        return AFTER_FORWARD_SECONDS if self._forwards.allows(sender) else WAIT_SECONDS

    def _start_afresh(self, sender: object) -> _Pile:
        self._close(sender)
        return self._piles.setdefault(sender, _Pile())

    def _close(self, sender: object) -> None:
        pile = self._piles.pop(sender, _Pile())
        if pile.timer:
            pile.timer.cancel()
        comment = pile.comment
        # Without a command, only those of a group's forwards matter that need an answer.
        stories = [s for s in pile.stories if comment or any(p.arrival.is_stored for p in s)]
        arrivals = [
            piece.arrival._replace(story=number)
            for number, story in enumerate(stories)
            for piece in story
        ]
        arrivals.sort(key=_precedence)
        if comment and arrivals:
            first = arrivals[0]._replace(answer=comment.arrival.answer, comment=comment.message)
            self._release([first, *arrivals[1:], comment.arrival])
        elif comment or arrivals:
            self._release([comment.arrival] if comment else arrivals)


def _precedence(arrival: Arrival) -> tuple[bool, bool, int]:
    """A command comes first, on whichever item of an album it stands."""
    message = message_of(arrival.update)
    is_command = bool(message and command_in(message))
    return not arrival.answer, not is_command, message.message_id if message else 0


def _sender(message: Message) -> object:
    return message.chat_id, topic_of(message), sender_id(message)
