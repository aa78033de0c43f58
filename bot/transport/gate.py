"""Who may use the bot, and how much."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from bot import caps
from bot.settings import Settings
from bot.transport.rates import Rate
from bot.turns import Claim

WARNINGS_PER_MINUTE = 6
WARNINGS_PER_MINUTE_IN_A_GROUP = 1  # each is one of its few messages
STARTS_PER_MINUTE = 1_200  # for one person; a burst is spread out, so that others get between
STARTS_AT_ONCE = 8
START_OF_A_TAP = 0.2
BYTES_PER_START = 30_000


class Gate:
    """Automatic requests are counted apart, so that they use up nobody's allowance."""

    def __init__(self, settings: Settings) -> None:
        self._allowed_ids = settings.allowed_ids
        self._limited = settings.rate_limits
        self._people = Rate(caps.MAX_REQUESTS_PER_PERSON_PER_MINUTE)
        self._chats = Rate(caps.MAX_REQUESTS_PER_CHAT_PER_MINUTE)
        self._taps = Rate(caps.MAX_TAPS_PER_PERSON_PER_MINUTE)
        self._searches = Rate(caps.MAX_FEED_SEARCHES_PER_PERSON_PER_MINUTE)
        self._warnings = Rate(WARNINGS_PER_MINUTE, burst=1)
        self._group_warnings = Rate(WARNINGS_PER_MINUTE_IN_A_GROUP, burst=1)
        self._starts = Rate(STARTS_PER_MINUTE, STARTS_AT_ONCE)
        self._in_hand: Counter[Hashable] = Counter()

    def knows(self, person_id: int, chat_id: int) -> bool:
        """A listed person may use the bot anywhere, and anyone may in a listed chat."""
        return not self._allowed_ids or not self._allowed_ids.isdisjoint((person_id, chat_id))

    async def wait_to_start(self, claim: Claim, size: int, *, is_tap: bool) -> None:
        if self._limited:
            weight = START_OF_A_TAP if is_tap else 1 + size / BYTES_PER_START
            await self._starts.wait((claim, is_tap), weight)

    def has_room(self, claim: Claim, chat_id: int, *, is_tap: bool) -> bool:
        if not self._limited:
            return True
        if any(self._in_hand[key] >= most for key, _, most in _backlogs(claim, chat_id, 0)):
            return False
        if is_tap:
            return self._taps.allows(claim)
        return self._people.allows(claim) and self._chats.allows((chat_id, claim.is_automatic))

    def may_search(self, claim: Claim) -> bool:
        return not self._limited or self._searches.allows(claim)

    def may_warn(self, claim: Claim, chat_id: int) -> bool:
        """Answering every message of a flood would be a flood too."""
        if chat_id < 0:
            return self._group_warnings.allows(chat_id) and self._warnings.allows(claim)
        return self._warnings.allows(claim)

    @contextmanager
    def serving(self, claim: Claim, chat_id: int, size: int) -> Iterator[None]:
        backlogs = _backlogs(claim, chat_id, size)
        for key, amount, _ in backlogs:
            self._in_hand[key] += amount
        try:
            yield
        finally:
            for key, amount, _ in backlogs:
                self._in_hand[key] -= amount
                if not self._in_hand[key]:
                    del self._in_hand[key]


def _backlogs(claim: Claim, chat_id: int, size: int) -> list[tuple[Hashable, int, int]]:
    """What a request adds to while it is unanswered: each with the amount, and its limit."""
    is_shared = claim.person_id != chat_id
    in_this_chat = caps.MAX_UNANSWERED_PER_MEMBER if is_shared else caps.MAX_UNANSWERED_PER_CHAT
    return [
        (("chat", chat_id, claim.is_automatic), 1, caps.MAX_UNANSWERED_PER_CHAT),
        (("member", chat_id, claim), 1, in_this_chat),
        (("person", claim), 1, caps.MAX_UNANSWERED_PER_PERSON),
        (("bytes", claim), size, caps.MAX_BYTES_OF_UPDATES_PER_PERSON),
    ]
