"""The time by which rows are dated and pruned. It doubts a system clock that has jumped."""

import logging
import time

log = logging.getLogger(__name__)

DAY = 86_400
LATEST_TIME = 2**36  # a later one is damage, and may be more than a date can hold
LONGEST_BELIEVED_JUMP = 7 * DAY  # a shorter one is taken for time that the bot spent switched off


class Clock:
    """The system's time or, after a long jump either way, the last good time plus that run since.

    A jump looks just like a long stop, so the doubt lasts until something confirms the new time.
    """

    def __init__(self, last_known: float | None = None) -> None:
        self._in_doubt = False
        self._believe(time.time() if last_known is None else last_known)

    def now(self) -> int:
        system, expected = time.time(), self._known + time.monotonic() - self._known_at
        if abs(system - expected) <= LONGEST_BELIEVED_JUMP:
            self._believe(system)
            return int(system)
        if not self._in_doubt:
            self._in_doubt = True
            log.warning(
                "The system clock is %+.0f days from the last time that I knew. "
                "I prune by my own count until the date of a message confirms it.",
                (system - expected) / DAY,
            )
        return int(expected)

    def earliest(self) -> int:
        """For deleting what cannot be made again: a time that both clocks have reached."""
        return min(self.now(), int(time.time()))

    def witness(self, moment: float) -> None:
        """Hear the time from elsewhere. It may be a day old, as an undelivered message is."""
        if abs(time.time() - moment) <= DAY:
            self._believe(time.time())

    def _believe(self, moment: float) -> None:
        self._known, self._known_at, self._in_doubt = moment, time.monotonic(), False
