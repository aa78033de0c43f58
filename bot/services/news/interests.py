"""What a chat follows, when its digest goes, and what it has been sent."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta, tzinfo
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

DEFAULT_ZONE = "Asia/Dhaka"


class OwnFeed(NamedTuple):
    """One that is not in the catalogue."""

    url: str
    name: str


@dataclass(frozen=True, slots=True)
class Interests:
    outlets: tuple[str, ...] = ()  # keys in the catalogue
    feeds: tuple[OwnFeed, ...] = ()
    topics: tuple[str, ...] = ()  # categories
    words: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.outlets or self.feeds or self.topics or self.words)

    @property
    def reads_the_catalogue(self) -> bool:
        """The whole of it, unless the chat has chosen outlets, or nothing but its own feeds."""
        return not self.outlets and bool(self.topics or self.words or not self.feeds)


class Daily(NamedTuple):
    minute: int  # of the day, in the chat's zone
    chat_id: int  # known only while a daily digest needs it
    topic_id: int | None = None


class Sent(NamedTuple):
    at: int
    items: Sequence[int]  # some of the story's reports, by which it is known again
    gist: Any


class History(NamedTuple):
    last_item: int = 0  # the newest that had arrived at the chat's last digest
    sent: Sequence[Sent] = ()


@dataclass(frozen=True, slots=True)
class Subscription:
    interests: Interests = field(default_factory=Interests)
    daily: Daily | None = None
    zone: str = DEFAULT_ZONE  # a name, or an offset such as UTC+05:30
    history: History = field(default_factory=History)
    due_at: int | None = None
    id: int | None = None

    def next_due(self, after: int) -> int | None:
        if self.daily is None:
            return None
        zone, at = zone_named(self.zone), time(*divmod(self.daily.minute, 60))
        today = datetime.fromtimestamp(after, zone).date()
        times = (datetime.combine(today + timedelta(days), at, zone) for days in (0, 1))
        return next(int(each.timestamp()) for each in times if each.timestamp() > after)


def zone_named(name: str) -> tzinfo:
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name, "UTC%z").tzinfo or ZoneInfo("UTC")
    return ZoneInfo(name)
