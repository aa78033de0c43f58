"""Dropping one person's excess before it is parsed or stored, for everyone waits behind it."""

import json
import time
from typing import Any

from telegram import Message, Update

from bot import caps
from bot.transport.rates import Rate
from bot.transport.updates import MESSAGE_KINDS, essentials_of, readable

OVER_LIMIT = "sarangsho_over_limit"  # marks the stub that stands for dropped messages
STUBS_PER_MINUTE = 6
COMMAND_CHARACTERS = 70  # enough of a stub's text to tell whom a command is for
PAUSE_SECONDS = 1  # the pieces of a paste or an album come closer together


class Door:
    def __init__(self, *, limited: bool) -> None:
        self._limited = limited
        self._sizes = Rate(caps.MAX_UPDATE_CHARACTERS_PER_PERSON_PER_MINUTE)
        self._stubs = Rate(STUBS_PER_MINUTE, burst=1)
        self._last_dropped: dict[object, float] = {}  # by sender, oldest first

    def screened(self, update: dict[str, Any]) -> dict[str, Any]:
        """What can be read of the update; or past the limit, a stub or its id alone."""
        kind, sender = _kind_and_sender(update)
        if not self._limited or sender is None:
            return readable(update)
        blank = {"update_id": update["update_id"]}
        if kind == Update.CALLBACK_QUERY:
            has_room = self._sizes.allows((kind, sender), caps.CHARACTERS_COUNTED_FOR_A_TAP)
            return readable(update) if has_room else blank
        # Once one is dropped, so is the rest of its paste, which would pass for a whole story.
        is_in_a_run = self._end_run(sender)
        if not is_in_a_run and self._sizes.allows(sender, _size(update)):
            return readable(update)
        self._last_dropped[sender] = time.monotonic()
        if self._stubs.allows(sender) or not is_in_a_run:
            return readable(blank | {kind: _stub(update[kind])})
        return blank

    def _end_run(self, sender: object) -> bool:
        """Whether the sender's last message was dropped a moment ago."""
        for earlier, at in list(self._last_dropped.items()):
            if at > time.monotonic() - PAUSE_SECONDS:
                break
            del self._last_dropped[earlier]
        return self._last_dropped.pop(sender, None) is not None


def is_stub(message: Message) -> bool:
    return OVER_LIMIT in message.api_kwargs


def _kind_and_sender(update: dict[str, Any]) -> tuple[str, int | None]:
    for kind in (*MESSAGE_KINDS, Update.CALLBACK_QUERY):
        if isinstance(content := update.get(kind), dict):
            sender = content.get("sender_chat") or content.get("from") or content.get("chat")
            number = sender.get("id") if isinstance(sender, dict) else None
            return kind, number if isinstance(number, int) else None
    return "", None


def _size(update: dict[str, Any]) -> int:
    return len(json.dumps(update, ensure_ascii=False)) + caps.CHARACTERS_ADDED_FOR_A_MESSAGE


def _stub(message: dict[str, Any]) -> dict[str, Any]:
    opening = str(message.get("text") or message.get("caption") or "")[:COMMAND_CHARACTERS]
    return essentials_of(message) | {"text": opening, OVER_LIMIT: True}
