"""When each message or edit may go out, within Telegram's limits and fairly between people."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.transport.rates import Rate
from bot.turns import Claim, FairTurns

# Telegram's limits. Edits count too.
OVERALL_PER_SECOND = 30
PRIVATE_PER_MINUTE = 60
GROUP_PER_MINUTE = 20

OVERALL_BURST = 2  # taken off the steady rate, so that no one second has too many
PRIVATE_BURST = 20
MINUTE_SECONDS = 60.5
MEMBERS_BURST = 5
MEMBERS_PAUSE_SECONDS = 10  # after the burst, so that a share lasts through the minute
LOOK_SECONDS = 0.1


@dataclass(eq=False)
class _Send:
    claim: Claim
    is_urgent: bool
    may_go: asyncio.Event = field(default_factory=asyncio.Event)
    ended_at: float = math.inf  # Telegram has counted it by then


@dataclass
class _Chat:
    waiting: list[_Send] = field(default_factory=list)
    recent: list[_Send] = field(default_factory=list)  # in a group, those of the last minute
    timer: asyncio.TimerHandle | None = None

    def sent_for(self, claim: Claim) -> list[_Send]:
        return [send for send in self.recent if send.claim == claim]


class Pacer:
    def __init__(self) -> None:
        self._overall = Rate(60 * (OVERALL_PER_SECOND - OVERALL_BURST), OVERALL_BURST)
        self._overall_turns = FairTurns(places=1)
        self._private = Rate(PRIVATE_PER_MINUTE, PRIVATE_BURST)
        self._chats: dict[int, _Chat] = {}

    @asynccontextmanager
    async def turn(
        self, chat_id: int, claim: Claim, *, urgent: bool = False
    ) -> AsyncIterator[None]:
        """Make one call inside. An urgent one passes the same person's others."""
        chat, send = self._chats.setdefault(chat_id, _Chat()), _Send(claim, urgent)
        chat.waiting.append(send)
        self._admit(chat_id)
        has_gone = False
        try:
            await send.may_go.wait()
            async with self._overall_turns.of(claim):
                await self._overall.wait()
            has_gone = True
            yield
        finally:
            send.ended_at = time.monotonic() if has_gone else -math.inf
            if send in chat.waiting:
                chat.waiting.remove(send)

    def _admit(self, chat_id: int) -> None:
        chat, now = self._chats[chat_id], time.monotonic()
        chat.recent = [send for send in chat.recent if send.ended_at > now - MINUTE_SECONDS]
        # Stable, so that those alike keep their order.
        claims = {send.claim for send in chat.waiting}
        used = {claim: len(chat.sent_for(claim)) for claim in claims}
        for send in sorted(
            chat.waiting, key=lambda s: (s.claim.is_automatic, used[s.claim], not s.is_urgent)
        ):
            if send.claim not in claims:
                continue
            if self._take_room(chat_id, send, now):
                chat.waiting.remove(send)
                send.may_go.set()
            else:
                claims.remove(send.claim)
        if chat.timer:
            chat.timer.cancel()
        if chat.waiting or chat.recent:
            pause = LOOK_SECONDS if chat.waiting else MINUTE_SECONDS
            chat.timer = asyncio.get_running_loop().call_later(pause, self._admit, chat_id)
        else:
            del self._chats[chat_id]

    def _take_room(self, chat_id: int, send: _Send, now: float) -> bool:
        if chat_id > 0:
            return self._private.allows(chat_id)
        chat = self._chats[chat_id]
        # In a channel, the chat itself is the sender, and there is nobody to leave room for.
        is_shared = send.claim.person_id != chat_id
        has_room = len(chat.recent) < GROUP_PER_MINUTE
        if has_room and (not is_shared or _is_within_share(chat, send.claim, now)):
            chat.recent.append(send)
            return True
        return False


def _is_within_share(chat: _Chat, claim: Claim, now: float) -> bool:
    """Nobody takes more of a group's minute than they leave, so a newcomer finds room at once."""
    free = GROUP_PER_MINUTE - len(chat.recent)
    if claim.is_automatic:
        return len(chat.recent) < free
    own = chat.sent_for(claim)
    is_rested = len(own) < MEMBERS_BURST or now - own[-1].ended_at >= MEMBERS_PAUSE_SECONDS
    return len(own) < free and is_rested
