"""Who may use the bot, and how much."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot import caps
from bot.settings import Settings
from bot.transport.rates import Rate

WARNINGS_PER_MINUTE = 6


class Gate:
    def __init__(self, settings: Settings) -> None:
        self._allowed_ids = settings.allowed_ids
        self._limited = settings.rate_limits
        self._people = Rate(caps.MAX_REQUESTS_PER_PERSON_PER_MINUTE)
        self._chats = Rate(caps.MAX_REQUESTS_PER_CHAT_PER_MINUTE)
        self._taps = Rate(caps.MAX_TAPS_PER_PERSON_PER_MINUTE)
        self._warnings = Rate(WARNINGS_PER_MINUTE, burst=1)
        self._unanswered: Counter[int] = Counter()

    def knows(self, person_id: int, chat_id: int) -> bool:
        """A listed person may use the bot anywhere, and anyone may in a listed chat."""
        return not self._allowed_ids or not self._allowed_ids.isdisjoint((person_id, chat_id))

    def has_room(self, person_id: int, chat_id: int, *, is_tap: bool) -> bool:
        if not self._limited:
            return True
        # Replies to one chat leave slowly, so its backlog could otherwise crowd out every other.
        if self._unanswered[chat_id] >= caps.MAX_UNANSWERED_PER_CHAT:
            return False
        if is_tap:
            return self._taps.allows(person_id)
        return self._people.allows(person_id) and self._chats.allows(chat_id)

    def may_warn(self, chat_id: int) -> bool:
        """Answering every message of a flood would be a flood too."""
        return self._warnings.allows(chat_id)

    @contextmanager
    def serving(self, chat_id: int) -> Iterator[None]:
        self._unanswered[chat_id] += 1
        try:
            yield
        finally:
            self._unanswered[chat_id] -= 1
            if not self._unanswered[chat_id]:
                del self._unanswered[chat_id]
